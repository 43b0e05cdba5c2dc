import { z } from "zod";

const name = z.string().regex(/^\w[\w-]*$/, "A scene's name is also a file's: use a-z, 0-9 and -");

const conditions = {
  /** Played only where bubblewrap works, as other systems word their refusals differently. */
  needs: z.literal("sandbox").optional(),
  /** Commands that are run first, in the same folders. What they print is not kept. */
  before: z.array(z.array(z.string()).min(1)).optional(),
};

/** Plays a scene `of` times, and shows the first good run with the count beside it. */
const Picking = z.strictObject({
  of: z.int().min(2),
  /** What a good run did, to follow "4 of 5 runs". */
  that: z.string(),
  /** The same as a regular expression, for the outline that `recorder/takes.ts` makes of a run. */
  shows: z.string(),
});

/** A stage's run on one prompt, in a fresh copy of the sample project. */
export const RunScene = z.strictObject({
  name,
  /** The stage's number, such as "03". */
  stage: z.string(),
  /** Left out if a flag takes its place, as `--fix` does. */
  prompt: z.string().optional(),
  flags: z.array(z.string()).optional(),
  /** If the run pauses, a second process approves its call. The recording has the events of both. */
  approves: z.literal(true).optional(),
  /** What to run, from the stage's folder, if not `src/main.ts`. */
  file: z.string().optional(),
  /** `local` is the embedded model, and `server` a real one that you have started. */
  model: z.enum(["practice", "local", "server"]),
  /** Without this, a real model is played once, and that run is shown however it went. */
  pick: Picking.optional(),
  /** Laid over the sample first. */
  files: z.record(z.string(), z.string()).optional(),
  ...conditions,
});

/** A program's plain output: `byhand` or a file's path, and then its arguments. */
export const CommandScene = z.strictObject({
  name,
  command: z.array(z.string()).min(1),
  /** Serves the practice model to it at `OPENAI_BASE_URL`, and labels the transcript so. */
  model: z.literal("practice").optional(),
  /** How that server is started, as by the same flags of `byhand serve`. */
  serve: z
    .strictObject({ fault: z.string().optional(), contextSize: z.int().optional() })
    .optional(),
  /** Puts the reader's agent in `work/my-agent`, as it is after this step, such as "8.1". */
  step: z.string().optional(),
  /** Laid over the sample first. */
  files: z.record(z.string(), z.string()).optional(),
  /** Runs a file in the copy of the sample, for a program that works on the current folder. */
  folder: z.literal("work/sample").optional(),
  ...conditions,
});

export const Scene = z.union([RunScene, CommandScene]);

export type Picking = z.output<typeof Picking>;
export type RunScene = z.output<typeof RunScene>;
export type CommandScene = z.output<typeof CommandScene>;
export type Scene = z.output<typeof Scene>;
