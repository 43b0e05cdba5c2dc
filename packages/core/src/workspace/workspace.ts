import { Boundary, type Place } from "../paths/boundary.ts";
import { pathWithin } from "../paths/follow.ts";
import type { PrivacyOptions } from "../privacy/privacy.ts";
import { findPrivatePlaces, type PrivatePlace } from "../privacy/private-places.ts";
import { hideSecrets } from "../privacy/secrets.ts";
import { type Query, type Search, searchFiles } from "../search/search.ts";
import { type Listing, listEntries, type Walk, walkFiles } from "../search/walk.ts";
import { ToolError } from "../shared/errors.ts";
import { quote } from "../text/text.ts";
import { refuseDecoration } from "./decoration.ts";
import { noCopy, notFound, toToolError } from "./failures.ts";
import { chooseLimits, type Limits } from "./limits.ts";
import { type Fingerprint, hashOf, readText, type TextFile } from "./read.ts";
import { openRoot, repositoryTop } from "./root.ts";
import { store } from "./store.ts";
import { type Change, planWrite, type WriteOptions, type Written } from "./write.ts";

export interface WorkspaceOptions extends Partial<Limits>, PrivacyOptions {
  /** Is handed a file's bytes just before they are replaced. If it throws, they are not. */
  readonly beforeOverwrite?: (path: string, bytes: Uint8Array) => void;
  /** The agent's own folder. A write that cannot be atomic keeps the old file there until it ends. */
  readonly home?: string;
  /** Is told of each write just before it is made. If it throws, the write is not made. */
  readonly beforeWrite?: (path: string, bytes: Uint8Array) => void;
}

/** The `root` of a workspace with no folder. A real root is absolute, so it is never this. */
export const NO_FOLDER = "(none)";

const RECENT_FILES = 20;

/** A folder that may be read although it is private, or outside the workspace. */
export interface Readable {
  /** Its path in the workspace, if it belongs to the project. */
  readonly inProject: string | undefined;
  open(): Workspace | undefined;
  /** Where the file at this path is, if it is in the folder. */
  locate(path: string): { readonly workspace: Workspace; readonly path: string } | undefined;
}

/** The one way for a tool to reach files. Every method fails with a `ToolError`. */
export class Workspace {
  /** The real path of the folder. Paths in results are relative to it. */
  readonly root: string;
  readonly limits: Limits;
  readonly #options: WorkspaceOptions;
  /** The paths of the last few files that were read. */
  #recent = new Set<string>();
  #readable: readonly Readable[] = [];

  /** With a `root` of `null` there are limits but no folder, and every path is refused. */
  constructor(root: string | null, options: WorkspaceOptions = {}) {
    this.root = root === null ? NO_FOLDER : openRoot(root, options.privatePaths ?? []);
    this.limits = chooseLimits(options);
    this.#options = options;
  }

  /** The same workspace, for a call that may return fewer bytes than usual. */
  withOutputLimit(maxToolOutput: number): Workspace {
    return maxToolOutput === this.limits.maxToolOutput ? this : this.#copy({ maxToolOutput });
  }

  /** The same workspace, with more hidden files open. Secrets and `.git` stay private. */
  including(globs: readonly string[]): Workspace {
    return this.#copy({ include: [...(this.#options.include ?? []), ...globs] });
  }

  /** The same workspace, in which `read` and commands can also read these folders. */
  alsoReading(folders: readonly Readable[]): Workspace {
    const copy = this.#copy({});
    copy.#readable = folders;
    return copy;
  }

  /** The same workspace, which tells `beforeWrite` of each write just before it is made. */
  watchedBy(beforeWrite: WorkspaceOptions["beforeWrite"]): Workspace {
    return this.#copy({ beforeWrite });
  }

  /** @internal What decides, as of now, which paths may be used. */
  boundary(): Boundary {
    return new Boundary(this.root, this.#options);
  }

  /** The whole repository, if this is a sub-folder of one. It is for instructions, not for tools. */
  repository(): Workspace | undefined {
    const top = this.root === NO_FOLDER ? undefined : repositoryTop(this.root);
    if (!top || top === this.root) return undefined;
    try {
      return new Workspace(top, { ...this.#options, include: [] });
    } catch {
      // Its top is a private folder.
      return undefined;
    }
  }

  #copy(changes: WorkspaceOptions): Workspace {
    const root = this.root === NO_FOLDER ? null : this.root;
    const copy = new Workspace(root, { ...this.#options, ...this.limits, ...changes });
    copy.#recent = this.#recent;
    copy.#readable = this.#readable;
    return copy;
  }

  /** A text file with its secrets hidden. At most `maxBytes` and `maxFileSize` are loaded. */
  async read(path: string, maxBytes = this.limits.maxFileSize): Promise<TextFile> {
    const elsewhere = this.#elsewhere(path);
    if (elsewhere) return { ...(await elsewhere.workspace.read(elsewhere.path, maxBytes)), path };

    return this.#atExisting(path, async (place) => {
      refuseFolder(place);
      if (!(maxBytes >= 0)) throw new ToolError("INVALID_PARAM", "maxBytes must be 0 or more.");
      const file = await readText(place, Math.min(Math.floor(maxBytes), this.limits.maxFileSize));
      if (!file) {
        throw new ToolError("BINARY_FILE", `${quote(place.path)} holds binary data, not text.`);
      }
      this.#noteRead(place.path);
      return { ...file, text: hideSecrets(file.text, file) };
    });
  }

  /** The names in one folder. */
  list(path: string): Promise<Listing> {
    return this.#atExisting(path, (place, boundary) => {
      refuseFile(place);
      return listEntries(boundary, place);
    });
  }

