// A session's file: a header, then one entry of the history a line.

import type { Message } from "@byhand/01-chat/messages.ts";
import { parseJson } from "@byhand/core";
import { z } from "zod";
import { applyEntry, callAnsweredBy, type Entry, openCalls } from "../history.ts";

/** Version 2 added two types of entry, and a reply's `writtenBy` in place of `model`. */
export const VERSION = 2;

const Call = z.object({
  id: z.string(),
  type: z.literal("function"),
  function: z.object({ name: z.string(), arguments: z.string() }),
});
const Shape = z.discriminatedUnion("role", [
  z.object({ role: z.literal("user"), content: z.string() }),
  z.object({ role: z.literal("tool"), tool_call_id: z.string(), content: z.string() }),
  z.object({
    role: z.literal("assistant"),
    content: z.union([z.string(), z.array(z.object({ type: z.string() }))]).nullish(),
    tool_calls: z.array(Call).nullish(),
  }),
]);
/** Only what we read is checked. A provider's own fields stay as they came. */
const SavedMessage = z.custom<Message>((value) => Shape.safeParse(value).success);

/** Every version's header has these, so any release can read a file's version and workspace. */
const Label = z.object({ version: z.int().positive(), workspace: z.string() });
const Header = Label.extend({
  type: z.literal("session"),
  id: z.string(),
  time: z.iso.datetime(),
  model: z.string(),
});
const SavedEntry: z.ZodType<SavedEntry> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("message"), model: z.string().optional(), message: SavedMessage }),
  z.object({ type: z.literal("call"), id: z.string() }),
  z.object({ type: z.literal("shortened"), id: z.string(), content: z.string() }),
  z.object({ type: z.literal("compacted"), messages: z.array(SavedMessage) }),
]);

export type Header = z.output<typeof Header>;
export type SavedEntry = Entry & { readonly model?: string };

export interface Session {
  readonly header: Header;
  readonly entries: SavedEntry[];
  /** How many bytes hold whole lines. Any after those are a write that never finished. */
  readonly length: number;
}

/** A crash can leave only the last line half written. A bad line anywhere else is an error. */
export function parseSession(bytes: Buffer): Session {
  const lines = linesOf(bytes);
  const header = parseHeader(lines[0] ?? "");
  const entries: SavedEntry[] = [];

  for (const [index, line] of lines.entries()) {
    if (index === 0 || line.trim() === "") continue;
    const entry = SavedEntry.safeParse(parseJson(line)).data;
    if (entry) entries.push(entry);
    else if (index < lines.length - 1) throw new Error(`line ${index + 1} is damaged.`);
    // Measured in bytes, since the write may have stopped in the middle of a character.
    else return { header, entries, length: bytes.lastIndexOf("\n") + 1 };
  }
  return { header, entries, length: bytes.length };
}

function parseHeader(line: string): Header {
  const json = parseJson(line);
  const version = Label.safeParse(json).data?.version ?? VERSION;
  if (version > VERSION) throw new Error(`it is in version ${version}, and needs a newer byhand.`);
  const header = Header.safeParse(json).data;
  if (!header) throw new Error("line 1 is damaged.");
  return header;
}

/** Checks that results follow their calls, in order. A server would refuse any other history. */
export function checkOrder(entries: readonly SavedEntry[]): void {
  const messages: Message[] = [];
  for (const entry of entries.filter((each) => each.type === "call" || each.type === "message")) {
    const id = entry.type === "call" ? entry.id : callAnsweredBy(entry.message);
    if (id !== openCalls(messages)[0]?.id) throw new Error("its calls and results do not match.");
    applyEntry(messages, entry);
  }
}

/** The workspace that a session belongs to, even if it is from a later version. */
export function workspaceOf(bytes: Buffer): string | undefined {
  return Label.safeParse(parseJson(linesOf(bytes)[0] ?? "")).data?.workspace;
}

/** A version 1 reply has no `writtenBy`. Add it, if a model other than this one wrote the reply. */
export function addAuthor(entry: SavedEntry, header: Header, model: string): Entry {
  if (entry.type !== "message" || entry.message.role !== "assistant") return entry;
  const writtenBy = entry.model ?? header.model;
  const message = { writtenBy, ...entry.message };
  return writtenBy === model ? entry : { ...entry, message };
}

/** A decoder drops the byte order mark that an editor may have added. */
function linesOf(bytes: Buffer): string[] {
  return new TextDecoder().decode(bytes).split("\n");
}
