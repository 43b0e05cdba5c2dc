import { lstatSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { messageOf, SettingsError } from "@byhand/core";
import { colorsFor, plain, printStep } from "@byhand/terminal";
import { type Command, Option } from "commander";
import { findStage, STAGE_HELP } from "../course/stages.ts";
import { type Files, writeFiles } from "../files.ts";
import { namedAfter, oneFileProject, stageProject } from "../project.ts";
import { printLines, suggest } from "../screen.ts";

/** What `git init` and the Finder leave in a folder that its owner would call empty. */
const HARMLESS = [".git", ".DS_Store"];

export function define(command: Command): void {
  command
    .argument("<dir>", "a new or empty folder")
    .option("--stage <stage>", `start from this stage's whole source, ${STAGE_HELP}`)
    .addOption(
      new Option(
        "--step <step>",
        "the one-file agent after a step or a chapter, such as 8.1 or 8",
      ).conflicts("stage"),
    )
    .action((dir: string, options: { stage?: string; step?: string }) => {
      // An unset shell variable gives an empty name, which must not be taken for the current folder.
      if (dir.trim() === "") throw new SettingsError("The folder's name cannot be empty.");
      const stage = options.stage === undefined ? undefined : findStage(options.stage);
      const folder = path.resolve(dir);
      create(
        folder,
        namedAfter(folder, stage ? stageProject(stage) : oneFileProject(options.step)),
      );

      const what = stage ? `Stage ${stage.id} is in src/.` : "The whole agent is agent.ts.";
      printLines([plain(`Made a project in ${folder}. ${what}`)]);
      suggest("Leave a model server running", [["serve", "or use another, as its README says"]]);
      const { bold, cyan } = colorsFor(process.stderr);
      printStep(`\n${bold("Then, in another terminal and in that folder")}`);
      printStep(cyan('  npm install\n  npm start -- "What is this project about?"'));
    });
}

function create(folder: string, files: Files): void {
  try {
    requireEmpty(folder);
    // "wx" fails on a file that has appeared since the check.
    writeFiles(folder, files, "wx");
  } catch (error) {
    const cause = `Could not make a project in ${folder}: ${messageOf(error)}`;
    throw new SettingsError(`${cause}\nName a new or empty folder that you can write in.`);
  }
}

function requireEmpty(folder: string): void {
  if (!lstatSync(folder, { throwIfNoEntry: false })) return;
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error("it is there already, and is not a folder.");
  }
  const taken = readdirSync(folder).find((name) => !HARMLESS.includes(name));
  if (taken) throw new Error(`it already holds ${taken}.`);
}
