import { type Boundary, childOf, type Place } from "../paths/boundary.ts";
import { isGone, namesIn, pathWithin } from "../paths/follow.ts";
import { admit } from "./admit.ts";
import type { LeftOut } from "./left-out.ts";
import { makeNoise } from "./noise.ts";
import { createYield } from "./yield.ts";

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
  for await (const file of filesUnder(boundary, start, leftOut, signal)) {
    complete = files.length < maxFiles;
    if (!complete) break;
    files.push(file.path);
  }
  return { path: start.path, files: files.sort(), leftOut, complete };
}

/**
 * Each file at or under `start`, once and by its real path, with shallow folders first.
 * What may not be used joins `leftOut`.
 */
export async function* filesUnder(
  boundary: Boundary,
  start: Place,
  leftOut: LeftOut[],
  signal?: AbortSignal,
): AsyncGenerator<Place> {
  const yieldIfDue = createYield(signal);
  await yieldIfDue();
  if (start.stats?.isFile()) return yield start;

  const noiseIn = makeNoise(boundary.root);
  const seen = new Set<string>();
  const folders = [start];
  for (const folder of folders) {
    await yieldIfDue();
    const names = namesIn(folder.absolute);
    if (!names && !isGone(folder.absolute)) {
      leftOut.push({ path: folder.path, reason: "unreadable" });
    }
    const isNoise = await noiseIn(folder.path);

    for (const name of names ?? []) {
      await yieldIfDue();
      const place = admit(boundary, childOf(folder, name), leftOut, isNoise);
      if (!place || seen.has(place.path)) continue;
      seen.add(place.path);

      if (place.stats.isFile()) yield place;
      // A link back up would widen the walk beyond what was asked for.
      else if (pathWithin(place.absolute, start.absolute) === undefined) folders.push(place);
    }
  }
}
