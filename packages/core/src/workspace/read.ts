import type { Place } from "../paths/boundary.ts";
import { type Decoded, decode, PROBE_BYTES } from "../text/encodings.ts";
import { loadStart } from "./load.ts";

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
  const decoded = await decode(loadStart(file.absolute, wanted), cut);
  return decoded && { path: file.path, size, cut, ...decoded };
}
