import type fs from "node:fs";
import path from "node:path";
import { follow, pathWithin, peek } from "../paths/follow.ts";
import { loadStart } from "../workspace/read.ts";
import { assumeUnchanged, hasSameBytes, type Index, isUntouched, parseIndex } from "./git-index.ts";

const MAX_BYTES = 256 * 1024 * 1024;

/** `same` is byte for byte. An `untouched` file is unchanged too, but git has it in another form. */
type State = "untracked" | "same" | "untouched" | "changed";

/** What git tracks in one repository. It lets git be right about files that it cannot open. */
export class Repository {
  readonly indexFile: string;
  readonly #top: string;
  readonly #index: Index;
  readonly #vouchedFor: number[] = [];

  private constructor(top: string, indexFile: string, index: Index) {
    this.#top = top;
    this.indexFile = indexFile;
    this.#index = index;
  }

  /** The repository whose `.git` is in `top`, if its index is in the workspace and can be read. */
  static open(root: string, top: string): Repository | undefined {
    // A submodule's .git is a file that names the real folder.
    const pointer = new TextDecoder().decode(load(path.join(top, ".git")));
    const file = follow(top, `${/^gitdir: (.+)/.exec(pointer)?.[1] ?? ".git"}/index`);
    if (!file || !pathWithin(root, file)?.split("/").includes(".git")) return undefined;
    const index = parseIndex(load(file));
    return index && new Repository(top, file, index);
  }

  async stateOf(absolute: string, stats: fs.Stats): Promise<State> {
    const entry = this.#index.entries.get(this.#pathOf(absolute));
    if (entry === undefined || !stats.isFile() || stats.size > MAX_BYTES) return "untracked";
    if (await hasSameBytes(this.#index, entry, absolute, stats).catch(() => false)) return "same";
    return isUntouched(this.#index, entry, stats) ? "untouched" : "changed";
  }

  tracksAnyIn(folder: string): boolean {
    return this.#entriesAt(folder).length > 0;
  }

  /** Has git take this file, or all in this folder, as unchanged without looking. */
  vouchFor(absolute: string): void {
    for (const entry of this.#entriesAt(absolute)) this.#vouchedFor.push(entry);
  }

  /** The index to show a command, if the real one will not do. */
  async indexToShow(): Promise<Uint8Array | undefined> {
    return this.#vouchedFor.length > 0 ? assumeUnchanged(this.#index, this.#vouchedFor) : undefined;
  }

  #entriesAt(absolute: string): number[] {
    const name = this.#pathOf(absolute);
    const own = this.#index.entries.get(name);
    if (own !== undefined) return [own];
    const inside: number[] = [];
    const prefix = `${name}/`;
    for (const [file, entry] of this.#index.entries)
      if (file.startsWith(prefix)) inside.push(entry);
    return inside;
  }

  #pathOf(absolute: string): string {
    return pathWithin(this.#top, absolute) ?? "";
  }
}

/** No bytes, for anything but a regular file that can be read. */
function load(file: string): Uint8Array {
  const stats = peek(file);
  try {
    if (stats?.isFile() && stats.size <= MAX_BYTES) return loadStart(file, stats.size);
  } catch {
    // Then nothing counts as tracked, and so more is hidden.
  }
  return new Uint8Array();
}
