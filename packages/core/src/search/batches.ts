import { type Boundary, childOf, type Location, type Place } from "../paths/boundary.ts";
import { entriesIn, isGone, pathWithin } from "../paths/follow.ts";
import { admit } from "./admit.ts";
import type { LeftOut } from "./left-out.ts";
import { makeNoise } from "./noise.ts";
import { createYield } from "./yield.ts";

/** A stretch of a walk. */
export interface Batch {
  /** Judged by name alone, which saves a system call for each. `admit` has the last word. */
  readonly files: Location[];
  readonly leftOut: LeftOut[];
  /** True for the last batch, if there were more than `maxFiles`. */
  readonly isCut?: boolean;
}

const BATCH_SIZE = 250;

/** Each file at or under `start`, once and by its real path, with shallow folders first. */
export async function* walkInBatches(
  boundary: Boundary,
  start: Place,
  maxFiles: number,
  signal?: AbortSignal,
): AsyncGenerator<Batch> {
  if (start.stats?.isFile()) {
    yield { files: [start], leftOut: [] };
    return;
  }

  const noiseIn = makeNoise(boundary.root);
  const yieldIfDue = createYield(signal);
  const seen = new Set<string>();
  const folders = [start];
  let batch: Batch = { files: [], leftOut: [] };
  let files = 0;

  for (const folder of folders) {
    await yieldIfDue();
    const entries = entriesIn(folder.absolute);
    if (!entries && !isGone(folder.absolute)) {
      batch.leftOut.push({ path: folder.path, reason: "unreadable" });
    }
    const isNoise = await noiseIn(folder.path);

    for (const entry of entries ?? []) {
      if (batch.files.length + batch.leftOut.length >= BATCH_SIZE) {
        yield batch;
        batch = { files: [], leftOut: [] };
        await yieldIfDue();
      }
      const child = childOf(folder, entry.name);
      const passesByName =
        entry.isFile() && !boundary.isPrivate(child.path, false) && !isNoise(entry.name, false);
      const place = passesByName ? undefined : admit(boundary, child, batch.leftOut, isNoise);
      const found = passesByName ? child : place;
      if (!found || seen.has(found.path)) continue;
      seen.add(found.path);

      if (place?.stats.isDirectory()) {
        // A link back up would widen the walk beyond what was asked for.
        if (pathWithin(place.absolute, start.absolute) === undefined) folders.push(place);
      } else if (++files > maxFiles) {
        yield { ...batch, isCut: true };
        return;
      } else {
        batch.files.push(found);
      }
    }
  }
  yield batch;
}
