// What measure.ts saves, and published.ts prints.
import { z } from "zod";

/** The free agent's step cap. A fix takes it four calls and an answer. */
export const MAX_STEPS = 6;

/** `typed` is the workflow's first try, with a typed answer in place of the code block. */
export const Way = z.enum(["agent", "workflow", "typed"]);
export type Way = z.infer<typeof Way>;

const Run = z.object({
  bug: z.string(),
  fixed: z.boolean(),
  ending: z.string(),
  steps: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  seconds: z.number(),
  /** Each call and each reply, in order. */
  log: z.array(z.string()),
});
export type Run = z.infer<typeof Run>;

export const Results = z.object({
  version: z.literal(1),
  date: z.string(),
  model: z.string(),
  cores: z.number(),
  runs: z.array(Run),
});
export type Results = z.infer<typeof Results>;
