import type fs from "node:fs";
import path from "node:path";
import { type Boundary, childOf, type ExistingPlace, type Place } from "../paths/boundary.ts";
import { follow, inspect, isGone, namesIn, pathWithin, peek } from "../paths/follow.ts";
import { createYield } from "../search/yield.ts";
import { ToolError } from "../shared/errors.ts";
import { quote } from "../text/text.ts";
import { isSettings } from "./hidden-names.ts";
import { foldName } from "./names.ts";
import { Repository } from "./repository.ts";
import { isSecret } from "./secret-names.ts";

/** Something that a command may not change, or may not see. It is never a link. */
export interface PrivatePlace {
  readonly absolute: string;
  /**
   * `git` is what git must read and no command may change: a `.git` folder or file, or a hidden
   * one that git tracks or that is opened for reading. `git-config` is a file of settings inside a
   * `.git`. `outside` is a folder beyond the workspace that is opened for reading.
   */
  readonly kind: "file" | "folder" | "git" | "git-config" | "outside";
  /** False if renaming a parent folder could defeat its protection. See `foldersToPin`. */
  readonly canMove: boolean;
  /** What to show in this file's place, on a system that can, so that git's answers stay true. */
  readonly standIn?: string | Uint8Array;
}

/** A folder that is still to be looked through. */
interface Visit {
  readonly folder: Place;
  readonly inGit?: boolean;
  readonly repository?: Repository;
}

/** Skipped: they hold most of .git's files, and a branch called `config` is no config file. */
const HISTORY = /\/\.git\/(.*\/)?(objects|refs|logs)$/;

const CHANGED = "# This private file has changed. The sandbox hides what it holds now.\n";

/**
 * Finds every private file, in ignored folders too. It throws rather than give half a list.
 * What `readable` allows and `boundary` refuses is shown, but cannot be changed.
 */
export async function findPrivatePlaces(
  boundary: Boundary,
  readable: Boundary,
  maxNames: number,
  signal?: AbortSignal,
): Promise<PrivatePlace[]> {
  const found = new Map<string, PrivatePlace>();
  const yieldIfDue = createYield(signal);
  const visits: Visit[] = [{ folder: boundary.locate(".") }];
  const repositories: Repository[] = [];
  let visited = 0;

  function add(absolute: string, kind: PrivatePlace["kind"], more?: Partial<PrivatePlace>): void {
    found.set(absolute, { absolute, kind, canMove: false, ...more });
  }

  /** Hides `entry`, unless it is readable, or a dotfile whose every byte `git show` would give. */
  async function protect(
    entry: ExistingPlace,
    name: string,
    repository?: Repository,
  ): Promise<void> {
    const { absolute, stats } = entry;
    const isFolder = stats.isDirectory();
    const mayShow = !boundary.isSecret(entry.path, isFolder);
    const canMove = isSecret(name, isFolder) || isSettings(name);
    const state = await repository?.stateOf(absolute, stats);
    const isTracked = isFolder ? repository?.tracksAnyIn(absolute) : state === "same";

    if (mayShow && (isTracked || !isRefused(readable, entry))) {
      if (isFolder) visits.push({ folder: entry, repository });
      // A folder above it may be read-only already.
      if (!isInside(absolute, "git", found)) add(absolute, "git", { canMove });
    } else if (state === "changed") {
      add(absolute, "file", { canMove, standIn: CHANGED });
    } else {
      if (isFolder || state !== "untracked") repository?.vouchFor(absolute);
      add(absolute, isFolder ? "folder" : "file", { canMove });
    }
  }

  for (const { folder, inGit, repository: outer } of visits) {
    const names = namesIn(folder.absolute);
    // Hide an unreadable folder: it may hold secrets, and a command could chmod it to read them.
    if (!names && !isGone(folder.absolute)) add(folder.absolute, "folder");
    const own = names?.includes(".git") && Repository.open(boundary.root, folder.absolute);
    if (own) repositories.push(own);
    const repository = own || outer;

    for (const name of names ?? []) {
      await yieldIfDue();
      if (++visited > maxNames) throw tooMany(maxNames);
      const entry = look(folder, name);
      if (!entry) continue;
      const { absolute, stats } = entry;
      const isFolder = stats.isDirectory();

      if (stats.isSymbolicLink()) {
        const target = isSecret(name, false) ? targetOf(entry, boundary.root) : undefined;
        if (target) add(target, peek(target)?.isDirectory() ? "folder" : "file");
      } else if (foldName(name) === ".git") {
        add(absolute, "git");
        if (isFolder) visits.push({ folder: entry, inGit: true });
      } else if (inGit ? isClosedInGit(name, stats) : isRefused(boundary, entry)) {
        if (!found.has(absolute)) await protect(entry, name, repository);
      } else if (isFolder) {
        if (!HISTORY.test(`/${entry.path}`)) visits.push({ folder: entry, inGit, repository });
      } else if (inGit && /^config\b/.test(name)) {
        add(absolute, "git-config");
      }
    }
  }

  for (const repository of repositories) {
    const { indexFile } = repository;
    const standIn = await repository.indexToShow();
    if (standIn && !found.has(indexFile)) add(indexFile, "git", { standIn });
  }
  // Parents come first. A private folder hides all in it, and what has gone needs no hiding.
  return [...found.values()]
    .filter(({ absolute }) => !isInside(absolute, "folder", found) && !isGone(absolute))
    .sort((a, b) => a.absolute.length - b.absolute.length);
}

/** `undefined` if it has gone since its folder was listed, as a build's temporary files do. */
function look(folder: Place, name: string): ExistingPlace | undefined {
  const child = childOf(folder, name);
  const stats = inspect(child.absolute);
  if (stats === "gone") return undefined;
  if (stats) return { ...child, stats };
  throw cannotTell(`${quote(child.path)} could not be examined.`);
}

function isRefused(boundary: Boundary, entry: Place): boolean {
  return typeof boundary.examine(entry) === "string";
}

function isClosedInGit(name: string, stats: fs.Stats): boolean {
  return isSecret(name, stats.isDirectory()) || !(stats.isFile() || stats.isDirectory());
}

/** What a link leads to, if that is something below the root. */
function targetOf(link: Place, root: string): string | undefined {
  const target = follow(root, link.absolute);
  if (!target || target === root || !peek(target)) return undefined;
  return pathWithin(root, target) === undefined ? undefined : target;
}

function isInside(
  absolute: string,
  kind: PrivatePlace["kind"],
  places: ReadonlyMap<string, PrivatePlace>,
): boolean {
  const parent = path.dirname(absolute);
  if (parent === absolute) return false;
  return places.get(parent)?.kind === kind || isInside(parent, kind, places);
}

function tooMany(maxNames: number): ToolError {
  return cannotTell(`There are over ${maxNames} names here. The user can raise --max-files.`);
}

function cannotTell(why: string): ToolError {
  return new ToolError("ACCESS_DENIED", `Not every private file could be found. ${why}`);
}
