import path from "node:path";
import { messageOf, SettingsError } from "@byhand/core";
import { DEFAULT_WEIGHTS, type Download, ensureWeights } from "@byhand/local";
import type { Sender } from "@byhand/local/progress";
import type { LocalOptions } from "@byhand/local/server";
import { certificateCure, codeOf } from "./failures/causes.ts";
import { ModelError } from "./failures/model-error.ts";
import { httpFetch } from "./http.ts";
import { findPlaces } from "./places.ts";
import { proxyFor } from "./proxy.ts";
import type { Target } from "./settings.ts";

export interface SenderOptions
  extends Pick<LocalOptions, "contextSize" | "onReading" | "onWarning"> {
  readonly onDownload?: (download: Download) => void;
  /** Lets the local model keep on disk what it has read of the system prompt and the tools. */
  readonly savesState?: boolean;
  /** The name of a fault for the practice model to act out. */
  readonly fault?: string;
}

const NETWORK_FAULT = /^E(CONN|NOTFOUND|AI_|TIMEDOUT|HOST|NET|PIPE|PROTO)|^UND_ERR_/;

/** The `fetch` that reaches the chosen model. It downloads the local model if that is missing. */
export async function senderFor(
  target: Target,
  { fault, contextSize, onDownload, onReading, onWarning, savesState }: SenderOptions,
  signal?: AbortSignal,
): Promise<Sender> {
  if (fault !== undefined) return faultySender(target, fault);
  if (target.provider === "practice") {
    const { createPracticeFetch } = await import("@byhand/practice");
    // With a pause between the words of a stream, a person sees them come.
    const pause = process.stderr.isTTY ? 25 : undefined;
    return createPracticeFetch({ pause, contextTokens: contextSize });
  }
  if (target.provider !== "local") {
    // Throws if the proxy's address is wrong, which must be reported as a setting and not retried.
    proxyFor(new URL(target.baseUrl));
    return httpFetch;
  }

  const { home } = findPlaces();
  const model = target.model ?? DEFAULT_WEIGHTS;
  const file = await ensureWeights(model, {
    home,
    fetch: httpFetch,
    explain: explainDownload,
    signal,
    onProgress: onDownload,
  });
  // Beside the weights, so that the trials of an eval share it too.
  const stateFolder = savesState ? path.join(home, "models", ".states") : undefined;
  const { createLocalFetch } = await import("@byhand/local/server");
  return createLocalFetch(file, { stateFolder, contextSize, onReading, onWarning });
}

function explainDownload(error: unknown): string {
  if (error instanceof ModelError) return error.message;
  const code = codeOf(error);
  const cure = certificateCure(code) ?? (NETWORK_FAULT.test(code) && "Run again to resume.");
  return cure ? `the connection failed (${code}). ${cure}` : messageOf(error);
}

async function faultySender({ provider }: Target, name: string): Promise<Sender> {
  if (provider !== "practice") {
    throw new SettingsError("Only the practice model takes --fault.\nAdd --provider practice.");
  }
  const { FAULTS, faultyFetch } = await import("@byhand/practice");
  const fault = FAULTS.get(name);
  if (fault) return faultyFetch(fault);
  const names = [...FAULTS.keys()].join(", ");
  throw new SettingsError(`There is no fault called "${name}".\nChoose one of ${names}.`);
}
