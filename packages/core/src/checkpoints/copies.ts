// Private copies of a workspace's files. Unlike a tool, this works on bytes and follows no link.
import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { Boundary } from "../paths/boundary.ts";
import { namesIn, peek } from "../paths/follow.ts";
import { makeNoise } from "../search/noise.ts";
import { createYield } from "../search/yield.ts";
import { makePrivateFolder } from "../storage/folder.ts";
import { parseJson } from "../text/text.ts";
import { store } from "../workspace/store.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { Hash, hashOf, NONE, parentsOf, type Snapshot, type State } from "./state.ts";

const MAX_SNAPSHOT_BYTES = 1024 ** 3;
const MAX_FILE_BYTES = 512 * 1024 ** 2;
/** Some disks keep times only to two seconds, so a newer file could change and keep its stamp. */
const CLOCK_STEP_MS = 2000;
const ONE_DAY_MS = 86_400_000;

/** By path, the stamp that a file had when it was copied, and its hash. */
const Index = z.array(z.tuple([z.string(), z.tuple([z.string(), Hash])]));

/** Each copy is named by its hash, so the same bytes are kept only once. */
export class Copies {
  readonly #workspace: Workspace;
  readonly #folder: string;
  #index: Map<string, [stamp: string, hash: string]> | undefined;

  constructor(workspace: Workspace, folder: string) {
    this.#workspace = workspace;
    this.#folder = folder;
    makePrivateFolder(folder);
  }

