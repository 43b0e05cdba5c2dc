import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { isGguf } from "./gguf.ts";
import { claimPart, releasePart } from "./part-file.ts";

export type DownloadOptions = {
  fetch: typeof fetch;
  signal?: AbortSignal;
  /** For a private or gated file. */
  token?: string;
  /** The first call comes before any data, and counts the bytes left by an earlier attempt. */
  onProgress?: (progress: Download) => void;
};

export interface Download {
  readonly name: string;
  readonly received: number;
  readonly total: number;
}

type Source = { fetch: typeof fetch; url: URL; token?: string };

type Remote = { size: number; sha256: string | undefined };

const STALL_SECONDS = 60;
const MAX_REDIRECTS = 10;

/** Downloads a GGUF from a Hugging Face hub. `file` appears only once it is whole and checked. */
export async function download(url: URL, file: string, options: DownloadOptions): Promise<void> {
  const source = { fetch: options.fetch, url, token: options.token };
  const remote = await unlessStalled(options.signal, (signal) => lookUp(source, signal));
  const part = await claimPart(file, remote.sha256?.slice(0, 16) ?? String(remote.size));
  try {
    await unlessStalled(options.signal, (signal, stillAlive) =>
      downloadRest(part, source, remote.size, signal, (received) => {
        stillAlive();
        options.onProgress?.({ name: path.basename(file), received, total: remote.size });
      }),
    );
    const fault = await faultOf(part, remote, options.signal);
    if (fault) {
      await rm(part);
      throw new Error(`${fault}, so it was deleted. Run again to start afresh.`);
    }
    await rename(part, file);
  } finally {
    await releasePart(part);
  }
}

function send(
  { fetch, url, token }: Source,
  method: "HEAD" | "GET",
  signal: AbortSignal,
  from = 0,
): Promise<Response> {
  const headers = {
    "user-agent": "byhand",
    // The hub's sizes and ranges must count the bytes of the file itself.
    "accept-encoding": "identity",
    ...(token && { authorization: `Bearer ${token}` }),
    ...(from > 0 && { range: `bytes=${from}-` }),
  };
  return fetch(url, { method, headers, signal, redirect: "manual" });
}

/** The token is dropped at a redirect, so only the hub itself is ever sent it. */
function redirected({ fetch, url }: Source, location: string): Source {
  return { fetch, url: new URL(location, url) };
}

async function lookUp(source: Source, signal: AbortSignal, redirects = 0): Promise<Remote> {
  // The hub states the hash on its redirect. The ETag of the storage behind it is another hash.
  const { ok, status, headers } = await send(source, "HEAD", signal);
  const location = headers.get("location");
  if (!ok && !location) throw httpError(status);

  const etag = headers.get("x-linked-etag") ?? (ok && redirects === 0 ? headers.get("etag") : "");
  const sha256 = etag?.match(/\b[0-9a-f]{64}\b/)?.[0];
  const size = Number(headers.get("x-linked-size") ?? (ok ? headers.get("content-length") : 0));
  if (size > 0) return { size, sha256 };
  if (!location || redirects === MAX_REDIRECTS) throw new Error("the hub did not give its size.");

  const next = await lookUp(redirected(source, location), signal, redirects + 1);
  return { size: next.size, sha256: sha256 ?? next.sha256 };
}

/** Asks for the file from byte `from` on, and follows redirects to where it is stored. */
async function get(
  source: Source,
  from: number,
  signal: AbortSignal,
  redirects = 0,
): Promise<Response> {
  const response = await send(source, "GET", signal, from);
  const location = response.headers.get("location");
  if (response.ok || !location || redirects === MAX_REDIRECTS) return response;
  // Reading it to its end frees the connection.
  await response.arrayBuffer();
  return get(redirected(source, location), from, signal, redirects + 1);
}

async function downloadRest(
  part: string,
  source: Source,
  size: number,
  signal: AbortSignal,
  report: (received: number) => void,
): Promise<void> {
  let received = (await stat(part)).size;
  report(received);
  if (received >= size) return;

  const response = await get(source, received, signal);
  if (!response.ok || !response.body) throw httpError(response.status);
  // A server may ignore the range and send everything.
  if (response.status !== 206) received = 0;

  const output = await open(part, received > 0 ? "a" : "w");
  try {
    for await (const chunk of response.body) {
      await output.writeFile(chunk);
      received += chunk.length;
      if (received > size) break;
      report(received);
    }
    await output.sync();
  } finally {
    await output.close();
  }
  if (received < size) {
    throw new Error(`it ended after ${received} of ${size} bytes. Run again to resume.`);
  }
}

async function faultOf(
  part: string,
  remote: Remote,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  if ((await stat(part)).size !== remote.size) return "it is larger than the hub said";
  if (!isGguf(part)) return "what arrived is not a GGUF file";
  if (!remote.sha256) return undefined;

  const hash = createHash("sha256");
  for await (const chunk of createReadStream(part, { signal })) hash.update(chunk);
  return hash.digest("hex") === remote.sha256 ? undefined : "its SHA-256 is not the hub's";
}

/** Runs `work`, and aborts it if it goes too long without calling `stillAlive`. */
async function unlessStalled<T>(
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal, stillAlive: () => void) => Promise<T>,
): Promise<T> {
  const stall = new AbortController();
  const timer = setTimeout(() => {
    stall.abort(new Error(`nothing arrived for ${STALL_SECONDS} seconds. Run again to resume.`));
  }, STALL_SECONDS * 1000);
  const either = signal ? AbortSignal.any([signal, stall.signal]) : stall.signal;
  try {
    return await work(either, () => timer.refresh());
  } catch (error) {
    either.throwIfAborted();
    throw error;
  } finally {
    clearTimeout(timer);
    // Closes any reply that was left unread, which would keep the process alive.
    stall.abort();
  }
}

function httpError(status: number): Error {
  // The hub answers 401 for a repository that does not exist, as it does for a private one.
  const advice = [401, 403, 404].includes(status)
    ? "Check the name, and that this network allows it. A private or gated file needs a valid HF_TOKEN."
    : "Try again later.";
  return new Error(`the server answered HTTP ${status}. ${advice}`);
}
