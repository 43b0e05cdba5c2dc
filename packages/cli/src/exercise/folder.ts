// An exercise's folder in work/, and the notes that it keeps in .checks.json.
import { existsSync } from "node:fs";
import path from "node:path";
import { parseJson, SettingsError, typed } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import { plain } from "@byhand/terminal";
import { z } from "zod";
import type { Stage } from "../course/stages.ts";
import { type Files, readText, readTexts } from "../files.ts";
import { shownPath } from "../shown-path.ts";

export const NOT_WRITTEN = "Not written yet";

export const NOTES_FILE = ".checks.json";

/** An exercise of version 1 or 2 is no project of its own, and cannot be checked from outside. */
export const NOTES_VERSION = 3;

/** As they were when the exercise was started, so they fit its files after any later release. */
const Notes = z.object({
  version: z.int().min(1).max(NOTES_VERSION),
  task: z.string(),
  hints: z.array(z.string()),
  holes: z.array(z.object({ file: z.string() })),
  run: z
    .object({
      args: z.array(z.string()).readonly(),
      before: z.array(z.string()).readonly().optional(),
      fault: z.string().optional(),
      shows: z.string(),
    })
    .optional(),
  /** If there is one, `npm test` is part of the check. */
  test: z.string().optional(),
  /** Only before version 3, for the task in the exercise's own new-task/ folder. */
  newTask: z.object({ hints: z.array(z.string()) }).optional(),
});
export type Notes = z.output<typeof Notes>;

export function exerciseFolder({ id }: Stage): string {
  return path.join(findPlaces().work, id);
}

/** A saved score's fingerprint is of these, so the folders of older exercises stay in the list. */
export function learnersFiles(stage: Stage): Files {
  const parts = ["src", "examples", "new-task", "core/src"];
  return new Map(parts.flatMap((part) => [...readTexts(exerciseFolder(stage), part)]));
}

/** Each comment that still says "Not written yet", as a path to print and a line number. */
export function placesToWrite(stage: Stage): string[] {
  const folder = shownPath(exerciseFolder(stage));
  return [...learnersFiles(stage)].flatMap(([file, text]) =>
    text
      .split("\n")
      .flatMap((line, index) => (line.includes(`// ${NOT_WRITTEN}`) ? index + 1 : []))
      .map((number) => plain(`${folder}/${file}:${number}`)),
  );
}

export function hasNotes(stage: Stage): boolean {
  return existsSync(path.join(exerciseFolder(stage), NOTES_FILE));
}

/** The notes of an exercise of any version. Its hints are still good for its own files. */
export function readNotes(stage: Stage): Notes {
  if (!existsSync(exerciseFolder(stage))) {
    const cure = `Lay it out with: ${typed(`exercise ${stage.number}`)}`;
    throw new SettingsError(`You have not started exercise ${stage.id}.\n${cure}`);
  }
  if (!hasNotes(stage)) throw outdated(stage);
  const file = path.join(exerciseFolder(stage), NOTES_FILE);
  const notes = Notes.safeParse(parseJson(readText(file))).data;
  if (notes) return notes;
  throw new SettingsError(`${shownPath(file)} is damaged, or from a newer byhand.\n${cure(stage)}`);
}

/** The notes of an exercise that can be run and checked. */
export function readCurrentNotes(stage: Stage): Notes {
  const notes = readNotes(stage);
  if (notes.version < NOTES_VERSION) throw outdated(stage);
  return notes;
}

function outdated(stage: Stage): SettingsError {
  return new SettingsError(`Exercise ${stage.id} is from an older byhand. ${cure(stage)}`);
}

function cure({ number }: Stage): string {
  return `Start afresh, and keep your files too: ${typed(`exercise ${number} --again`)}`;
}
