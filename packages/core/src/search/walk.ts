import type { Boundary, Place } from "../paths/boundary.ts";
import { admit } from "./admit.ts";
import { walkInBatches } from "./batches.ts";
import type { LeftOut } from "./left-out.ts";

export interface Walk {
  readonly path: string;
  readonly files: string[];
  readonly leftOut: LeftOut[];
  /** False when `maxFiles` ended the walk early. */
  readonly complete: boolean;
}

export async function walkFiles(
  boundary: Boundary,
  start: Place,
  maxFiles: number,
  signal?: AbortSignal,
): Promise<Walk> {
  const files: string[] = [];
  const leftOut: LeftOut[] = [];
  let complete = true;
  for await (const batch of walkInBatches(boundary, start, maxFiles, signal)) {
    leftOut.push(...batch.leftOut);
    for (const file of batch.files) {
      if (admit(boundary, file, leftOut)?.stats.isFile()) files.push(file.path);
    }
    complete = !batch.isCut;
  }
  return { path: start.path, files: files.sort(), leftOut, complete };
}
