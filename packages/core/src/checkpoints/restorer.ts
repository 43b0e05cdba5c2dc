// The only code that changes the workspace in an undo.
import fs from "node:fs";
import path from "node:path";
import { peek } from "../paths/follow.ts";
import { messageOf } from "../shared/errors.ts";
import type { Undone } from "../shared/events.ts";
import { makePrivateFolder } from "../storage/folder.ts";
import { copyAttributes, store } from "../workspace/store.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { hashOf, NONE, parentsOf, type State } from "./state.ts";

const DISK_IS_FULL = ["ENOSPC", "EDQUOT", "EFBIG"];

/** Puts paths back for one undo, and notes how that went. */
export class Restorer {
  readonly #checkpoint: Checkpoint;
  /** Where this undo keeps files, under names that a person can find. */
  readonly #folder: string;
  readonly #restored: string[] = [];
  readonly #left: Undone["left"] = [];
  #replaced: string | undefined;

  constructor(checkpoint: Checkpoint) {
    this.#checkpoint = checkpoint;
    // An undo that was killed has left a folder of its own.
    const folderOf = (number: number): string => path.join(checkpoint.folder, `undo-${number}`);
    let number = 1;
    while (fs.existsSync(folderOf(number))) number++;
    this.#folder = folderOf(number);
  }

  get report(): Pick<Undone, "restored" | "left" | "replaced"> {
    return { restored: this.#restored.toSorted(), left: this.#left, replaced: this.#replaced };
  }

  /** Keeps what is there `now`, and puts `target` in its place. Only a full disk makes it throw. */
  async put(file: string, now: State, target: State): Promise<void> {
    try {
      if (now.kind === "unsaved") throw new Error("what is there now cannot be saved");
      if (this.#keep("replaced", file, now)) this.#replaced = path.join(this.#folder, "replaced");
      await this.#inFolderOf(file, () => this.#replace(file, now, target));
      const isFolder = (target.kind === "none" ? now : target).kind === "folder";
      this.#restored.push(isFolder ? `${file}/` : file);
    } catch (error) {
      const code = error instanceof Error && "code" in error ? String(error.code) : "";
      if (DISK_IS_FULL.includes(code)) throw error;
      // A new folder stays if something else has been put in it.
      if (target.kind === "none" && code === "ENOTEMPTY") return;
      this.leave(file, messageOf(error), target);
    }
  }

  /** Notes that a path is not as it was, and keeps its `old` bytes for the user. */
  leave(file: string, why: string, old: State = NONE): void {
    this.#left.push({ path: file, why, copy: this.#keep("old", file, old) });
  }

  #keep(kind: string, file: string, state: State): string | undefined {
    const bytes = state.kind === "file" && this.#checkpoint.copies.read(state.hash);
    if (!bytes) return undefined;
    const copy = path.join(this.#folder, kind, file);
    makePrivateFolder(path.dirname(copy));
    fs.writeFileSync(copy, bytes, { mode: 0o600 });
    return copy;
  }

  /** Makes the file's folder if need be, and opens a read-only one for as long as `work` takes. */
  async #inFolderOf(file: string, work: () => Promise<void>): Promise<void> {
    const { copies } = this.#checkpoint;
    // A link there could lead out of the workspace.
    const blocked = parentsOf(file).find(
      (parent) => peek(copies.absolute(parent))?.isDirectory() === false,
    );
    if (blocked) throw new Error(`${blocked} is no longer a folder`);

    const folder = path.dirname(copies.absolute(file));
    fs.mkdirSync(folder, { recursive: true });
    const { mode } = fs.statSync(folder);
    if (mode & 0o200) return work();
    fs.chmodSync(folder, mode | 0o200);
    await work().finally(() => fs.chmodSync(folder, mode));
  }

  /** Whenever a kill comes, the path has a state from which the next undo can go on. */
  async #replace(file: string, now: State, target: State): Promise<void> {
    const absolute = this.#checkpoint.copies.absolute(file);
    // rmdir refuses a folder that has anything in it.
    const remove = now.kind === "folder" ? fs.rmdirSync : fs.unlinkSync;
    if (target.kind === "none") return remove(absolute);
    if (now.kind === "folder" && target.kind === "folder") return setMode(absolute, target);

    // Always the same name, so that the next undo clears away what a kill left.
    const draft = path.join(path.dirname(absolute), `.byhand-undo-${hashOf(file).slice(0, 8)}`);
    const clear = (): void => fs.rmSync(draft, { recursive: true, force: true });
    clear();
    try {
      this.#make(draft, target);
      if (now.kind === "file" && target.kind === "file") {
        if (!(await copyAttributes(absolute, draft)))
          return await this.#rewrite(absolute, draft, target);
      }
      setMode(draft, target);
      // A rename cannot swap a folder and a file. So for a moment there is nothing, as the log says.
      if (now.kind !== "none" && (now.kind === "folder" || target.kind === "folder")) {
        this.#checkpoint.add({ changes: [{ path: file, before: target, after: NONE }] });
        remove(absolute);
      }
      fs.renameSync(draft, absolute);
    } finally {
      clear();
    }
  }

  #make(draft: string, state: State): void {
    if (state.kind === "folder") fs.mkdirSync(draft);
    if (state.kind === "link") fs.symlinkSync(state.target, draft);
    if (state.kind !== "file") return;
    const bytes = this.#checkpoint.copies.read(state.hash);
    if (!bytes) throw new Error("its copy is missing or damaged");
    fs.writeFileSync(draft, bytes, { flag: "wx", mode: 0o600, flush: true });
  }

  /** For a file whose owner or access list a new one could not have, as on Windows. */
  async #rewrite(absolute: string, draft: string, target: State): Promise<void> {
    const { mode } = fs.statSync(absolute);
    if (!(mode & 0o200)) fs.chmodSync(absolute, mode | 0o200);
    const saved = fs.readFileSync(absolute);
    await store(absolute, fs.readFileSync(draft), { saved, home: this.#folder });
    setMode(absolute, target);
  }
}

function setMode(file: string, state: State): void {
  const mode = "mode" in state ? state.mode : undefined;
  // Only its owner may change a file's mode, even to the one that it has.
  if (mode !== undefined && mode !== (fs.statSync(file).mode & 0o7777)) fs.chmodSync(file, mode);
}
