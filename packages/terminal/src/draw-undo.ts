import type { Undone } from "@byhand/core";
import type { Colors } from "./colors.ts";
import { oneLine } from "./plain.ts";

const MOST_NAMES = 20;
const LONGEST_PATH = 1000;
const LIMITS =
  "Undo does not track ignored, private or large files, or anything outside the workspace.";

export function drawUndo(
  screen: { step(lines: string): void; colors: Colors },
  undone: Undone,
): void {
  const { step, colors } = screen;
  const { prompt, restored, left, unsaved, partlyCovered, replaced } = undone;
  const shown = (text: string): string => oneLine(text, LONGEST_PATH);
  function list(label: string, paths: readonly string[]): string[] {
    const lines = paths.slice(0, MOST_NAMES).map((path) => `  ${label.padEnd(11)}${shown(path)}`);
    const more = paths.length - MOST_NAMES;
    return more > 0 ? [...lines, `  ${label.padEnd(11)}and ${more} more`] : lines;
  }

  step(`${colors.cyan("↶")} ${colors.bold("Undo")} ${oneLine(prompt, 100)}`);
  for (const line of list("taken back", restored)) step(line);
  for (const { path, why, copy } of left) {
    step(colors.yellow(`  left       ${shown(path)}: ${shown(why)}.`));
    if (copy) step(colors.dim(`             The old file is kept as ${shown(copy)}`));
  }
  for (const line of list("not saved", unsaved)) step(colors.yellow(line));
  if (restored.length + left.length === 0) {
    step("No saved file differs. Undo again to go further back.");
  }
  if (partlyCovered.length > 0) step(colors.dim(LIMITS));
  if (replaced) step(colors.dim(`The files that this replaced are kept in ${shown(replaced)}`));
}
