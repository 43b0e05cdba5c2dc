import type fs from "node:fs";
import path from "node:path";
import { type IsPrivate, makePrivacy, type PrivacyOptions } from "../privacy/privacy.ts";
import { ToolError } from "../shared/errors.ts";
import { follow, pathWithin, peek } from "./follow.ts";
import { makeHardLinkCheck } from "./hard-links.ts";
import { checkPathSyntax, pointsAway } from "./syntax.ts";

export interface Location {
  readonly absolute: string;
  /** From the root, with forward slashes. The only form that a model is shown. */
  readonly path: string;
}

/** A file or folder that a tool may use. Both of its paths have all symbolic links resolved. */
export interface Place extends Location {
  /** `undefined` when nothing is there. */
  readonly stats: fs.Stats | undefined;
}

export type ExistingPlace = Place & { readonly stats: fs.Stats };

export type Denial = "outside" | "private" | "hard-link" | "special";

// These messages never quote the path, or reveal whether a file exists there.
const DENIALS: Record<Denial, string> = {
  outside: "That path leads outside the workspace. Use a path inside it, relative to its root.",
  private: "That path is private (a secret, .git or a hidden file), so no tool can use it.",
  "hard-link": "That file is a hard link whose other name may be private or outside the workspace.",
  special: "That path is a pipe, a device or a loop of links. Only regular files can be used.",
};

/** Decides which paths tools may use. It caches disk state, so each operation makes a new one. */
export class Boundary {
  readonly root: string;
  readonly isPrivate: IsPrivate;
  /** Whether a private path is more than hidden, so that `include` could not open it. */
  readonly isSecret: IsPrivate;
  readonly #hasSafeNames: ReturnType<typeof makeHardLinkCheck>;

  constructor(root: string, options: PrivacyOptions) {
    this.root = root;
    const { isPrivate, isSecret } = makePrivacy(root, options);
    this.isPrivate = isPrivate;
    this.isSecret = isSecret;
    this.#hasSafeNames = makeHardLinkCheck(root, this.isPrivate);
  }

  /** The place that a model's path leads to. Throws unless a tool may go there. */
  locate(input: string): Place {
    const onWindows = path.sep === "\\";
    checkPathSyntax(input, onWindows);
    const place = pointsAway(input, onWindows) ? "outside" : this.#trace(this.root, input);
    if (typeof place === "string") throw new ToolError("ACCESS_DENIED", DENIALS[place]);
    return place;
  }

  /** Like `locate`, for a folder's entry, but returns a denial. Only a symlink needs tracing. */
  examine(entry: Location): Place | Denial {
    const { absolute } = entry;
    const stats = peek(absolute);
    if (!stats?.isSymbolicLink()) return this.#judge({ absolute, path: entry.path, stats });
    return this.#trace(path.dirname(absolute), path.basename(absolute));
  }

  #trace(start: string, input: string): Place | Denial {
    let passedPrivate = false;
    let passedOutside = false;
    const absolute = follow(start, input, (step, isFolder) => {
      const inside = pathWithin(this.root, step);
      if (inside === undefined) passedOutside = true;
      else if (this.isPrivate(inside, isFolder)) passedPrivate = true;
    });
    if (passedPrivate) return "private";
    if (absolute === undefined) return passedOutside ? "outside" : "special";

    const inside = pathWithin(this.root, absolute);
    if (inside === undefined) return "outside";
    return this.#judge({ absolute, path: inside, stats: peek(absolute) });
  }

  #judge(place: Place): Place | Denial {
    const { stats } = place;
    if (this.isPrivate(place.path, stats?.isDirectory() ?? false)) return "private";
    if (!stats || stats.isDirectory()) return place;
    if (!stats.isFile()) return "special";
    return this.#hasSafeNames(place.absolute, stats) ? place : "hard-link";
  }
}

export function childOf(folder: Location, name: string): Location {
  // `path.join` is slow for a large walk, but the root may end in a separator, as "/" does.
  if (folder.path === ".") return { absolute: path.join(folder.absolute, name), path: name };
  return { absolute: folder.absolute + path.sep + name, path: `${folder.path}/${name}` };
}
