// Unlike an exercise, an experiment keeps the stage's own main.ts, with its providers and --trace.
// So it links to the checkout's packages, and is not installed.
import { existsSync, lstatSync, mkdirSync, symlinkSync, unlinkSync } from "node:fs";
import path from "node:path";
import { IS_INSTALLED, SettingsError } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import { colorsFor, plain } from "@byhand/terminal";
import type { Command } from "commander";
import { warnOfChangedCopy } from "../changed-source.ts";
import { readPart, wholeSource } from "../course/source.ts";
import { findStage, listStages, STAGE_HELP, type Stage } from "../course/stages.ts";
import {
  AGAIN_HELP,
  createCopy,
  isTaken,
  sayItIsThere,
  toCommand,
} from "../exercise/working-copy.ts";
import { type Files, readText, toJson } from "../files.ts";
import { printLines } from "../screen.ts";
import { shownPath } from "../shown-path.ts";

export function define(command: Command): void {
  command
    .argument("<stage>", STAGE_HELP)
    .option("--again", AGAIN_HELP)
    .action((name: string, { again }: { again?: boolean }) => {
      const stage = findStage(name);
      if (IS_INSTALLED) throw needsAClone(stage);
      const folder = path.join(findPlaces().work, "experiments", stage.id);

      if (again || !isTaken(folder)) {
        createCopy(folder, copyOf(stage));
        warnOfChangedCopy(stage, "experiment");
      } else {
        sayItIsThere(stage, folder, "experiment");
      }
      linkPackages(stage, folder);

      const { bold } = colorsFor(process.stdout);
      const source = shownPath(path.join(folder, "src"));
      printLines([
        bold(`Your copy of stage ${stage.id} is in ${plain(source)}/`),
        "Change or break any file there. No stage or exercise uses them.",
        "",
        bold("Run it"),
        `  ${toCommand("npx", "tsx", `${source}/main.ts`, "What is this project about?")}`,
      ]);
    });
}

function needsAClone({ id }: Stage): SettingsError {
  return new SettingsError(
    "Experiments need a clone of the course, which holds the packages that they import.\n" +
      `Clone byhand's repository, and there run: npm start -- experiment ${id}`,
  );
}

/** The stage's whole source, with any example that it imports, as 05's main.ts does. */
function copyOf(stage: Stage): Files {
  const files = new Map(wholeSource(stage).map((file) => [file.path, file.text]));
  const examples = readPart(stage, "examples");
  // A map's iterator also visits what is added on the way.
  for (const [file, text] of files) {
    for (const [, name = ""] of text.matchAll(/"(\.\.?\/[^"]+)"/g)) {
      const imported = path.posix.join(path.posix.dirname(file), name);
      const example = examples.get(imported);
      if (example !== undefined) files.set(imported, example);
    }
  }
  const { compilerOptions } = readJson(findPlaces().course, "tsconfig.json");
  return files
    .set("package.json", toJson({ private: true, type: "module" }))
    .set("tsconfig.json", toJson({ compilerOptions }));
}

/** Links what the stages up to this one depend on, but no stage: the copy has their files. */
function linkPackages(stage: Stage, folder: string): void {
  const owners = new Map([["@types/node", findPlaces().course]]);
  for (const earlier of listStages().filter(({ number }) => number <= stage.number)) {
    const { dependencies, devDependencies } = readJson(earlier.folder, "package.json");
    for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
      if (!/^@byhand\/\d\d-/.test(name)) owners.set(name, earlier.folder);
    }
  }
  for (const [name, owner] of owners) {
    // Link to pnpm's symlink, not to its target, whose path changes with each new version.
    link(path.join(owner, "node_modules", name), path.join(folder, "node_modules", name));
  }
}

function link(target: string, place: string): void {
  const present = lstatSync(place, { throwIfNoEntry: false });
  if (present && (!present.isSymbolicLink() || existsSync(place))) return;
  // Replace a broken link, such as one left by moving the checkout.
  if (present) unlinkSync(place);
  mkdirSync(path.dirname(place), { recursive: true });
  // A junction is the kind of link that Windows lets anyone make. Elsewhere it is a plain link.
  symlinkSync(target, place, "junction");
}

function readJson(folder: string, file: string): Record<string, object | undefined> {
  return JSON.parse(readText(path.join(folder, file)));
}
