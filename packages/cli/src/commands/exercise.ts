import path from "node:path";
import { type Exercise, typed } from "@byhand/core";
import { colorsFor, plain } from "@byhand/terminal";
import type { Command } from "commander";
import { changedSourceOf, warnOfChangedCopy } from "../changed-source.ts";
import { findStage, STAGE_HELP, type Stage } from "../course/stages.ts";
import { CHECKS_FILE, type Checks, checksOf, readChecks } from "../exercise/checks.ts";
import { exerciseFolder, learnersFiles } from "../exercise/folder.ts";
import { loadExercise } from "../exercise/load.ts";
import { requireClone } from "../exercise/require-clone.ts";
import { starterOf } from "../exercise/starter.ts";
import { placesToWrite, type Task, tasksOf } from "../exercise/tasks.ts";
import {
  AGAIN_HELP,
  commandToRun,
  createCopy,
  isTaken,
  reopenCopy,
} from "../exercise/working-copy.ts";
import { printLines, suggest } from "../screen.ts";

export function define(command: Command): void {
  command
    .argument("<stage>", STAGE_HELP)
    .option("--again", AGAIN_HELP)
    .action(async (name: string, { again }: { again?: boolean }) => {
      const stage = findStage(name);
      requireClone(stage);
      const folder = exerciseFolder(stage);
      const isNew = again || !isTaken(folder);
      if (isNew) start(stage, await loadExercise(stage));
      const checks = readChecks(stage);
      if (!isNew) reopenCopy(stage, folder, "exercise");

      const tasks = tasksOf(stage, checks);
      const { bold } = colorsFor(process.stdout);
      warnOfChangedCopy(stage, checks.changedSource, "exercise");
      printLines([bold(`Exercise ${stage.id}: ${stage.title}`)]);
      for (const task of tasks) printTask(stage, task);
      suggest("As you go", [
        [`check ${stage.number} --watch`, "see what is still missing, each time you save"],
        ...tasks.map(({ hint }) => hint),
      ]);
    });
}

function start(stage: Stage, exercise: Exercise): void {
  const checks = { ...checksOf(stage, exercise), changedSource: changedSourceOf(stage) };
  const files = new Map(starterOf(stage, exercise))
    .set("README.md", readmeOf(stage, checks))
    .set(CHECKS_FILE, JSON.stringify(checks));
  createCopy(stage, exerciseFolder(stage), files);
}

function printTask(stage: Stage, task: Task): void {
  const { bold } = colorsFor(process.stdout);
  const places = placesToWrite(stage, task, learnersFiles(stage)).map((place) => `  ${place}`);
  if (task.heading) printLines(["", bold(task.heading)]);
  printLines(["", task.checks.task.trim()]);
  if (places.length > 0) printLines(["", bold("Write here"), ...places]);
  printLines(["", bold(task.isNew ? "Run it, once both tasks are done" : "Run it")]);
  printLines([`  ${plain(commandFor(stage, task))}`]);
}

function commandFor(stage: Stage, { programFolder, checks }: Task): string {
  return commandToRun(path.join(exerciseFolder(stage), programFolder), checks.tryWith);
}

function readmeOf(stage: Stage, checks: Checks): string {
  const sections = tasksOf(stage, checks).map((task) => {
    const { holes, task: statement } = task.checks;
    const files = [...new Set(holes.map(({ file }) => `[${file}](${file})`))].join(" and ");
    return `${task.heading ? `## ${task.heading}\n\n` : ""}${statement.trim()}

Look for "Not written yet" in ${files}. From the root of the checkout${task.isNew ? " (the last command needs both tasks done)" : ""}:

\`\`\`sh
${typed(`check ${stage.number} --watch`)}
${typed(task.hint[0])}
${commandFor(stage, task)}
\`\`\`
`;
  });
  return [`# Exercise ${stage.id}: ${stage.title}\n`, ...sections].join("\n");
}
