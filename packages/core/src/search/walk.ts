import path from "node:path";
import {
  type Boundary,
  childOf,
  type ExistingPlace,
  type Location,
  type Place,
} from "../paths/boundary.ts";
import { isGone, namesIn, pathWithin } from "../paths/follow.ts";
import { ToolError } from "../shared/errors.ts";
import { quote } from "../text/text.ts";
import type { LeftOut } from "./left-out.ts";
import { type IsNoise, makeNoise } from "./noise.ts";
import { createYield } from "./yield.ts";

export interface Listing {
  readonly path: string;
  /** The names of folders end in "/". */
  readonly names: string[];
  readonly leftOut: LeftOut[];
}

export async function listEntries(boundary: Boundary, folder: Place): Promise<Listing> {
  const found = namesIn(folder.absolute);
  if (!found) {
    throw new ToolError("ACCESS_DENIED", `The folder ${quote(folder.path)} cannot be read.`);
  }
  const isNoise = await makeNoise(boundary.root)(folder.path);
  const names: string[] = [];
  const leftOut: LeftOut[] = [];
  for (const name of found) {
    const place = admit(boundary, childOf(folder, name), leftOut, isNoise);
    if (place) names.push(place.stats.isDirectory() ? `${name}/` : name);
  }
  return { path: folder.path, names, leftOut };
}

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

/** Where a folder's entry leads. If it may not be used, and is still there, it joins `leftOut`. */
function admit(
  boundary: Boundary,
  entry: Location,
  leftOut: LeftOut[],
  isNoise: IsNoise,
): ExistingPlace | undefined {
  function leave(reason: LeftOut["reason"]): undefined {
    leftOut.push({ path: entry.path, reason });
  }

  const place = boundary.examine(entry);
  if (typeof place === "string") return leave(place);
  const { stats } = place;
  if (!stats) {
    const isBrokenLink = place.path !== entry.path;
    if (isBrokenLink) return leave("special");
    return isGone(entry.absolute) ? undefined : leave("unreadable");
  }
  if (isNoise(path.basename(entry.absolute), stats.isDirectory())) return leave("noise");
  return { ...place, stats };
}
