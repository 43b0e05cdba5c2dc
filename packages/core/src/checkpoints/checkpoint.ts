// One prompt's changes, in a folder. Its log is a header, and then one entry a line.
import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { writePrivate } from "../storage/folder.ts";
import { type LineFile, openLineFile } from "../storage/line-file.ts";
import { lockFile } from "../storage/process-lock.ts";
import { parseJson } from "../text/text.ts";
import type { Copies } from "./copies.ts";
import { Change, type Snapshot, State } from "./state.ts";

const VERSION = 1;
export const LOG = "log.jsonl";
/** The log's name once it is undone. A rename needs no room on the disk. */
const UNDONE_LOG = "undone.jsonl";
/** The snapshot from before a command, for as long as its changes are not in the log. */
export const SNAPSHOT = "before.json";
const HEARTBEAT_MS = 10;

const Header = z.object({ prompt: z.string(), conversation: z.string() });
export type Header = z.infer<typeof Header>;

const Entry = z.object({
  changes: z.array(Change).default([]),
  /** A tool that ran, and can do more than change the files that are saved. */
  ran: z.string().optional(),
});
const SavedSnapshot = z.array(z.tuple([z.string(), State]));

interface Log {
  /** Missing if the run was killed before it had changed anything. */
  readonly header?: Header;
  readonly changes: Change[];
  readonly ran: string[];
  readonly isDamaged: boolean;
}

/** Locked while it is open, so that no undo takes back a prompt that is still running. */
export class Checkpoint {
  readonly folder: string;
  readonly copies: Copies;
  readonly #log: LineFile;
  #heartbeat: NodeJS.Timeout | undefined;

  /** With a `header` it is new. */
  constructor(folder: string, copies: Copies, header?: Header) {
    this.folder = folder;
    this.copies = copies;
    const file = path.join(folder, LOG);
    const unlock = lockFile(file, "The last prompt's checkpoint");
    try {
      const first = { type: "checkpoint", version: VERSION, ...header };
      if (header) writePrivate(file, `${JSON.stringify(first)}\n`, "wx");
      else if (!fs.existsSync(file))
        throw new Error("Another process has just undone that prompt.");
      // It throws for a newer version, to which we must add nothing.
      else readLog(folder);
      // What follows the last line break is a write that never finished.
      this.#log = openLineFile(file, fs.readFileSync(file).lastIndexOf("\n") + 1, unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  get name(): string {
    return path.basename(this.folder);
  }

  /** It is on the disk when this returns. */
  add(entry: z.input<typeof Entry>): void {
    this.#log.append(JSON.stringify(entry));
  }

  read(): Log {
    return readLog(this.folder);
  }

  /** Stores a snapshot, and keeps its time up to date. After a kill, that says when it came. */
  async startCommand(signal?: AbortSignal): Promise<Snapshot> {
    const before = await this.copies.saveAll({ signal });
    // Noise that a file tool has written stays covered.
    for (const { path: written, after } of this.read().changes) {
      if (after.kind !== "file" || before.get(written)?.kind === "file") continue;
      const state = this.copies.save(written);
      if (state.kind === "file") before.set(written, state);
    }
    const file = path.join(this.folder, SNAPSHOT);
    writePrivate(file, JSON.stringify([...before]));
    const beat = (): void => fs.utimes(file, new Date(), new Date(), () => {});
    this.#heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
    return before;
  }

  /** Logs what `compare` finds. If that fails, the command stays unfinished. */
  async endCommand(compare: () => Promise<Change[]>): Promise<void> {
    const changes = await compare().finally(() => clearInterval(this.#heartbeat));
    if (changes.length > 0) this.add({ changes });
    fs.rmSync(path.join(this.folder, SNAPSHOT), { force: true });
  }

  /** A command whose changes were never logged, and the last moment at which it may have run. */
  unfinishedCommand(): { readonly before: Snapshot; readonly until: number } | undefined {
    const file = path.join(this.folder, SNAPSHOT);
    if (!fs.existsSync(file)) return undefined;
    const saved = SavedSnapshot.safeParse(parseJson(fs.readFileSync(file, "utf8"))).data;
    if (saved) return { before: new Map(saved), until: fs.statSync(file).mtimeMs + HEARTBEAT_MS };
    // A snapshot that is only half written is from a command that never started.
    fs.rmSync(file);
    return undefined;
  }

  markUndone(): void {
    fs.renameSync(path.join(this.folder, LOG), path.join(this.folder, UNDONE_LOG));
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#log.close();
  }
}

export function readLog(folder: string): Log {
  const [first, ...rest] = fs
    .readFileSync(path.join(folder, LOG), "utf8")
    .split("\n")
    .slice(0, -1)
    .map(parseJson);
  const version = z.object({ version: z.int() }).safeParse(first).data?.version ?? VERSION;
  if (version > VERSION) {
    throw new Error(
      `The checkpoint in ${folder} is in version ${version}, and needs a newer byhand.`,
    );
  }
  const entries = rest.flatMap((line) => Entry.safeParse(line).data ?? []);
  return {
    header: Header.safeParse(first).data,
    changes: entries.flatMap(({ changes }) => changes),
    ran: [...new Set(entries.flatMap(({ ran }) => ran ?? []))],
    isDamaged: entries.length < rest.length,
  };
}
