// A session's file: a header, then one entry of the history a line.

import type { Message } from "@byhand/01-chat/messages.ts";
import { parseJson } from "@byhand/core";
import { z } from "zod";
import type { Entry } from "../history.ts";

/** Version 2 added `shortened`, `compacted` and a reply's `writtenBy`; 3, `dropped`; 4, `paused`. */
export const VERSION = 4;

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
  /** How many entries, from the first, were written in version 1 or 2. */
  olderEntries: z.int().optional(),
});
const SavedEntry: z.ZodType<SavedEntry> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("message"), model: z.string().optional(), message: SavedMessage }),
  z.object({ type: z.literal("call"), id: z.string() }),
  z.object({ type: z.literal("shortened"), id: z.string(), content: z.string() }),
  z.object({ type: z.literal("dropped") }),
  z.object({ type: z.literal("compacted"), messages: z.array(SavedMessage) }),
  z.object({ type: z.literal("paused"), state: z.unknown() }),
]);

export type Header = z.output<typeof Header>;
export type SavedEntry = Entry & { readonly model?: string };

export interface Session {
  readonly header: Header;
  readonly entries: SavedEntry[];
  /** The numbers of the lines that could not be read. */
  readonly damaged: number[];
  /** How many bytes hold whole lines. Any after those are a write that never finished. */
  readonly length: number;
  /** What the user should be told, if anything was lost. */
  readonly loss?: string;
}

/** Gives all that can be read. A bad last line is a write that never finished, and not damage. */
export function parseSession(bytes: Buffer): Session {
  const lines = linesOf(bytes);
  const header = parseHeader(lines[0] ?? "");
  const entries: SavedEntry[] = [];
  const damaged: number[] = [];

  for (const [index, line] of lines.entries()) {
    if (index === 0 || line.trim() === "") continue;
    const found = entriesIn(line);
    if (found.length === 0 && index === lines.length - 1) {
      // Measured in bytes, since the write may have stopped in the middle of a character.
      return { header, entries, damaged, length: bytes.lastIndexOf("\n") + 1 };
    }
    if (found.length === 0 || line.includes("\0")) damaged.push(index + 1);
    entries.push(...found);
  }
  return { header, entries, damaged, length: bytes.length };
}

/** One, or none. But a power cut can leave NUL bytes over a line break, with entries either side. */
function entriesIn(line: string): SavedEntry[] {
  return line.split(/\0+/).flatMap((text) => SavedEntry.safeParse(parseJson(text)).data ?? []);
}

function parseHeader(line: string): Header {
  const json = parseJson(line);
  const version = Label.safeParse(json).data?.version ?? VERSION;
  if (version > VERSION) throw new Error(`it is in version ${version}, and needs a newer byhand.`);
  const header = Header.safeParse(json).data;
  if (!header) throw new Error("line 1 is damaged.");
  return header;
}

/** The workspace that a session belongs to, even if it is from a later version. */
export function workspaceOf(bytes: Buffer): string | undefined {
  return Label.safeParse(parseJson(linesOf(bytes)[0] ?? "")).data?.workspace;
}

/** A decoder drops the byte order mark that an editor may have added. */
function linesOf(bytes: Buffer): string[] {
  return new TextDecoder().decode(bytes).split("\n");
}
