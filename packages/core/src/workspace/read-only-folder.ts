import fs from "node:fs";
import path from "node:path";
import { namesIn, pathWithin } from "../paths/follow.ts";
import { splitLines } from "../text/line-endings.ts";
import type { TextFile } from "./read.ts";
import { NO_FOLDER, type Readable, Workspace } from "./workspace.ts";

const { join, normalize, basename } = path.posix;

/**
 * A folder that the agent reads for itself, and that may be closed to the file tools. It goes
 * through a `Workspace` of its own, so links and secrets are judged as they are for any file.
 */
export class ReadOnlyFolder implements Readable {
  /** The path by which the user knows it. */
  readonly label: string;
  readonly #absolute: string;
  /** `undefined` for a folder of the user's own. */
  readonly #project: Workspace | undefined;
  /** Judges what lies outside the project. Without it, that is refused. */
  readonly #repository: Workspace | undefined;

  private constructor(
    label: string,
    absolute: string,
    project?: Workspace,
    repository?: Workspace,
  ) {
    this.label = label;
    this.#absolute = absolute;
    this.#project = project;
    this.#repository = repository;
  }

  static inside(workspace: Workspace, folder: string, repository?: Workspace): ReadOnlyFolder {
    return new ReadOnlyFolder(folder, path.join(workspace.root, folder), workspace, repository);
  }

  /**
   * A folder under `home`, which is called `label`. It is the user's own, so `read` and `folders`
   * follow a link wherever it leads. No path that a model gives can lead out of it.
   */
  static atHome(home: string, label: string, folder: string): ReadOnlyFolder {
    return new ReadOnlyFolder(join(label, folder), path.join(home, folder));
  }

  get name(): string {
    return basename(this.label);
  }

  get inProject(): string | undefined {
    return this.#project && this.label;
  }

  /** The path by which the user knows something in it. */
  labelOf(name: string): string {
    return join(this.label, name);
  }

  /** The workspace that judges its files, if the folder exists. */
  open(): Workspace | undefined {
    if (this.#project?.root === NO_FOLDER || !fs.existsSync(this.#absolute)) return undefined;
    if (this.#project) return this.#project;
    return fs.statSync(this.#absolute).isDirectory() ? new Workspace(this.#absolute) : undefined;
  }

  /** The file of this name, in any letter case, with LF line endings. `undefined` if there is none. */
  async read(name: string): Promise<TextFile | undefined> {
    const names = await this.#names();
    const isLike = (each: string): boolean => each.toLowerCase() === name.toLowerCase();
    const found = names.includes(name) ? name : names.find(isLike);
    if (!found) return undefined;
    const label = this.labelOf(found);
    const absolute = path.join(this.#absolute, found);
    const file = await (this.#project ? this.#readAt(this.#project, absolute) : readOwn(absolute));
    return { ...file, path: label, text: splitLines(file.text).join("\n") };
  }

  /** The file at a path that is written in `from`, which is itself a file that this folder gave. */
  async readNamedIn(from: TextFile, named: string): Promise<TextFile> {
    const workspace = this.#project ?? new Workspace(this.#absolute);
    const prefix = this.#project ? "" : `${this.label}/`;
    const naming = path.resolve(workspace.root, from.path.slice(prefix.length));
    // The model may have written a file of the workspace, so that file reaches no further than a tool.
    const isAbove = pathWithin(workspace.root, fs.realpathSync.native(naming)) === undefined;
    const file = await this.#readAt(workspace, path.resolve(naming, "..", named), isAbove);
    return { ...file, path: prefix + file.path, text: splitLines(file.text).join("\n") };
  }

  /** The result's path starts from `workspace`, even where it leads up into the repository. */
  async #readAt(workspace: Workspace, absolute: string, mayLeave = true): Promise<TextFile> {
    const leaves = mayLeave && pathWithin(workspace.root, absolute) === undefined;
    const judge = leaves ? (this.#repository ?? workspace) : workspace;
    const file = await judge.read(path.relative(judge.root, absolute) || ".");
    const real = path.join(judge.root, file.path);
    return { ...file, path: slashed(path.relative(workspace.root, real)) };
  }

  /** Its sub-folders, bar hidden ones. A link that is refused is listed, and fails when it is read. */
  async folders(): Promise<ReadOnlyFolder[]> {
    return (await this.#names()).flatMap((name) => {
      const absolute = path.join(this.#absolute, name);
      const isFile = fs.lstatSync(absolute, { throwIfNoEntry: false })?.isFile();
      if (isFile || name.startsWith(".")) return [];
      return new ReadOnlyFolder(this.labelOf(name), absolute, this.#project);
    });
  }

  /** The files in it and in its sub-folders, each by a path that a command can use too. */
  async files(): Promise<string[]> {
    const workspace = this.open();
    if (!workspace) return [];
    const { files } = await workspace.walk(this.inProject ?? ".");
    return this.#project ? [...files] : files.map((file) => join(slashed(workspace.root), file));
  }

  locate(asked: string): ReturnType<Readable["locate"]> {
    const wanted = normalize(slashed(asked));
    const starts = [this.label];
    if (fs.existsSync(this.#absolute) && !this.#project) {
      starts.push(normalize(slashed(fs.realpathSync.native(this.#absolute))));
    }
    const start = starts.find((each) => wanted.startsWith(`${each}/`));
    const workspace = start && this.open();
    if (!workspace) return undefined;
    return { workspace, path: join(this.inProject ?? ".", wanted.slice(start.length)) };
  }

  /** With those that a listing leaves out: people often keep these files out of git. */
  async #names(): Promise<string[]> {
    if (this.#repository && this.label !== ".") return namesIn(this.#absolute) ?? [];
    const listing = await this.open()?.list(this.inProject ?? ".");
    // Most projects have no skills, and a missing folder is no fault.
    if (!listing) return [];
    const paths = [...listing.names, ...listing.leftOut.map((entry) => entry.path)];
    return paths.map((each) => basename(each)).sort();
  }
}

/** Judged where it really is, so a link to a secret is still refused. */
function readOwn(file: string): Promise<TextFile> {
  const real = fs.realpathSync.native(file);
  return new Workspace(path.dirname(real)).read(path.basename(real));
}

function slashed(file: string): string {
  return file.replaceAll("\\", "/");
}
