import fs from "node:fs";
import path from "node:path";
import { splitLines } from "../text/line-endings.ts";
import type { TextFile } from "./read.ts";
import { NO_FOLDER, Workspace } from "./workspace.ts";

const { join, normalize, basename, relative } = path.posix;

/**
 * A folder that the agent reads for itself, and that may be closed to the file tools. It goes
 * through a `Workspace` of its own, so links and secrets are judged as they are for any file.
 */
export class ReadOnlyFolder {
  /** The path by which the user and the model know it. */
  readonly label: string;
  readonly #path: string;
  /** Gives `undefined` if there is no folder. It is called late, because it can throw. */
  readonly #open: () => Workspace | undefined;

  private constructor(label: string, inner: string, open: () => Workspace | undefined) {
    this.label = label;
    this.#path = inner;
    this.#open = open;
  }

  static inside(workspace: Workspace, folder: string): ReadOnlyFolder {
    return new ReadOnlyFolder(folder, folder, () =>
      workspace.root === NO_FOLDER ? undefined : workspace,
    );
  }

  /** A folder under `home`. No path or link can lead out of it, not even to the rest of `home`. */
  static atHome(home: string, folder: string): ReadOnlyFolder {
    const root = path.join(home, folder);
    return new ReadOnlyFolder(join("BYHAND_HOME", folder), ".", () =>
      fs.existsSync(root) ? new Workspace(root) : undefined,
    );
  }

  get name(): string {
    return basename(this.label);
  }

  /** The path by which the user and the model know something in it. */
  labelOf(name: string): string {
    return join(this.label, name);
  }

  /** The file of this name, in any letter case, with LF line endings. `undefined` if there is none. */
  async read(name: string): Promise<TextFile | undefined> {
    const names = await this.#names();
    const isLike = (each: string): boolean => each.toLowerCase() === name.toLowerCase();
    const found = names.includes(name) ? name : names.find(isLike);
    const file = found && (await this.#open()?.read(join(this.#path, found)));
    if (!file) return undefined;
    return { ...file, path: this.labelOf(found), text: splitLines(file.text).join("\n") };
  }

  /** Its sub-folders, bar hidden ones. A link that is refused is listed, and fails when it is read. */
  async folders(): Promise<ReadOnlyFolder[]> {
    const workspace = this.#open();
    const isFolder = (name: string): boolean => {
      const absolute = path.join(workspace?.root ?? "", this.#path, name);
      return !fs.lstatSync(absolute, { throwIfNoEntry: false })?.isFile();
    };
    return (await this.#names())
      .filter((name) => !name.startsWith(".") && isFolder(name))
      .map((name) => new ReadOnlyFolder(this.labelOf(name), join(this.#path, name), this.#open));
  }

  /** The files in it and in its sub-folders, each by a path that starts with `label`. */
  async files(): Promise<string[]> {
    const walk = await this.#open()?.walk(this.#path);
    return walk?.files.map((file) => this.labelOf(relative(walk.path, file))) ?? [];
  }

  /** For a path that starts with `label`: where a tool that only reads can find that file. */
  locate(asked: string): { readonly workspace: Workspace; readonly path: string } | undefined {
    const wanted = normalize(asked.replaceAll("\\", "/"));
    const workspace = wanted.startsWith(`${this.label}/`) ? this.#open() : undefined;
    return workspace && { workspace, path: join(this.#path, wanted.slice(this.label.length)) };
  }

  /** With those that a listing leaves out: people often keep these files out of git. */
  async #names(): Promise<string[]> {
    const workspace = this.#open();
    // Most projects have no skills, and a missing folder is no fault.
    if (!workspace || !fs.existsSync(path.join(workspace.root, this.#path))) return [];
    const { names, leftOut } = await workspace.list(this.#path);
    return [...names, ...leftOut.map((entry) => entry.path)].map((each) => basename(each)).sort();
  }
}
