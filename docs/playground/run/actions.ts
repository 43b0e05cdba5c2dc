// The practice model always replies in the same way. So a list of what the reader did is enough
// to make a conversation again, even one that is paused halfway through a tool call.
import { z } from "zod";

export const Action = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ask"), prompt: z.string() }),
  z.object({ type: z.literal("step") }),
  z.object({ type: z.literal("answer"), typed: z.string() }),
  z.object({ type: z.literal("edit"), name: z.string(), text: z.string() }),
  // What a run wrote, once the run itself has been dropped.
  z.object({ type: z.literal("written"), name: z.string(), text: z.string() }),
  z.object({ type: z.literal("reset_files") }),
]);
export type Action = z.output<typeof Action>;

/** Typing is an edit for each key, so only the last of a series on one file is kept. */
export function withAction(actions: readonly Action[], next: Action): Action[] {
  const last = actions.at(-1);
  const isSameFile = last?.type === "edit" && next.type === "edit" && last.name === next.name;
  return [...(isSameFile ? actions.slice(0, -1) : actions), next];
}

/** Leaves only the reader's own changes to the files. */
export function withoutRuns(actions: readonly Action[]): Action[] {
  return actions.filter(({ type }) => type === "edit" || type === "reset_files");
}

export function withoutLastRun(actions: readonly Action[]): Action[] {
  const start = actions.findLastIndex(({ type }) => type === "ask");
  return [...actions.slice(0, start), ...withoutRuns(actions.slice(start))];
}
