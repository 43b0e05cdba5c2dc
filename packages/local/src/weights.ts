import { statSync } from "node:fs";
import path from "node:path";
import { messageOf, SettingsError, typed } from "@byhand/core";
import { type DownloadOptions, download } from "./download.ts";
import { isGguf } from "./gguf.ts";

export const DEFAULT_WEIGHTS = "hf:unsloth/Qwen3.5-2B-GGUF/Qwen3.5-2B-Q4_K_M.gguf";
/** Shown before the download starts. The download itself then shows the exact size. */
export const DEFAULT_WEIGHTS_SIZE = "about 1.3 GB";

/** In tokens. The context is smaller if the model was trained on less, or memory is short. */
export const LOCAL_CONTEXT_SIZE = 32_768;

/** The model that the book was recorded on. */
export const SMOLLM3 = {
  name: "smollm3",
  weights: "hf:ggml-org/SmolLM3-3B-GGUF/SmolLM3-Q4_K_M.gguf",
  size: "about 1.9 GB",
};

interface WeightsOptions extends Omit<DownloadOptions, "token"> {
  /** Downloads go under its `models` folder. */
  readonly home: string;
  /** Puts a failure of `fetch` in words. */
  readonly explain?: (error: unknown) => string;
}

const OTHER_WAYS =
  "Or get a model another way: --model path/to/file.gguf, --provider ollama, " +
  `or a hosted provider through \`${typed("setup")}\`.`;
const TRY_SMOLLM3 = `Or try --model ${SMOLLM3.name}, which the book was recorded on (${SMOLLM3.size}).`;

/** Whether `model` can only be meant for the local provider. */
export function namesWeights(model: string): boolean {
  return /\.gguf$/i.test(fullName(model));
}

/** Whether `model` names a download, and not a path. */
export function isOnHub(model: string): boolean {
  return fullName(model).startsWith("hf:");
}

function fullName(model: string): string {
  return model.toLowerCase() === SMOLLM3.name ? SMOLLM3.weights : model;
}

/** Whether `model` is on disk. An unfinished download has another name, so does not count. */
export function hasWeights(model: string, home: string): boolean {
  try {
    checkGguf(isOnHub(model) ? locate(fullName(model), home).file : model);
    return true;
  } catch {
    return false;
  }
}

/** The file for `model`: a GGUF's path, or `hf:owner/repo/file.gguf`, downloaded at first use. */
export async function ensureWeights(
  model: string,
  { home, explain = messageOf, ...options }: WeightsOptions,
): Promise<string> {
  if (!isOnHub(model)) {
    checkGguf(model);
    return path.resolve(model);
  }

  const { url, file } = locate(fullName(model), home);
  if (hasWeights(model, home)) return file;
  try {
    await download(url, file, { ...options, token: hubToken() });
    return file;
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof SettingsError) throw error;
    const failure = `Could not download ${path.basename(file)} from ${url.host}`;
    const cures = model === DEFAULT_WEIGHTS ? `${TRY_SMOLLM3}\n${OTHER_WAYS}` : OTHER_WAYS;
    const cause = /^(ENOSPC|EDQUOT)/.test(messageOf(error))
      ? `the disk that holds ${home} is full. Free some space, then run again to resume.`
      : explain(error);
    throw new Error(`${failure}: ${cause}\n${cures}`, { cause: error });
  }
}

function hubToken(): string | undefined {
  const token = process.env.HF_TOKEN?.trim();
  // Node's own error for such a header would quote the secret.
  if (token && !/^[\x21-\x7e]+$/.test(token)) {
    throw new SettingsError("HF_TOKEN holds a space or an unusual character. Paste it again.");
  }
  return token;
}

function locate(model: string, home: string): { url: URL; file: string } {
  // No part may start with a dot or hold a separator, so the file stays under `home`.
  if (!/^hf:(\w[\w.+-]*\/){2,}\w[\w.+-]*\.gguf$/i.test(model)) {
    throw new SettingsError(`--model ${model} is not of the form hf:owner/repo/file.gguf.`);
  }
  const hub = process.env.HF_ENDPOINT || "https://huggingface.co";
  if (!/^https?:\/\//.test(hub) || !URL.canParse(hub)) {
    throw new SettingsError("HF_ENDPOINT must be a URL that starts with https:// or http://.");
  }
  const parts = model.slice("hf:".length).split("/");
  return {
    url: new URL([hub.replace(/\/+$/, ""), ...parts.toSpliced(2, 0, "resolve/main")].join("/")),
    file: path.resolve(home, "models", ...parts),
  };
}

function checkGguf(file: string): void {
  const fault = faultOf(file);
  if (fault) {
    const cure = `Give --model the path of a .gguf file, hf:owner/repo/file.gguf, or ${SMOLLM3.name}.`;
    throw new SettingsError(`The model ${file} ${fault}. ${cure}`);
  }
}

function faultOf(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return "does not exist";
    if (stats.isDirectory()) return "is a folder";
    return stats.isFile() && isGguf(file) ? undefined : "is not a GGUF file";
  } catch (error) {
    return `cannot be read (${messageOf(error)})`;
  }
}
