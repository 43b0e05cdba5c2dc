// Later stages import earlier ones, and starters are made from them, so a change there spreads.
import { IS_INSTALLED, typed } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import { colorsFor, plain, printStep } from "@byhand/terminal";
import { findSourceChanges, type SourceChanges } from "./course/original.ts";
import { wholeSource } from "./course/source.ts";
import type { Stage } from "./course/stages.ts";

const MAX_FILES_SHOWN = 3;

function findChanges(): SourceChanges | undefined {
  // An installed byhand runs compiled code, which no edit of a stage's source can reach.
  if (IS_INSTALLED || process.env.BYHAND_SOURCE_CHECK === "off") return undefined;
  return findSourceChanges(findPlaces().course);
}

export function warnOfChangedSource(): void {
  const { files = [], cure = "" } = findChanges() ?? {};
  const number = /\d+/.exec(files[0] ?? "")?.[0];
  if (number === undefined) return;
  warn("A stage's source differs from the course's, and later stages build on it:", files, [
    cure,
    `To change a copy instead: ${typed(`experiment ${Number(number)}`)}`,
  ]);
}

/** For a copy of the stage that `command` has just made. */
export function warnOfChangedCopy(stage: Stage, command: string): void {
  const changed = findChanges()?.files ?? [];
  const files = wholeSource(stage)
    .map((file) => `packages/${file.from}/${file.path}`)
    .filter((file) => changed.includes(file));
  if (files.length === 0) return;
  const again = typed(`${command} ${stage.number} --again`);
  warn(
    `This ${command} was made from changed source, so it may fail through no fault of yours:`,
    files,
    [`Once that is restored, start afresh, and keep your files too: ${again}`],
  );
}

function warn(heading: string, files: readonly string[], cures: readonly string[]): void {
  const { yellow } = colorsFor(process.stderr);
  const shown = files.slice(0, MAX_FILES_SHOWN);
  if (files.length > shown.length) shown.push(`and ${files.length - shown.length} more`);
  const lines = [...shown.map((file) => `  ${file}`), ...cures].map(plain);
  printStep([yellow(heading), ...lines, ""].join("\n"));
}
