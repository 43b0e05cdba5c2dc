// An optimistic lock: a write is refused unless the file is still as the model last saw it.

import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import type { Call, Tool } from "@byhand/04-four-tools/tool.ts";
import { type Fingerprint, splitLines, ToolError, type Workspace } from "@byhand/core";
import { becomeOnlyWriter } from "@byhand/core/storage";
import { z } from "zod";
import { callsThatWorked } from "./compaction/methods.ts";

export interface Lock {
  readonly workspace: Workspace;
  readonly messages: readonly Message[];
  /** By each file's real path. */
  readonly files: Map<string, Seen>;
}

/** A call's arguments, and for a read its result. Not its id, which a server may use again. */
const Step = z.object({ json: z.string(), result: z.string().optional() });
type Step = z.infer<typeof Step>;

/** What the model knows of one file. */
export const Seen = z.object({
  hash: z.string().optional(),
  /** The calls that read it, or the one that wrote it all. */
  reads: z.array(Step),
  /** Each edit since. */
  edits: z.array(Step),
  /** Its text before the model first changed it, or "" if the model wrote it all. */
  original: z.string().optional(),
});
type Seen = z.infer<typeof Seen>;

/** A call's file, as it was just before the call ran. */
export interface HeldFile extends Fingerprint {
  /** Lets other runs write to it again. */
  readonly release?: () => void;
}

type Input = Readonly<Record<string, unknown>>;

export function createLock(workspace: Workspace, messages: readonly Message[]): Lock {
  return { workspace, messages, files: new Map() };
}

/** Throws if the call would write to a file that the model does not know as it is now. */
export async function checkLock(lock: Lock, tool: Tool, input: Input): Promise<void> {
  if (!isWriter(tool)) return;
  const { path, hash } = await lock.workspace.fingerprint(String(input.path));
  // A file that does not exist yet can be written unread: there is nothing to overwrite.
  if (hash === undefined) return;
  const seen = lock.files.get(path);
  if (!seen) throw conflict(`${path} has not been read yet`);
  if (seen.hash !== hash) throw conflict(`${path} has changed since you read it`);
  const isKept = (step: Step): boolean => isInView(step, lock.messages);
  const removed = `What you saw of ${path} has been removed to save room`;
  if (!seen.reads.some(isKept)) throw conflict(removed);

  seen.original ??= (await lock.workspace.read(path)).text;
  // An edit keeps the lines that the model has not seen. An overwrite would lose them.
  if (tool.name !== "write_file") return;
  if (!seen.edits.every(isKept)) throw conflict(removed);
  const results = seen.reads.filter(isKept).flatMap(({ result }) => result ?? []);
  const line = firstUnseenLine(seen.original, results, lock.messages);
  if (line) throw conflict(`You had not seen line ${line} of ${path} when you made this call`);
}

/** Takes hold of the file that the call reads or writes, if there is one. */
export async function holdFile(
  lock: Lock,
  tool: Tool,
  input: Input,
): Promise<HeldFile | undefined> {
  if (!isReader(tool) && !isWriter(tool)) return undefined;
  // Hashed before a read, so that a change made during the read causes a conflict later.
  const hashing = lock.workspace.fingerprint(String(input.path));
  // A file that cannot be hashed cannot be written either, so its read need not be noted.
  if (isReader(tool)) return hashing.catch(() => undefined);
  const file = await hashing;
  // Otherwise two runs could both find it unchanged, and the later write would undo the earlier.
  return { ...file, release: await becomeOnlyWriter(lock.workspace.root, file.path) };
}

/** After a call that worked, notes what the model now knows of the file. */
export async function updateLock(
  lock: Lock,
  tool: Tool,
  file: HeldFile,
  call: Call,
  result: string,
): Promise<void> {
  const { path } = file;
  const seen = lock.files.get(path);
  const json = call.function.arguments;
  if (isReader(tool)) {
    // What was read before someone else changed the file is not the file.
    const earlier = seen && seen.hash === file.hash ? seen.reads : [];
    lock.files.set(path, { hash: file.hash, reads: [...earlier, { json, result }], edits: [] });
    return;
  }
  // The model knows what it wrote, so it need not read the file again.
  const { hash } = await lock.workspace.fingerprint(path);
  const wroteAll = !seen || file.hash === undefined || tool.name === "write_file";
  if (wroteAll) lock.files.set(path, { hash, reads: [{ json }], edits: [], original: "" });
  else lock.files.set(path, { ...seen, hash, edits: [...seen.edits, { json }] });
}

/** A result counts only beside its own call, since two files can hold the same text. */
function isInView({ json, result }: Step, messages: readonly Message[]): boolean {
  return callsThatWorked(messages).some(
    (call) => call.json === json && (result === undefined || call.result === result),
  );
}

function isReader({ name, needs }: Tool): boolean {
  return name === "read_file" && needs.includes("read");
}

/** The lock covers every tool that needs to write and takes a `path`. */
function isWriter({ needs, input }: Tool): boolean {
  return needs.includes("write") && "path" in input.shape;
}

/** The number of the first line of `text` that none of these results has shown the model. */
function firstUnseenLine(
  text: string,
  reads: readonly string[],
  messages: readonly Message[],
): number | undefined {
  // Results that come after the latest reply were not there when the model wrote it.
  const latestReply = messages.findLastIndex(({ role }) => role === "assistant");
  const sent = new Set(messages.slice(0, latestReply).map(textOf));
  const shown = new Set(reads.filter((read) => sent.has(read)).flatMap((read) => read.split("\n")));
  const index = splitLines(text).findIndex((line, at) => !shown.has(`${at + 1}| ${line}`));
  return index === -1 ? undefined : index + 1;
}

function conflict(cause: string): ToolError {
  const cure = "Read it, then try again. If you cannot, tell the user.";
  return new ToolError("CONFLICT", `${cause}. Nothing was written. ${cure}`);
}