  /** What is at a path now. If that is a file, there is then a copy of it, even of noise. */
  save(file: string, boundary = this.#workspace.boundary()): State {
    const parents = parentsOf(file);
    if (!parents.every((parent) => peek(this.#absolute(parent))?.isDirectory())) return NONE;
    const stats = peek(this.#absolute(file));
    if (!stats) return NONE;
    const isSecret =
      parents.some((parent) => boundary.isSecret(parent, true)) ||
      boundary.isSecret(file, stats.isDirectory());
    if (isSecret) return { kind: "unsaved" };
    return stats.size > MAX_FILE_BYTES
      ? unsaved(stats)
      : this.#stateOf(file, stats, boundary, true);
  }

  /** Saves all but private files, noise and what is over a limit. An unchanged file is not read. */
  async saveAll(signal?: AbortSignal): Promise<Snapshot> {
    const { root, limits } = this.#workspace;
    const [boundary, noiseIn] = [this.#workspace.boundary(), makeNoise(root)];
    const yieldIfDue = createYield(signal);
    const known = this.#readIndex();
    const index: typeof known = new Map();
    const settled = Date.now() - CLOCK_STEP_MS;
    const snapshot = new Map<string, State>();
    let bytes = 0;

    const stateOf = (file: string, stats: fs.Stats): State => {
      if (!stats.isFile()) return this.#stateOf(file, stats, boundary);
      if (stats.size > Math.min(limits.maxFileSize, MAX_SNAPSHOT_BYTES - bytes)) {
        return unsaved(stats);
      }
      bytes += stats.size;
      const stamp = stampOf(stats);
      const [oldStamp, hash] = known.get(file) ?? [];
      const state: State =
        hash && oldStamp === stamp
          ? { kind: "file", hash, mode: modeOf(stats) }
          : this.#stateOf(file, stats, boundary);
      if (state.kind === "file" && stats.ctimeMs < settled) index.set(file, [stamp, state.hash]);
      return state;
    };

    const folders = [{ folder: ".", stats: fs.statSync(root) }];
    for (const { folder, stats } of folders) {
      const names = snapshot.size < limits.maxFiles ? namesIn(this.#absolute(folder)) : undefined;
      if (!names) snapshot.set(folder, unsaved(stats));
      const isNoise = await noiseIn(folder);
      for (const name of names ?? []) {
        await yieldIfDue();
        const file = folder === "." ? name : `${folder}/${name}`;
        const entry = peek(this.#absolute(file));
        if (!entry) continue;
        const isFolder = entry.isDirectory();
        if (boundary.isPrivate(file, isFolder)) snapshot.set(file, { kind: "unsaved" });
        else snapshot.set(file, isNoise(name, isFolder) ? unsaved(entry) : stateOf(file, entry));
        if (snapshot.get(file)?.kind === "folder") folders.push({ folder: file, stats: entry });
      }
    }
    const isNew = [...index].some(([file, [stamp]]) => known.get(file)?.[0] !== stamp);
    if (isNew || index.size !== known.size) this.#put("index", JSON.stringify([...index]));
    this.#index = index;
    return snapshot;
  }

  /** When what is at this path last changed, in any way. 0 if nothing is there. */
  changedAt(file: string): number {
    return peek(this.#absolute(file))?.ctimeMs ?? 0;
  }

  /** The file that has this state's bytes. */
  copyOf(state: State): string | undefined {
    return state.kind === "file" ? path.join(this.#folder, state.hash) : undefined;
  }

  /** Whether this state can be put back: a power cut can damage a copy that was just made. */
  has(state: State): boolean {
    if (state.kind !== "file") return state.kind !== "unsaved";
    const copy = path.join(this.#folder, state.hash);
    if (fs.existsSync(copy) && hashOf(fs.readFileSync(copy)) === state.hash) return true;
    // So that the next snapshot makes it again.
    for (const file of [copy, path.join(this.#folder, "index")]) fs.rmSync(file, { force: true });
    return false;
  }

  /** Puts a state back. It never removes a folder that has anything in it. */
  async restore(file: string, state: State): Promise<void> {
    const absolute = this.#absolute(file);
    const isBlocked = (parent: string): boolean =>
      peek(this.#absolute(parent))?.isDirectory() === false;
    const blocked = parentsOf(file).find(isBlocked);
    if (blocked && state.kind === "none") return;
    if (blocked) throw new Error(`${blocked} is no longer a folder`);

    const now = peek(absolute);
    const staysFile = now?.isFile() && state.kind === "file";
    if (now?.isDirectory()) {
      if (state.kind !== "folder") fs.rmdirSync(absolute);
    } else if (now && !staysFile) fs.unlinkSync(absolute);

    if (state.kind !== "none") fs.mkdirSync(path.dirname(absolute), { recursive: true });
    if (state.kind === "link") fs.symlinkSync(state.target, absolute);
    if (state.kind === "folder") fs.mkdirSync(absolute, { recursive: true });
    if (state.kind === "file") {
      const bytes = fs.readFileSync(path.join(this.#folder, state.hash));
      const saved = staysFile ? fs.readFileSync(absolute) : undefined;
      await store(absolute, bytes, { saved, home: path.dirname(this.#folder), mode: state.mode });
    }
    if ("mode" in state && state.mode !== undefined) fs.chmodSync(absolute, state.mode);
  }

  /** Removes the other copies, bar those of the last snapshot and any that a run may yet want. */
  keepOnly(states: readonly State[]): void {
    const hashes = states.flatMap((state) => (state.kind === "file" ? state.hash : []));
    const kept = new Set(["index", ...hashes, ...[...this.#readIndex().values()].flat()]);
    for (const name of fs.readdirSync(this.#folder).filter((each) => !kept.has(each))) {
      const copy = path.join(this.#folder, name);
      if ((peek(copy)?.mtimeMs ?? 0) < Date.now() - ONE_DAY_MS) fs.rmSync(copy, { force: true });
    }
  }

  #stateOf(file: string, stats: fs.Stats, boundary: Boundary, flush = false): State {
    const absolute = this.#absolute(file);
    if (stats.isSymbolicLink()) return { kind: "link", target: fs.readlinkSync(absolute) };
    if (stats.isDirectory()) return { kind: "folder", mode: modeOf(stats) };
    // A hard link may be a private file under another name.
    const isLinked = stats.nlink > 1 && boundary.examine({ absolute, path: file }) === "hard-link";
    const bytes = stats.isFile() && !isLinked ? bytesOf(absolute) : undefined;
    if (!bytes) return unsaved(stats);

    const hash = hashOf(bytes);
    const copy = path.join(this.#folder, hash);
    if (peek(copy)?.size === bytes.length) fs.utimesSync(copy, new Date(), new Date());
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

  #readIndex(): Map<string, [string, string]> {
    if (this.#index) return this.#index;
    const text = bytesOf(path.join(this.#folder, "index"))?.toString() ?? "";
    return new Map(Index.safeParse(parseJson(text)).data);
  }

  #absolute(file: string): string {
    return this.#workspace.root + path.sep + file;
  }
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

function unsaved(stats: fs.Stats): State {
  return { kind: "unsaved", stamp: stampOf(stats) };
}
