// Reading the system prompt and the tools takes a small machine a minute, and gives the same state
// (KV cache) every time. So that state is kept on disk, for the next process.
import { createHash, randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import path from "node:path";
import type { LlamaContextSequence, Token } from "node-llama-cpp";

type Sequence = Pick<
  LlamaContextSequence,
  "contextTokens" | "clearHistory" | "loadStateFromFile" | "saveStateToFile"
>;

/** Neither method fails: without a saved state, the prompt is only read again. */
export interface SavedStates {
  restore(sequence: Sequence, tokens: readonly Token[]): Promise<void>;
  save(sequence: Sequence): Promise<void>;
}

const VERSION = 1;
const MAX_BYTES = 1_000_000_000;

/**
 * Files are named KEY.CHECKSUM. KEY is a hash of the tokens and `engineId` (weights and llama.cpp).
 * llama.cpp does not validate a state that it loads, so the checksum is compared first.
 */
export function savedStates(folder: string, engineId: string, maxBytes = MAX_BYTES): SavedStates {
  const keyOf = (tokens: readonly Token[]): string =>
    createHash("sha256")
      .update(JSON.stringify([VERSION, engineId, tokens]))
      .digest("hex")
      .slice(0, 32);

  async function restore(sequence: Sequence, tokens: readonly Token[]): Promise<void> {
    const key = keyOf(tokens);
    const name = (await readdir(folder)).find((candidate) => candidate.startsWith(key));
    if (!name) return;
    const file = path.join(folder, name);
    if (name !== `${key}.${await checksumOf(file)}`) return rm(file);

    await utimes(file, new Date(), new Date());
    await sequence.clearHistory();
    await sequence.loadStateFromFile(file, { acceptRisk: true });
  }

  async function save(sequence: Sequence): Promise<void> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const part = path.join(folder, `part-${randomUUID()}`);
    try {
      await writeFile(part, "", { mode: 0o600 });
      await sequence.saveStateToFile(part);
      const name = `${keyOf(sequence.contextTokens)}.${await checksumOf(part)}`;
      if ((await stat(part)).size <= maxBytes) await rename(part, path.join(folder, name));
    } finally {
      await rm(part, { force: true });
    }
    await prune(folder, maxBytes);
  }

  return {
    restore: (sequence, tokens) => restore(sequence, tokens).catch(() => {}),
    save: (sequence) => save(sequence).catch(() => {}),
  };
}

/** Changes whenever the file does, and costs nothing. A hash of the weights would take seconds. */
export async function identityOf(file: string): Promise<string> {
  const { dev, ino, size, mtimeNs, ctimeNs } = await stat(file, { bigint: true });
  return [dev, ino, size, mtimeNs, ctimeNs].join(" ");
}

async function checksumOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest("hex").slice(0, 32);
}

/** Keeps the files that were used last, as many as fit. */
async function prune(folder: string, maxBytes: number): Promise<void> {
  const paths = (await readdir(folder)).map((name) => path.join(folder, name));
  const files = await Promise.all(paths.map(async (file) => ({ file, stats: await stat(file) })));
  let total = 0;
  for (const { file, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    total += stats.size;
    if (total > maxBytes) await rm(file, { force: true });
  }
}
