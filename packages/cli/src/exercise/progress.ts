import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseJson, SettingsError } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import { plain } from "@byhand/terminal";
import { z } from "zod";
import type { Stage } from "../course/stages.ts";
import { readText } from "../files.ts";
import { shownPath } from "../shown-path.ts";
import { exerciseFolder, learnersFiles } from "./folder.ts";

// Only an exercise with a new-task/ folder of its own has `newTaskHints` and `newTask`.
const Progress = z.object({
  version: z.literal(1),
  hints: z.int().min(0),
  newTaskHints: z.int().min(0).optional(),
  /** The last check, and a fingerprint of the files that it was made on. */
  check: z
    .object({
      done: z.boolean(),
      score: z.string(),
      newTask: z.string().optional(),
      files: z.string(),
    })
    .optional(),
});
type Progress = z.output<typeof Progress>;

/** In the exercise's folder, so that it is moved or deleted along with it. */
export function exerciseProgressFile(stage: Stage): string {
  return path.join(exerciseFolder(stage), ".progress.json");
}

/** Outside it, since a new task can be done in your own agent. */
export function newTaskProgressFile({ id }: Stage): string {
  return path.join(findPlaces().work, ".new-tasks", `${id}.json`);
}

function tryToRead(file: string): Progress | undefined {
  if (!existsSync(file)) return { version: 1, hints: 0 };
  return Progress.safeParse(parseJson(readText(file))).data;
}

export function readProgress(file: string): Progress {
  const progress = tryToRead(file);
  if (progress) return progress;
  throw new SettingsError(
    `${shownPath(file)} is damaged, or from a newer byhand.\n` +
      "Delete it: it holds only your last score and a count of hints.",
  );
}

export function saveProgress(file: string, change: Partial<Progress>): void {
  const draft = `${file}.${process.pid}`;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(draft, `${JSON.stringify({ ...readProgress(file), ...change })}\n`);
  renameSync(draft, file);
}

export function fingerprint(stage: Stage): string {
  return createHash("sha256")
    .update(JSON.stringify([...learnersFiles(stage)]))
    .digest("hex");
}

export function describeProgress(stage: Stage): string {
  if (!existsSync(exerciseFolder(stage))) return "";
  const check = tryToRead(exerciseProgressFile(stage))?.check;
  if (!check) return "started";
  if (check.files !== fingerprint(stage)) return "changed since the last check";
  const first = check.done ? "✓ done" : check.score;
  return plain(check.newTask ? `${first}; new task: ${check.newTask}` : first);
}
