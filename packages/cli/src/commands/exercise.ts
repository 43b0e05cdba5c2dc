import { type Exercise, IS_INSTALLED, typed } from "@byhand/core";
import { colorsFor, plain } from "@byhand/terminal";
import type { Command } from "commander";
import { warnOfChangedCopy } from "../changed-source.ts";
import { findStage, STAGE_HELP, type Stage } from "../course/stages.ts";
import {
  exerciseFolder,
  NOT_WRITTEN,
  NOTES_FILE,
  NOTES_VERSION,
  type Notes,
  placesToWrite,
  readCurrentNotes,
} from "../exercise/folder.ts";
import { install } from "../exercise/install.ts";
import { loadExercise, solutionOf, withHoles } from "../exercise/starter.ts";
import {
  AGAIN_HELP,
  createCopy,
  isTaken,
  sayItIsThere,
  toCommand,
} from "../exercise/working-copy.ts";
import { toJson } from "../files.ts";
import { namedAfter } from "../project.ts";
import { printLines, suggest } from "../screen.ts";
import { shownPath } from "../shown-path.ts";

export function define(command: Command): void {
  command
    .argument("<stage>", STAGE_HELP)
    .option("--again", AGAIN_HELP)
    .action(async (name: string, { again }: { again?: boolean }) => {
      const stage = findStage(name);
      const folder = exerciseFolder(stage);
      const isNew = again || !isTaken(folder);
      if (isNew) start(stage, await loadExercise(stage));
      const notes = readCurrentNotes(stage);
      if (!isNew) sayItIsThere(stage, folder, "exercise");
      install(folder);

      const { bold } = colorsFor(process.stdout);
      const section = (heading: string, lines: readonly string[]): string[] =>
        lines.length > 0 ? ["", bold(heading), ...lines.map((line) => `  ${line}`)] : [];
      printLines([
        bold(`Exercise ${stage.id}: ${stage.title}`),
        "",
        plain(notes.task.trim()),
        ...section("Write here", placesToWrite(stage)),
        ...section("To run it, leave a model server running", [serveCommand(notes)]),
        ...section("Then, in another terminal", [
          toCommand("cd", shownPath(folder)),
          ...runCommands(notes),
        ]),
      ]);
      suggest("As you go", nextSteps(stage));
    });
}

function start(stage: Stage, exercise: Exercise): void {
  const folder = exerciseFolder(stage);
  const files = new Map(namedAfter(folder, withHoles(solutionOf(stage, exercise), exercise.holes)));
  const { task, hints, holes, run, test } = exercise;
  const notes = { version: NOTES_VERSION, task, hints, holes, run, test };
  const aboutTheProject = files.get("README.md")?.replace(/^# .*/, "# The project");
  files.set("README.md", `${readmeOf(stage, exercise)}\n${aboutTheProject}`);
  createCopy(folder, files.set(NOTES_FILE, toJson(notes)));
  warnOfChangedCopy(stage, "exercise");
}

function serveCommand({ run }: Pick<Notes, "run">): string {
  return typed(run?.fault ? `serve --provider practice --fault ${plain(run.fault)}` : "serve");
}

function runCommands({ run }: Pick<Notes, "run">): string[] {
  return [run?.before, run?.args].flatMap((args) => (args ? toCommand("npx", "tsx", ...args) : []));
}

function nextSteps({ number }: Stage): [args: string, why: string][] {
  return [
    [`check ${number} --watch`, "see what is still missing, each time you save"],
    [`hint ${number}`, "get one more hint"],
    [`check ${number} --new`, "afterwards: a new task, which the chapter does not show"],
  ];
}

function readmeOf(stage: Stage, exercise: Exercise): string {
  const files = new Set(exercise.holes.map(({ file }) => `[${file}](${file})`));
  const fenced = (lines: string[]): string => ["```sh", ...lines, "```"].join("\n");
  const where = IS_INSTALLED ? "" : " in the course's folder";
  return `# Exercise ${stage.id}: ${stage.title}

${exercise.task.trim()}

Look for "${NOT_WRITTEN}" in ${[...files].join(" and ")}. As you go, run these${where}:

${fenced(nextSteps(stage).map(([args]) => typed(args)))}

To try your agent, leave \`${serveCommand(exercise)}\` running${where}. Then, in this folder:

${fenced(runCommands(exercise))}
`;
}
