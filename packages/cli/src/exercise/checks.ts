// An exercise's folder keeps a copy of the tasks, hints and tests from when it was started, so
// a change to a stage does not reach a learner who is half-way through.
import { existsSync } from "node:fs";
import path from "node:path";
import { type Exercise, type ExerciseTask, parseJson, SettingsError, typed } from "@byhand/core";
import { z } from "zod";
import { localiseImports } from "../course/imports.ts";
import type { Stage } from "../course/stages.ts";
import { readText, readTexts } from "../files.ts";
import { shownPath } from "../shown-path.ts";
import { exerciseFolder } from "./folder.ts";

export const CHECKS_FILE = ".checks.json";

/** Raised when the support code that an exercise imports changes so that it cannot run. */
const VERSION = 2;

const TaskChecks = z.object({
  task: z.string(),
  tryWith: z.string().optional(),
  holes: z.array(z.object({ file: z.string() })),
  tests: z.array(z.string()),
  only: z.array(z.string()).optional(),
  hints: z.array(z.string()),
  advice: z.record(z.string(), z.string()),
  /** Tests and helpers, by path. They get written to disk, so paths must stay under test/. */
  testFiles: z.record(z.string().regex(/^test(\/\w[\w.-]*)+$/), z.string()),
});
export type TaskChecks = z.output<typeof TaskChecks>;

const Checks = TaskChecks.extend({
  version: z.int().min(1).max(VERSION),
  newTask: TaskChecks.optional(),
  /** The stages' files that went into the starter while they differed from the course's. */
  changedSource: z.array(z.string()).default([]),
});
export type Checks = z.output<typeof Checks>;

export function checksOf(stage: Stage, exercise: Exercise): Checks {
  const newTask = exercise.newTask && taskChecksOf(stage, exercise.newTask);
  return { version: VERSION, ...taskChecksOf(stage, exercise), newTask, changedSource: [] };
}

export function taskChecksOf(stage: Stage, task: ExerciseTask): TaskChecks {
  const files = [...readTexts(stage.folder, "test")]
    .filter(([file]) => task.tests.includes(file) || !file.endsWith(".test.ts"))
    .map(([file, text]) => [file, localiseImports(text, file)]);
  return TaskChecks.parse({ ...task, testFiles: Object.fromEntries(files) });
}

/** The checks of an exercise that can still be run. */
export function readChecks(stage: Stage): Checks {
  const checks = readSavedChecks(stage);
  if (checks.version < VERSION) throw outdated(stage);
  return checks;
}

/** The same for an exercise of any version, whose hints are still good for its own files. */
export function readSavedChecks(stage: Stage): Checks {
  const file = path.join(exerciseFolder(stage), CHECKS_FILE);
  if (!existsSync(file)) throw outdated(stage);
  const checks = Checks.safeParse(parseJson(readText(file))).data;
  if (checks) return checks;
  throw new SettingsError(`${shownPath(file)} is damaged, or from a newer byhand.\n${cure(stage)}`);
}

function outdated(stage: Stage): SettingsError {
  return new SettingsError(`Exercise ${stage.id} is from an older byhand. ${cure(stage)}`);
}

function cure({ number }: Stage): string {
  return `Start afresh, and keep your files too: ${typed(`exercise ${number} --again`)}`;
}
