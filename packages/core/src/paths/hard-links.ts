import fs from "node:fs";
import path from "node:path";
import type { IsPrivate } from "../privacy/privacy.ts";
import { namesIn, pathWithin, peek } from "./follow.ts";

/** pnpm, Bun and uv install packages as hard links to a store outside the project. */
const PACKAGES = /(^|[\\/])(node_modules|site-packages)([\\/]|$)/;
const MAX_NAMES = 200_000;
const OTHERS_MAY_READ = 0o004;

/** For each hard-linked file, by inode: how many ordinary and private names were found for it. */
type Census = Map<string, { ordinary: number; private: number }>;

/**
 * A hard link does not say where its other names are. So a file with several names is safe only
 * when we find them all in the workspace, and none is private. Most runs meet no such file.
 */
export function makeHardLinkCheck(
  root: string,
  isPrivate: IsPrivate,
): (absolute: string, stats: fs.Stats) => boolean {
  let project: Census | undefined;
  let everything: Census | undefined;

  return (absolute, stats) => {
    if (!stats.isFile() || stats.nlink <= 1) return true;
    if (PACKAGES.test(absolute) && !isKeptToOwner(absolute, stats)) {
      project ??= takeCensus(root, isPrivate, false);
      return !project.get(identity(absolute))?.private;
    }
    everything ??= takeCensus(root, isPrivate, true);
    return everything.get(identity(absolute))?.ordinary === stats.nlink;
  };
}

/** An install leaves a file as open as its folder. One that is closed was closed by its owner. */
function isKeptToOwner(absolute: string, stats: fs.Stats): boolean {
  const isOpen = (mode = 0): boolean => (mode & OTHERS_MAY_READ) !== 0;
  return !isOpen(stats.mode) && isOpen(peek(path.dirname(absolute))?.mode);
}

function takeCensus(root: string, isPrivate: IsPrivate, withPackages: boolean): Census {
  const census: Census = new Map();
  const folders = [{ folder: root, closed: false }];
  let visited = 0;
  for (const { folder, closed } of folders) {
    for (const name of namesIn(folder) ?? []) {
      if (++visited > MAX_NAMES) return census;
      const absolute = path.join(folder, name);
      const stats = peek(absolute);
      if (!stats || (!withPackages && PACKAGES.test(name))) continue;
      if (!stats.isDirectory() && stats.nlink <= 1) continue;

      const shut = closed || isPrivate(pathWithin(root, absolute) ?? name, stats.isDirectory());
      if (stats.isDirectory()) {
        folders.push({ folder: absolute, closed: shut });
      } else {
        const id = identity(absolute);
        const found = census.get(id) ?? { ordinary: 0, private: 0 };
        found[shut ? "private" : "ordinary"]++;
        census.set(id, found);
      }
    }
  }
  return census;
}

function identity(absolute: string): string {
  // Windows has file numbers too large for a plain number.
  const stats = fs.lstatSync(absolute, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.dev}:${stats.ino}` : "removed just now";
}
