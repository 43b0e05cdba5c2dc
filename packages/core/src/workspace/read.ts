import { createHash } from "node:crypto";
import fs from "node:fs";
import type { Place } from "../paths/boundary.ts";
import { type Decoded, decodeText, PROBE_BYTES } from "../text/encodings.ts";

export interface TextFile extends Decoded {
  readonly path: string;
  /** Bytes on disk. */
  readonly size: number;
  /** True when `text` is only the start of the file. */
  readonly cut: boolean;
}

const SMALL_FILE = 256 * 1024;

/** The first `maxBytes` of a file as text, or `undefined` if it is binary. */
export async function readText(file: Place, maxBytes: number): Promise<TextFile | undefined> {
  const size = file.stats?.size ?? 0;
  const wanted = Math.min(size, maxBytes);
  // Check the start of a large file first, so as not to load megabytes of a binary one.
  if (wanted > SMALL_FILE && !(await readText(file, PROBE_BYTES))) return undefined;

  const cut = wanted < size;
  const decoded = await decodeText(loadStart(file.absolute, wanted), cut);
  return decoded && { path: file.path, size, cut, ...decoded };
}

export interface Fingerprint {
  /** The path with symbolic links resolved, so that a link and its target give the same one. */
  readonly path: string;
  /** `undefined` when no file is there. */
  readonly hash: string | undefined;
}

export function hashOf(file: Place, maxFileSize: number): string | undefined {
  if (!file.stats?.isFile()) return undefined;
  // `planWrite` refuses to overwrite a file over the limit, so its changes need no detecting.
  if (file.stats.size > maxFileSize) return "too large";
  const bytes = loadStart(file.absolute, file.stats.size);
  return createHash("sha256").update(bytes).digest("hex");
}

// A file may become a symlink or a pipe after its check, so neither follow links nor block.
const READ_FLAGS = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;

/** The first `length` bytes of a file, or all of a shorter one. */
export function loadStart(absolute: string, length: number): Uint8Array {
  const buffer = new Uint8Array(length);
  const file = fs.openSync(absolute, READ_FLAGS);
  try {
    let filled = 0;
    while (filled < buffer.length) {
      const count = fs.readSync(file, buffer, filled, buffer.length - filled, filled);
      if (count === 0) break;
      filled += count;
    }
    return buffer.subarray(0, filled);
  } finally {
    fs.closeSync(file);
  }
}
