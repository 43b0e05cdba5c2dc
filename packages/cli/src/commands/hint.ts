import { existsSync } from "node:fs";
import path from "node:path";
import { loadTask } from "@byhand/check";
import { typed } from "@byhand/core";
import { colorsFor, plain, printStep } from "@byhand/terminal";
import type { Command } from "commander";
import { findStage, STAGE_HELP, type Stage } from "../course/stages.ts";
import { hasNotes, readNotes } from "../exercise/folder.ts";
import {
  exerciseProgressFile,
  newTaskProgressFile,
  readProgress,
  saveProgress,
} from "../exercise/progress.ts";
import { printLines } from "../screen.ts";
import { shownPath } from "../shown-path.ts";

export function define(command: Command): void {
  command
    .argument("<stage>", STAGE_HELP)
    .option("--new", "a hint for the chapter's new task, and not for its exercise")
    .action((name: string, options: { new?: boolean }) => {
      const stage = findStage(name);
      return options.new ? hintForNewTask(stage) : hintForExercise(stage);
    });
}

function hintForExercise(stage: Stage): void {
  const { hints, holes } = readNotes(stage);
  if (printOneMore(hints, exerciseProgressFile(stage))) return;
  const files = holes.map(({ file }) => path.join(stage.folder, file));
  // The course may have moved a file since this exercise was started.
  nameSolution(files.every(existsSync) ? files : [path.join(stage.folder, "src")]);
}

async function hintForNewTask(stage: Stage): Promise<void> {
  const older = hasNotes(stage) ? readNotes(stage).newTask : undefined;
  if (older) {
    printOneMore(older.hints, exerciseProgressFile(stage), "newTaskHints");
    const again = typed(`exercise ${stage.number} --again`);
    printStep(`\nThese are for your exercise's new-task/ folder. For the chapter's task: ${again}`);
    return;
  }
  const { hints } = await loadTask(stage.number);
  if (printOneMore(hints, newTaskProgressFile(stage))) return;
  nameSolution([path.join(stage.folder, "steps", "new-task.diff")]);
}

/** Prints the hints that you have had, and the next. Says whether any are left. */
function printOneMore(
  hints: readonly string[],
  progressFile: string,
  counter: "hints" | "newTaskHints" = "hints",
): boolean {
  const count = Math.min((readProgress(progressFile)[counter] ?? 0) + 1, hints.length);
  saveProgress(progressFile, { [counter]: count });
  const { bold } = colorsFor(process.stdout);
  const label = (index: number): string => bold(`Hint ${index + 1} of ${hints.length}.`);
  printLines(hints.slice(0, count).map((hint, index) => `${label(index)} ${plain(hint)}`));
  return count < hints.length;
}

function nameSolution(files: readonly string[]): void {
  const places = [...new Set(files)].map(shownPath).join(" and ");
  printStep(`\nThat was the last hint. Our solution is in ${plain(places)}.`);
}
