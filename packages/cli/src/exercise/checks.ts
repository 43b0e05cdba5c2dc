// An exercise's folder keeps a copy of the tasks, hints and tests from when it was started, so
// a learner's files still pass after the course's own code has changed.
import { existsSync } from "node:fs";
import path from "node:path";
import { type Exercise, type ExerciseTask, parseJson, SettingsError, typed } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import { z } from "zod";
import { localiseImports } from "../course/imports.ts";
import type { Stage } from "../course/stages.ts";
import { readText, readTexts } from "../files.ts";
import { shownPath } from "../shown-path.ts";
import { exerciseFolder } from "./folder.ts";

export const CHECKS_FILE = ".checks.json";

const TaskChecks = z.object({
  task: z.string(),
  tryWith: z.string().optional(),
  holes: z.array(z.object({ file: z.string() })),
  tests: z.array(z.string()),
  only: z.array(z.string()).optional(),
  hints: z.array(z.string()),
  advice: z.record(z.string(), z.string()).optional(),
  /** Tests and helpers, by path. They get written to disk, so paths must stay under test/. */
  testFiles: z.record(z.string().regex(/^test(\/\w[\w.-]*)+$/), z.string()),
});
export type TaskChecks = z.output<typeof TaskChecks>;

const Checks = TaskChecks.extend({
  version: z.literal(1),
  newTask: TaskChecks.optional(),
  /** The stages' files that went into the starter while they differed from the course's. */
  changedSource: z.array(z.string()).default([]),
});
export type Checks = z.output<typeof Checks>;

export function checksOf(stage: Stage, exercise: Exercise): Checks {
  const newTask = exercise.newTask && taskChecksOf(stage, exercise.newTask);
  return { version: 1, ...taskChecksOf(stage, exercise), newTask, changedSource: [] };
}

export function taskChecksOf(stage: Stage, task: ExerciseTask): TaskChecks {
  const files = [...readTexts(stage.folder, "test")]
    .filter(([file]) => task.tests.includes(file) || !file.endsWith(".test.ts"))
    .map(([file, text]) => [file, localiseImports(text, file)]);
  return TaskChecks.parse({ ...task, testFiles: Object.fromEntries(files) });
}

/** Exercises begun in the first release have no CHECKS_FILE, so use cli/first-release for them. */
export function readChecks(stage: Stage): Checks {
  const own = path.join(exerciseFolder(stage), CHECKS_FILE);
  const first = path.join(findPlaces().course, "packages/cli/first-release", `${stage.id}.json`);
  const file = [own, first].find(existsSync);
  const checks = file && Checks.safeParse(parseJson(readText(file))).data;
  if (checks) return checks;
  throw new SettingsError(
    `${shownPath(own)} is missing or damaged, or from a newer byhand.\n` +
      `Start afresh, and keep your files too: ${typed(`exercise ${stage.number} --again`)}`,
  );
}
