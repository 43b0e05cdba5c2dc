import { type Boundary, childOf, type Place } from "../paths/boundary.ts";
import { namesIn } from "../paths/follow.ts";
import { ToolError } from "../shared/errors.ts";
import { quote } from "../text/text.ts";
import { admit } from "./admit.ts";
import type { LeftOut } from "./left-out.ts";
import { makeNoise } from "./noise.ts";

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
