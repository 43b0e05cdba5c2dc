// Private copies of a workspace's files. Unlike a tool, this works on bytes and follows no link.
import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { Boundary } from "../paths/boundary.ts";
import { namesIn, pathWithin, peek } from "../paths/follow.ts";
import { makeNoise } from "../search/noise.ts";
import { createYield } from "../search/yield.ts";
import { makePrivateFolder } from "../storage/folder.ts";
import { parseJson } from "../text/text.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type Change, hashOf, NONE, parentsOf, type Snapshot, type State } from "./state.ts";

const MAX_SNAPSHOT_BYTES = 1024 ** 3;
const MAX_FILE_BYTES = 512 * 1024 ** 2;
/** Some disks keep times only to two seconds, so a newer file could change and keep its stamp. */
const CLOCK_STEP_MS = 2000;
const ONE_DAY_MS = 86_400_000;

const INDEX = "index";
/** An empty file, whose time is that of the last sweep. */
const SWEPT = "swept";

/** A file as it was when it was copied. */
type Known = [path: string, hash: string, ino: number, size: number, mtime: number, ctime: number];
/** Checking each field would be slow, and a damaged entry only fails to match its file. */
const Index = z.array(z.custom<Known>(Array.isArray));

interface SaveOptions {
  /** An earlier snapshot. What was unsaved in it stays so, even if it is moved or comes into view. */
  readonly since?: Snapshot;
  readonly signal?: AbortSignal;
}

/** Each copy is named by its hash, so the same bytes are kept only once. */
export class Copies {
  readonly #workspace: Workspace;
  readonly #folder: string;
  #index: Map<string, Known> | undefined;

  constructor(workspace: Workspace, folder: string) {
    this.#workspace = workspace;
    this.#folder = folder;
    makePrivateFolder(folder);
  }

  /** What is at a path now. If that is a file, there is then a copy of it, even of noise. */
  save(file: string): State {
    const parents = parentsOf(file);
    if (!parents.every((parent) => peek(this.absolute(parent))?.isDirectory())) return NONE;
    const stats = peek(this.absolute(file));
    if (!stats) return NONE;
    const boundary = this.#workspace.boundary();
    const isSecret =
      parents.some((parent) => boundary.isSecret(parent, true)) ||
      boundary.isSecret(file, stats.isDirectory());
    if (isSecret || stats.size > MAX_FILE_BYTES) return unsaved(stats);
    return this.#stateOf(file, stats, boundary, true);
  }

