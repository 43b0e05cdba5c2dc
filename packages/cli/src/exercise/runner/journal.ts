// What vitest has done so far, a line at a time. It is still there if vitest has to be killed.
import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";

export const JOURNAL = "journal.jsonl";

/** The global function that a hole's error is made by, in a test. It notes that it was reached. */
export const UNWRITTEN_ERROR = "unwrittenError";

const Text = z.string().optional().catch(undefined);
const Thrown = z.object({
  name: Text,
  message: z.string().catch("Something that is not an Error was thrown."),
  expected: Text,
  actual: Text,
  stacks: z.array(z.object({ file: z.string(), line: z.number() })).catch([]),
});
const Failure = Thrown.extend({ cause: Thrown.optional().catch(undefined) });
export type Failure = z.output<typeof Failure>;

const test = { file: z.string(), id: z.string() };
const Entry = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready") }),
  z.object({ type: z.literal("found"), ...test, group: Text, title: z.string() }),
  z.object({ type: z.literal("unwritten"), ...test }),
  z.object({ type: z.literal("started"), ...test }),
  z.object({ type: z.literal("ended"), ...test, state: z.string(), failure: Failure.optional() }),
  z.object({ type: z.literal("broke"), file: z.string().optional(), failure: Failure }),
]);
export type Entry = z.output<typeof Entry>;

/** For use inside vitest, which runs in the journal's folder. */
export function note(entry: { type: Entry["type"]; [field: string]: unknown }): void {
  appendFileSync(JOURNAL, `${JSON.stringify(Entry.parse(entry))}\n`);
}

export function readJournal(folder: string): Entry[] {
  // What follows the last newline is still being written.
  const lines = readFileSync(path.join(folder, JOURNAL), "utf8").split("\n").slice(0, -1);
  return lines.map((line) => Entry.parse(JSON.parse(line)));
}
