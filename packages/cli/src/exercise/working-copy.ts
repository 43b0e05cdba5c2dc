// A folder in work/ that holds a stage's source, for an exercise or an experiment.
import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { typed } from "@byhand/core";
import { plain, printStep } from "@byhand/terminal";
import type { Stage } from "../course/stages.ts";
import { type Files, writeFiles } from "../files.ts";
import { shownPath } from "../shown-path.ts";

export const AGAIN_HELP = "start afresh, and keep your old folder beside the new one";

export function isTaken(place: string): boolean {
  return lstatSync(place, { throwIfNoEntry: false }) !== undefined;
}

/** Whatever is at `folder` already is kept beside it. */
export function createCopy(folder: string, files: Files): void {
  // Built in a draft folder and then renamed, so that a crash cannot leave half a copy.
  mkdirSync(path.dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    writeFiles(draft, files);
    if (isTaken(folder)) putAside(folder);
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** `command` is the one that made the copy. */
export function sayItIsThere(stage: Stage, folder: string, command: string): void {
  const again = typed(`${command} ${stage.number} --again`);
  printStep(`${plain(shownPath(folder))} is there already, and your files are as you left them.`);
  printStep(`To start afresh, and keep them too: ${again}\n`);
}

/** These words as a command that any shell takes. */
export function toCommand(...words: string[]): string {
  return plain(words.map((word) => (/^[\w/:.-]+$/.test(word) ? word : `"${word}"`)).join(" "));
}

function putAside(folder: string): void {
  let count = 1;
  while (isTaken(`${folder}-old-${count}`)) count++;
  const aside = `${folder}-old-${count}`;
  renameSync(folder, aside);
  printStep(`Your earlier work is kept in ${plain(shownPath(aside))}.\n`);
}