  /** Saves all but private files, noise and what is over a limit. An unchanged file is not read. */
  async saveAll({ since, signal }: SaveOptions = {}): Promise<Map<string, State>> {
    const { root, limits } = this.#workspace;
    const boundary = this.#workspace.boundary();
    const noiseIn = makeNoise(root);
    const wasUnsaved = unsavedIn(since);
    // The workspace may contain the checkpoints, and a library's user need not make them private.
    const ours = pathWithin(root, fs.realpathSync.native(path.join(this.#folder, "../..")));
    const yieldIfDue = createYield(signal);
    const known = this.#readIndex();
    const index: typeof known = new Map();
    const settled = Date.now() - CLOCK_STEP_MS;
    const snapshot = new Map<string, State>();
    let bytes = 0;
    let hasLearnt = false;

    function hashIfUnchanged(file: string, stats: fs.Stats): string | undefined {
      const entry = known.get(file);
      if (!entry || !isUnchanged(entry, stats)) return undefined;
      index.set(file, entry);
      return entry[1];
    }

    const stateOf = (file: string, stats: fs.Stats): State => {
      if (!stats.isFile()) return this.#stateOf(file, stats, boundary);
      const { ino, size, mtimeMs, ctimeMs } = stats;
      if (size > Math.min(limits.maxFileSize, MAX_SNAPSHOT_BYTES - bytes)) return unsaved(stats);
      bytes += size;
      const hash = hashIfUnchanged(file, stats);
      if (hash) return { kind: "file", hash, mode: modeOf(stats) };
      const state = this.#stateOf(file, stats, boundary);
      if (state.kind === "file" && ctimeMs < settled) {
        index.set(file, [file, state.hash, ino, size, Math.floor(mtimeMs), Math.floor(ctimeMs)]);
        hasLearnt = true;
      }
      return state;
    };

    const folders = [{ folder: ".", stats: fs.statSync(root) }];
    for (const { folder, stats } of folders) {
      const names = snapshot.size < limits.maxFiles ? namesIn(this.absolute(folder)) : undefined;
      if (!names) snapshot.set(folder, unsaved(stats));
      const isNoise = await noiseIn(folder);
      for (const name of names ?? []) {
        await yieldIfDue();
        const file = folder === "." ? name : `${folder}/${name}`;
        const entry = peek(this.absolute(file));
        const isFolder = entry?.isDirectory() ?? false;
        const earlier = since?.get(file);
        let state: State;
        // A name that is not valid UTF-8 can be listed, but not opened.
        if (!entry) state = { kind: "unsaved", stamp: "" };
        // Its name was judged a moment ago, and that is the slow part.
        else if (earlier?.kind === "file" && hashIfUnchanged(file, entry))
          state = stateOf(file, entry);
        else if (file === ours || boundary.isPrivate(file, isFolder)) state = closed(entry);
        else if (isNoise(name, isFolder) || wasUnsaved(file, entry)) state = unsaved(entry);
        else state = stateOf(file, entry);
        snapshot.set(file, state);
        if (entry && state.kind === "folder") folders.push({ folder: file, stats: entry });
      }
    }
    if (hasLearnt) this.#put(INDEX, JSON.stringify([...index.values()]));
    this.#index = index;
    return snapshot;
  }

  /** When a file last changed in any way, or when a folder was made. 0 if nothing is there. */
  changedAt(file: string): number {
    const stats = peek(this.absolute(file));
    return (stats?.isDirectory() ? stats.birthtimeMs : stats?.ctimeMs) ?? 0;
  }

  /** The bytes of a copy, unless it is missing or damaged, as it may be after a power cut. */
  read(hash: string): Buffer | undefined {
    const bytes = bytesOf(path.join(this.#folder, hash));
    if (bytes && hashOf(bytes) === hash) return bytes;
    // So that the next snapshot makes it again.
    for (const name of [hash, INDEX]) fs.rmSync(path.join(this.#folder, name), { force: true });
    this.#index = undefined;
    return undefined;
  }

  /** Once a day, removes the copies that neither these changes nor the last snapshot need. */
  sweep(changes: () => readonly Change[]): void {
    // A newer copy may belong to a run that has yet to log it.
    const isOld = (name: string): boolean =>
      (peek(path.join(this.#folder, name))?.mtimeMs ?? 0) < Date.now() - ONE_DAY_MS;
    if (!isOld(SWEPT)) return;
    const hashes = changes().flatMap(({ before }) => (before.kind === "file" ? before.hash : []));
    const latest = [...this.#readIndex().values()].map(([, hash]) => hash);
    const kept = new Set([INDEX, ...hashes, ...latest]);
    for (const name of fs.readdirSync(this.#folder)) {
      if (!kept.has(name) && isOld(name)) fs.rmSync(path.join(this.#folder, name), { force: true });
    }
    this.#put(SWEPT, "");
  }

  /** Where a path of the workspace is. `path.join` is slow for a large walk. */
  absolute(file: string): string {
    return this.#workspace.root + path.sep + file;
  }

  #stateOf(file: string, stats: fs.Stats, boundary: Boundary, flush = false): State {
    const absolute = this.absolute(file);
    if (stats.isSymbolicLink()) return { kind: "link", target: fs.readlinkSync(absolute) };
    if (stats.isDirectory()) return { kind: "folder", mode: modeOf(stats) };
    // A hard link may be a private file under another name.
    const isLinked = stats.nlink > 1 && boundary.examine({ absolute, path: file }) === "hard-link";
    const bytes = stats.isFile() && !isLinked ? bytesOf(absolute) : undefined;
    if (!bytes) return unsaved(stats);

    const hash = hashOf(bytes);
    const copy = path.join(this.#folder, hash);
    if (peek(copy) && bytesOf(copy)?.equals(bytes)) fs.utimesSync(copy, new Date(), new Date());
    else this.#put(hash, bytes, flush);
    return { kind: "file", hash, mode: modeOf(stats) };
  }

  /** By a rename, so that a kill leaves all of it or none. */
  #put(name: string, content: string | Uint8Array, flush = false): void {
    const part = path.join(this.#folder, `part-${process.pid}`);
    try {
      fs.writeFileSync(part, content, { mode: 0o600, flush });
      fs.renameSync(part, path.join(this.#folder, name));
    } catch (error) {
      fs.rmSync(part, { force: true });
      throw error;
    }
  }

  #readIndex(): Map<string, Known> {
    if (this.#index) return this.#index;
    const text = bytesOf(path.join(this.#folder, INDEX))?.toString() ?? "";
    return new Map(Index.safeParse(parseJson(text)).data?.map((entry) => [entry[0], entry]));
  }
}

/** Otherwise it would look new, and an undo would remove something that it cannot put back. */
function unsavedIn(snapshot: Snapshot = new Map()): (file: string, stats: fs.Stats) => boolean {
  const ids = new Set<string | undefined>();
  for (const state of snapshot.values()) if (state.kind === "unsaved") ids.add(state.id);
  return (file, stats) =>
    ids.size > 0 && (snapshot.get(file)?.kind === "unsaved" || ids.has(idOf(stats)));
}

function isUnchanged(known: Known, { ino, size, mtimeMs, ctimeMs }: fs.Stats): boolean {
  const isSameTime = known[4] === Math.floor(mtimeMs) && known[5] === Math.floor(ctimeMs);
  return known[2] === ino && known[3] === size && isSameTime;
}

function bytesOf(file: string): Buffer | undefined {
  try {
    return fs.readFileSync(file);
  } catch {
    return undefined;
  }
}

function modeOf(stats: fs.Stats): number {
  return stats.mode & 0o7777;
}

function stampOf({ ino, size, mtimeMs, ctimeMs }: fs.Stats): string {
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

function idOf({ ino, birthtimeMs }: fs.Stats): string {
  return `${ino} ${birthtimeMs}`;
}

function unsaved(stats: fs.Stats): State {
  return { kind: "unsaved", stamp: stampOf(stats), id: idOf(stats) };
}

/** Even `git status` changes the times of `.git`, so a private folder's are left out. */
function closed(stats: fs.Stats): State {
  return stats.isDirectory() ? { kind: "unsaved", stamp: "", id: idOf(stats) } : unsaved(stats);
}
