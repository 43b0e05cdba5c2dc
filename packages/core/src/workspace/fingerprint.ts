import { createHash } from "node:crypto";
import type { Place } from "../paths/boundary.ts";
import { loadStart } from "./load.ts";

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