  /** The files in a folder and all its sub-folders, up to `maxFiles`. */
  walk(path: string, signal?: AbortSignal): Promise<Walk> {
    return this.#atExisting(path, (place, boundary) => {
      refuseFile(place);
      return walkFiles(boundary, place, this.limits.maxFiles, signal);
    });
  }

  /** The files and folders that a sandbox must protect. Visits up to 10 × `maxFiles` names. */
  privatePlaces(signal?: AbortSignal): Promise<PrivatePlace[]> {
    return this.#at(".", async (_, boundary) => {
      const opened = this.including(this.#readable.flatMap((folder) => folder.inProject ?? []));
      const readable = new Boundary(this.root, opened.#options);
      const places = await findPrivatePlaces(boundary, readable, this.limits.maxFiles * 10, signal);
      for (const folder of this.#outside()) {
        const top = { absolute: folder.root, kind: "outside" } as const;
        const all = [top, ...(await folder.privatePlaces(signal))];
        // Nothing there can be renamed, so no parent needs pinning.
        places.push(...all.map((place) => ({ ...place, canMove: true })));
      }
      return places;
    });
  }

  /** The lines that hold a text or match a query, in one file or under a folder. */
  search(wanted: string | Query, path: string, signal?: AbortSignal): Promise<Search> {
    const query = typeof wanted === "string" ? { pattern: wanted } : wanted;
    return this.#atExisting(path, (place, boundary) =>
      searchFiles(boundary, place, query, this.limits, signal),
    );
  }

  /** A hash of a file's bytes, to detect changes later. A modification time can miss some. */
  fingerprint(path: string): Promise<Fingerprint> {
    return this.#at(path, async (place) => {
      return { path: place.path, hash: hashOf(place, this.limits.maxFileSize) };
    });
  }

  /** Creates a file and its folders, or replaces a file's text and keeps all else about it. */
  write(path: string, text: string, options: WriteOptions = {}): Promise<Written> {
    return this.#at(path, async (place) => {
      const { bytes, saved } = await this.#plan(place, path, text, options);
      try {
        if (saved) this.#options.beforeOverwrite?.(place.path, saved);
      } catch (thrown) {
        throw noCopy(place, thrown);
      }
      this.#options.beforeWrite?.(place.path, bytes);
      await store(place.absolute, bytes, { saved, home: this.#options.home });
      return { path: place.path, created: !saved, bytes: bytes.length };
    });
  }

  /** What `write` would do, and it fails where `write` would. Nothing on disk changes. */
  preview(path: string, text: string, options: WriteOptions = {}): Promise<Change> {
    return this.#at(path, async (place) => {
      const { before, after } = await this.#plan(place, path, text, options);
      return { path: place.path, before, after };
    });
  }

  async #plan(
    place: Place,
    asked: string,
    text: string,
    options: WriteOptions,
  ): ReturnType<typeof planWrite> {
    refuseFolder(place);
    if ((this.#elsewhere(asked)?.workspace.root ?? this.root) !== this.root) {
      throw new ToolError("ACCESS_DENIED", `${quote(asked)} can only be read.`);
    }
    if (/[\\/]$/.test(asked)) {
      throw new ToolError("INVALID_PARAM", "The path ends in a slash. Give the name of a file.");
    }
    const plan = await planWrite(place, text, this.limits.maxFileSize, options);
    await refuseDecoration(plan, () => this.#recentTexts());
    return plan;
  }

  #elsewhere(path: string): ReturnType<Readable["locate"]> {
    return this.#readable.flatMap((folder) => folder.locate(path) ?? [])[0];
  }

  /** The readable folders that lie apart from this one, and in no other. */
  #outside(): Workspace[] {
    const own = this.#readable.flatMap((folder) => (folder.inProject ? [] : (folder.open() ?? [])));
    const apart: Workspace[] = [];
    for (const folder of own.sort((a, b) => a.root.length - b.root.length)) {
      const overlaps = ({ root }: Workspace): boolean =>
        (pathWithin(root, folder.root) ?? pathWithin(folder.root, root)) !== undefined;
      if (![this, ...apart].some(overlaps)) apart.push(folder);
    }
    return apart;
  }

  #noteRead(path: string): void {
    this.#recent.delete(path);
    this.#recent.add(path);
    for (const old of [...this.#recent].slice(0, -RECENT_FILES)) this.#recent.delete(old);
  }

  async #recentTexts(): Promise<string[]> {
    const reads = await Promise.allSettled([...this.#recent].map((path) => this.read(path)));
    return reads.flatMap((read) => (read.status === "fulfilled" ? read.value.text : []));
  }

  async #at<T>(path: string, action: Action<T>): Promise<T> {
    if (this.root === NO_FOLDER) {
      throw new ToolError("ACCESS_DENIED", "There is no workspace, so no file can be reached.");
    }
    try {
      const boundary = this.boundary();
      return await action(boundary.locate(path), boundary);
    } catch (thrown) {
      throw toToolError(thrown);
    }
  }

  #atExisting<T>(path: string, action: Action<T>): Promise<T> {
    return this.#at(path, async (place, boundary) => {
      if (!place.stats) throw await notFound(boundary, place);
      return action(place, boundary);
    });
  }
}

type Action<T> = (place: Place, boundary: Boundary) => Promise<T>;

function refuseFolder({ path, stats }: Place): void {
  if (!stats?.isDirectory()) return;
  throw new ToolError("IS_DIRECTORY", `${quote(path)} is a folder. List it, or name a file in it.`);
}

function refuseFile({ path, stats }: Place): void {
  if (!stats?.isFile()) return;
  throw new ToolError("NOT_A_DIRECTORY", `${quote(path)} is a file. Read it, or name its folder.`);
}
