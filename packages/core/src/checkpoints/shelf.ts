import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { namesIn, peek } from "../paths/follow.ts";
import { makePrivateFolder, writePrivate } from "../storage/folder.ts";
import { parseJson } from "../text/text.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { Checkpoint, type Header, LOG, readLog, SNAPSHOT } from "./checkpoint.ts";
import { Copies } from "./copies.ts";
import { hashOf } from "./state.ts";

const MOST_CHECKPOINTS = 50;
const LONGEST_IDLE_MS = 30 * 86_400_000;

/** What a conversation has yet to be told of an undo. */
const Note = z.object({ prompt: z.string(), restored: z.array(z.string()) });
type Note = z.infer<typeof Note>;

/** One workspace's checkpoints, in numbered folders. Nothing is stored until one is made. */
export class Shelf {
  readonly #workspace: Workspace;
  readonly #folder: string;

  constructor(home: string, workspace: Workspace) {
    this.#workspace = workspace;
    this.#folder = path.join(home, "checkpoints", hashOf(workspace.root).slice(0, 16));
  }

  /** The names of those that are not undone, newest first. */
  list(): string[] {
    return this.#all().filter((name) => fs.existsSync(path.join(this.#folder, name, LOG)));
  }

  /** Those with a command that was killed, or that is still running. */
  unfinished(): string[] {
    return this.list().filter((name) => fs.existsSync(path.join(this.#folder, name, SNAPSHOT)));
  }

  open(name: string, header?: Header): Checkpoint {
    return new Checkpoint(path.join(this.#folder, name), this.#copies(), header);
  }

  /** The newest in which a call ran. A write that failed before it began leaves an empty one. */
  openLast(): Checkpoint | undefined {
    for (const name of this.list()) {
      const checkpoint = this.open(name);
      const { changes, ran, isDamaged } = checkpoint.read();
      if (changes.length > 0 || ran.length > 0 || isDamaged) return checkpoint;
      checkpoint.close();
    }
    return undefined;
  }

  create(header: Header): Checkpoint {
    makePrivateFolder(this.#folder);
    this.#prune();
    // `mkdir` gives a path only if it made the folder, so two runs cannot take the same number.
    const isOurs = (number: number): unknown =>
      fs.mkdirSync(path.join(this.#folder, String(number)), { recursive: true, mode: 0o700 });
    let number = Number(this.#all()[0] ?? 0) + 1;
    while (!isOurs(number)) number++;
    return this.open(String(number), header);
  }

  leaveNote(conversation: string, note: Note): void {
    writePrivate(this.#notesOf(conversation), `\n${JSON.stringify(note)}`, "a");
  }

  /** Each note is given only once. */
  takeNotes(conversation: string): Note[] {
    const file = this.#notesOf(conversation);
    if (!fs.existsSync(file)) return [];
    const lines = fs.readFileSync(file, "utf8").split("\n");
    fs.rmSync(file);
    return lines.flatMap((line) => Note.safeParse(parseJson(line)).data ?? []);
  }

  #copies(): Copies {
    return new Copies(this.#workspace, path.join(this.#folder, "copies"));
  }

  #notesOf(conversation: string): string {
    return path.join(this.#folder, `${hashOf(conversation).slice(0, 16)}.notes`);
  }

  #all(): string[] {
    const names = namesIn(this.#folder)?.filter((name) => /^\d+$/.test(name)) ?? [];
    return names.sort((a, b) => Number(b) - Number(a));
  }

  /** A workspace keeps its last 50 checkpoints, and loses them all after 30 days with no new one. */
  #prune(): void {
    const remove = (folder: string): void => fs.rmSync(folder, { recursive: true, force: true });
    const shelves = path.dirname(this.#folder);
    for (const shelf of fs.readdirSync(shelves).map((name) => path.join(shelves, name))) {
      const isIdle = (peek(shelf)?.mtimeMs ?? Infinity) < Date.now() - LONGEST_IDLE_MS;
      if (isIdle && shelf !== this.#folder) remove(shelf);
    }
    for (const name of this.#all().slice(MOST_CHECKPOINTS - 1)) {
      remove(path.join(this.#folder, name));
    }

    // A command that has not ended may yet need any copy.
    if (this.unfinished().length > 0) return;
    try {
      this.#copies().sweep(() =>
        this.list().flatMap((name) => readLog(path.join(this.#folder, name)).changes),
      );
    } catch {
      // So may a checkpoint that we cannot read.
    }
  }
}
