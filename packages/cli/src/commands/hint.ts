import { existsSync } from "node:fs";
import path from "node:path";
import { SettingsError, typed } from "@byhand/core";
import { colorsFor, printStep } from "@byhand/terminal";
import type { Command } from "commander";
import { findStage, STAGE_HELP } from "../course/stages.ts";
import { readSavedChecks } from "../exercise/checks.ts";
import { requireStarted } from "../exercise/folder.ts";
import { readProgress, saveProgress } from "../exercise/progress.ts";
import { requireClone } from "../exercise/require-clone.ts";
import { printLines } from "../screen.ts";

export function define(command: Command): void {
  command
    .argument("<stage>", STAGE_HELP)
    .option("--new", "a hint for the new task, and not for the first")
    .action((name: string, { new: isNew }: { new?: boolean }) => {
      const stage = findStage(name);
      requireClone(stage);
      requireStarted(stage);
      const checks = readSavedChecks(stage);
      const task = isNew ? checks.newTask : checks;
      if (!task)
        throw new SettingsError(`Exercise ${stage.id} has only one task.\nLeave out --new.`);

      const { hints, holes } = task;
      const counter = isNew ? "newTaskHints" : "hints";
      const count = Math.min((readProgress(stage)[counter] ?? 0) + 1, hints.length);
      saveProgress(stage, { [counter]: count });

      const { bold } = colorsFor(process.stdout);
      const label = (index: number): string => bold(`Hint ${index + 1} of ${hints.length}.`);
      printLines(hints.slice(0, count).map((hint, index) => `${label(index)} ${hint}`));
      if (count === hints.length) {
        // The course may have moved a file since this exercise was set.
        const isHere = holes.every(({ file }) => existsSync(path.join(stage.folder, file)));
        const files = holes.map(({ file }) => `packages/${stage.id}/${isHere ? file : "src"}`);
        printStep(
          `\nThat was the last hint. Our solution is in ${[...new Set(files)].join(" and ")}.`,
        );
      }
      if (checks.newTask && !isNew) {
        printStep(`\nFor the new task: ${typed(`hint ${stage.number} --new`)}`);
      }
    });
}
