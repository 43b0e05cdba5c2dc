import fs from "node:fs";
import path from "node:path";

const MAX_LINKS = 40;
const SEPARATOR = path.sep === "/" ? "/" : /[\\/]/;

/** Called with each component of a path, before that component is followed. */
export type Guard = (absolute: string, isFolder: boolean) => void;

/**
 * Where `input` really leads from the real folder `start`, or `undefined` if its links never end.
 * `realpath` cannot say this for a file that is not there yet, and `path.resolve` gets
 * `link/..` wrong, so we take one name at a time as the operating system does.
 */
export function follow(start: string, input: string, guard?: Guard): string | undefined {
  let current = start;
  let links = 0;
  const pending: string[] = [];

  function enter(route: string): void {
    const { root } = path.parse(route);
    if (root) current = path.resolve(current, root);
    const names = route.slice(root.length).split(SEPARATOR);
    pending.unshift(...names.filter((name) => name !== "" && name !== "."));
  }

  enter(input);
  for (let name = pending.shift(); name !== undefined; name = pending.shift()) {
    if (name === "..") {
      current = path.dirname(current);
      continue;
    }
    const next = path.join(current, nameOnDisk(current, name));
    const stats = peek(next);
    if (!stats && name.includes("\\")) {
      // Models write Windows paths on every system.
      enter(name.replaceAll("\\", "/"));
      continue;
    }
    const isFolder = pending.length > 0 || (stats?.isDirectory() ?? false);
    guard?.(next, isFolder);
    if (stats?.isSymbolicLink()) {
      if (++links > MAX_LINKS) return undefined;
      const target = targetOf(next);
      // The link was removed or replaced just now, so look at its name again.
      if (target === undefined) pending.unshift(name);
      else enter(target);
    } else {
      current = stats ? trueSpelling(next) : next;
      if (current !== next) guard?.(current, isFolder);
    }
  }
  return current;
}

/** As `follow`, and with far fewer system calls where the path's folder exists. */
export function realPathOf(absolute: string): string | undefined {
  try {
    return follow(fs.realpathSync.native(path.dirname(absolute)), path.basename(absolute));
  } catch {
    return follow(path.parse(absolute).root, absolute);
  }
}

/** What is at `absolute`, without following a last link. `undefined` if nothing can be seen. */
export function peek(absolute: string): fs.Stats | undefined {
  try {
    // Missing files are common, and an error costs far more than the call itself.
    return fs.lstatSync(absolute, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Like `peek`, for a name that was listed a moment ago: it tells removed from unreadable. */
export function inspect(absolute: string): fs.Stats | "gone" | undefined {
  // Node lists a name that is not valid UTF-8 with this character, and then cannot find it.
  if (path.basename(absolute).includes("\ufffd")) return peek(absolute);
  try {
    return fs.lstatSync(absolute, { throwIfNoEntry: false }) ?? "gone";
  } catch (error) {
    const isInFile = error instanceof Error && "code" in error && error.code === "ENOTDIR";
    return isInFile ? "gone" : undefined;
  }
}

export function isGone(absolute: string): boolean {
  return inspect(absolute) === "gone";
}

/** A folder's names in an order that no locale changes. `undefined` if it cannot be read. */
export function namesIn(folder: string): string[] | undefined {
  try {
    return fs.readdirSync(folder).sort();
  } catch {
    return undefined;
  }
}

/** As `namesIn`, and with the type of each. */
export function entriesIn(folder: string): fs.Dirent[] | undefined {
  try {
    const entries = fs.readdirSync(folder, { withFileTypes: true });
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return undefined;
  }
}

/** The path from `root` down to `absolute`, with forward slashes. `undefined` if it is outside. */
export function pathWithin(root: string, absolute: string): string | undefined {
  if (absolute === root) return ".";
  const prefix = root.endsWith(path.sep) ? root : root + path.sep;
  if (!absolute.startsWith(prefix)) return undefined;
  return absolute.slice(prefix.length).replaceAll(path.sep, "/");
}

/**
 * "é" may be saved as one code point or as two, and macOS puts a narrow space in a screenshot's
 * name. A model cannot see either, so a name that is not there stands for the one that looks like it.
 */
function nameOnDisk(folder: string, name: string): string {
  if (/^[!-~]*$/.test(name) || peek(path.join(folder, name))) return name;
  const alike = namesIn(folder)?.filter((other) => looksOf(other) === looksOf(name)) ?? [];
  const same = alike.find((other) => other.normalize() === name.normalize());
  return same ?? (alike.length === 1 ? alike[0] : undefined) ?? name;
}

function looksOf(name: string): string {
  return name.normalize().replace(/\p{Space_Separator}/gu, " ");
}

function targetOf(link: string): string | undefined {
  try {
    return fs.readlinkSync(link);
  } catch {
    return undefined;
  }
}

/** Gives back the letter case on disk, and the long form of a short name such as `PROGRA~1`. */
function trueSpelling(absolute: string): string {
  try {
    return fs.realpathSync.native(absolute);
  } catch {
    return absolute;
  }
}
