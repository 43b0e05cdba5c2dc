// The one-file agent grows by patches, which are also the chapters' listings. Step 8.2 is
// `packages/08-edit-file/steps/2-*.diff`, and step 8.new is `new-task.diff` beside it.
import path from "node:path";
import { SettingsError } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import { applyPatch, parsePatch } from "diff";
import { readText, readTexts } from "../files.ts";
import type { Hunk } from "./diff.ts";
import { listStages } from "./stages.ts";

export interface Step {
  /** Such as `8.2` or `8.new`. */
  readonly id: string;
  readonly chapter: number;
  readonly patch: string;
}

/** These chapters print a whole program, which the steps after them change. */
export const PROGRAMS = new Map([
  [1, "packages/01-chat/examples/chat.ts"],
  [2, "packages/02-read-file/examples/one-call.ts"],
]);

export function listSteps(): Step[] {
  return listStages().flatMap(({ folder, number: chapter }) =>
    [...readTexts(folder, "steps")].map(([file, patch]) => {
      const [name] = path.basename(file).split("-");
      return { id: `${chapter}.${name}`, chapter, patch };
    }),
  );
}

export function parseStep({ patch }: Step): Hunk[] {
  return parsePatch(patch).flatMap(({ hunks }) => hunks);
}

/** The agent's source after a step. A chapter's number alone means the end of that chapter. */
export function agentAt(id: string): string {
  const steps = listSteps();
  const step = steps.find((each) => each.id === id);
  const chapter = step?.chapter ?? listStages().find(({ number }) => number === Number(id))?.number;
  const [first, program] = [...PROGRAMS].findLast(([number]) => number <= (chapter ?? 0)) ?? [];
  if (!chapter || !first || !program) {
    const choices = steps.map((each) => each.id).join(", ");
    throw new SettingsError(`There is no step "${id}".\nGive a chapter's number, or ${choices}.`);
  }

  // No later step builds on a new task, since it is optional.
  return steps
    .slice(0, step && steps.indexOf(step) + 1)
    .filter((each) => first <= each.chapter && each.chapter <= chapter)
    .filter((each) => each === step || !each.id.endsWith(".new"))
    .reduce(apply, readText(path.join(findPlaces().course, program)));
}

function apply(source: string, { id, patch }: Step): string {
  const patched = applyPatch(source, patch);
  if (patched === false) throw new Error(`Step ${id} does not fit the code before it.`);
  return patched;
}
