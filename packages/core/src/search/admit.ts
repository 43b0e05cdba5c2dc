import path from "node:path";
import type { Boundary, ExistingPlace, Location } from "../paths/boundary.ts";
import { isGone } from "../paths/follow.ts";
import type { LeftOut } from "./left-out.ts";
import type { IsNoise } from "./noise.ts";

/** Where a folder's entry leads. If it may not be used, and is still there, it joins `leftOut`. */
export function admit(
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
