// One rule opens the programs on your PATH. A program can be read. If it lies in a `bin` or
// `shims` folder, so can that folder and the parts of a toolchain beside it, and nothing else there.
import fs from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { entriesIn, follow, pathWithin, peek } from "../paths/follow.ts";
import type { PrivatePlace } from "../privacy/private-places.ts";
import { isSecret } from "../privacy/secret-names.ts";
import { TOOLCHAIN_VARIABLES, variables } from "./variables.ts";

const PARTS = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "share", "include"];
const BREW = ["/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"];

/** Where programs and their libraries live. Not all of /usr: people keep projects in /usr/src. */
const SYSTEM = [
  ...new Set(["", "/usr", ...BREW].flatMap((top) => PARTS.map((part) => `${top}/${part}`))),
  ...BREW.flatMap((top) => [`${top}/Cellar`, `${top}/opt`]),
  ...["/nix/store", "/usr/local/go", "/etc/alternatives"],
];

/** We list what to open, because a file of credentials beside a toolchain can have any name. */
const TOOLCHAIN = [
  ...PARTS,
  ...["shims", "versions", "version", "installs", "plugins", "tools", "registry"],
  ...["pyenv.d", "pyvenv.cfg", "conf/security"],
];
/** What version managers keep in your home, away from their programs. */
const ELSEWHERE = [".tool-versions", ".local/share/uv/python"];
/** A larger folder that is no `bin`, such as Windows' own under WSL, would take too many mounts. */
const MAX_LOOSE_FILES = 200;

export interface Programs {
  /** Files and folders that a command may read. */
  readonly readable: string[];
  /** Secrets that lie directly in one of those folders. */
  readonly hidden: PrivatePlace[];
  /** Symlinks on the way to a program, as path: target, where their own folder is not opened. */
  readonly links: [string, string][];
  /** The same for a command's empty home, where a version manager looks for its toolchains. */
  readonly homeLinks: [string, string][];
  readonly env: NodeJS.ProcessEnv;
}

/** The system's programs, those on your PATH, and this Node. `root` is the workspace. */
export function findPrograms(root: string): Programs {
  const home = follow("/", homedir()) ?? homedir();
  const system = SYSTEM.filter(fs.existsSync);
  const opened = new Set<string>();
  const links = new Map<string, string>();
  const visited = new Set<string>();

  /** Where `file` leads, unless by way of a secret, or the workspace, where links can be planted. */
  function resolve(file: string): string | undefined {
    const route: string[] = [];
    const real = follow("/", file, (step) => route.push(step));
    const isClosed = (step: string): boolean =>
      isIn(root, step) || isSecret(path.basename(step), step !== real);
    if (!real || !peek(real) || route.some(isClosed)) return undefined;
    for (const step of route) {
      if (peek(step)?.isSymbolicLink()) links.set(step, fs.readlinkSync(step));
    }
    return real;
  }

  function open(file: string): void {
    const real = fs.existsSync(file) && resolve(file);
    if (!real || isInAny(system, real)) return;
    if (![home, root, `${home}/.local/share`].some((own) => isIn(real, own))) opened.add(real);
  }

  function openProgram(file: string): void {
    const real = isProgram(file) && resolve(file);
    if (!real || isInAny(system, real)) return;
    open(real);
    if (isBin(path.dirname(real))) openFolder(path.dirname(real));
  }

  function openFolder(given: string): void {
    const folder = resolve(given);
    if (!folder || visited.has(folder)) return;
    visited.add(folder);
    const entries = entriesIn(folder) ?? [];
    if (!isBin(folder) && entries.length > MAX_LOOSE_FILES) return;

    if (isBin(folder) && !isInAny(system, folder)) {
      const top = path.dirname(folder);
      const parts = top === home ? ["lib/node_modules"] : TOOLCHAIN;
      for (const part of [path.basename(folder), ...parts]) open(path.join(top, part));
    }
    for (const entry of entries) {
      const file = path.join(folder, entry.name);
      if (!isBin(folder) || (entry.isSymbolicLink() && leavesSystem(file))) openProgram(file);
    }
  }

  function leavesSystem(link: string): boolean {
    return fs.existsSync(link) && !isInAny(system, fs.realpathSync.native(link));
  }

  const yours = (process.env.PATH ?? "").split(":").filter((folder) => path.isAbsolute(folder));
  const usual = [path.dirname(process.execPath), ...BREW.map((top) => `${top}/bin`)];
  const PATH = [...new Set([...yours, ...usual, "/usr/bin", "/bin"])];
  for (const folder of PATH) openFolder(folder);
  openProgram(process.execPath);
  for (const name of ELSEWHERE) open(path.join(home, name));
  const rustup = process.env.RUSTUP_HOME || path.join(home, ".rustup");
  for (const name of ["toolchains", "settings.toml"]) open(path.join(rustup, name));

  const outermost = [...opened].filter((file) => !isInAny([...opened], path.dirname(file)));
  const readable = [...system, ...outermost];
  const inHome = outermost.filter((file) => pathWithin(home, file)?.startsWith("."));
  return {
    readable,
    hidden: outermost.flatMap(secretsIn),
    links: [...links].filter(([link]) => !isInAny(readable, link)),
    homeLinks: inHome.map((file) => [path.relative(home, file), file]),
    env: { ...variables(TOOLCHAIN_VARIABLES), PATH: PATH.join(":") },
  };
}

function secretsIn(folder: string): PrivatePlace[] {
  return (entriesIn(folder) ?? [])
    .filter((entry) => !entry.isSymbolicLink() && isSecret(entry.name, entry.isDirectory()))
    .map((entry) => ({
      absolute: path.join(folder, entry.name),
      kind: entry.isDirectory() ? "folder" : "file",
      canMove: true,
    }));
}

function isProgram(file: string): boolean {
  if (!fs.existsSync(file)) return false;
  const stats = fs.statSync(file);
  return stats.isFile() && (stats.mode & 0o111) !== 0;
}

function isBin(folder: string): boolean {
  return ["bin", "sbin", "shims"].includes(path.basename(folder));
}

function isIn(folder: string, file: string): boolean {
  return pathWithin(folder, file) !== undefined;
}

function isInAny(folders: readonly string[], file: string): boolean {
  return folders.some((folder) => isIn(folder, file));
}
