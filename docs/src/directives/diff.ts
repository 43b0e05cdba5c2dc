import path from "node:path";
import { diffSources, findStage, type Hunk, listStages, wholeSource } from "@byhand/cli/course";
import { code, codeBlock, figure, type Highlight } from "../html.ts";
import { IMPORTS_NOTE } from "../source/imports-note.ts";
import { locate } from "../source/panel-files.ts";
import { isChapterOf, opener } from "./caption.ts";

const LINE_CLASSES: Record<string, string> = {
  "+": "line diff add",
  "-": "line diff remove",
  "@": "line gap",
};

export function diff([name = "", file = ""]: string[], highlight: Highlight, page: string): string {
  const stage = findStage(name);
  const before = listStages().findLast(({ number }) => number < stage.number);
  if (!before) throw new Error(`${stage.id} has no stage before it.`);

  const changes = diffSources(wholeSource(before), wholeSource(stage));
  const change = changes.find((each) => each.path === file);
  if (!change) {
    const changed = changes.map((each) => each.path).join(", ");
    throw new Error(`${stage.id} does not change ${file}. It changes: ${changed}.`);
  }

  const counts = `+${change.linesAdded} −${change.linesRemoved}`;
  const title = isChapterOf(stage, page) ? opener(file, locate(stage, file)) : code(file);
  const hasImports = change.hunks.some(({ lines }) => lines.join().includes(' from ".'));
  const note = hasImports ? `<span>${IMPORTS_NOTE}</span>` : "";
  const caption = `${title}<span>${before.id} → ${stage.id}, ${counts}</span>${note}`;
  return figure("change", caption, drawHunks(change.hunks, path.extname(file).slice(1), highlight));
}

export function drawHunks(hunks: readonly Hunk[], language: string, highlight: Highlight): string {
  const lines = hunks
    .flatMap((hunk, index) => (index === 0 ? hunk.lines : ["@⋯", ...hunk.lines]))
    .filter((line) => !line.startsWith("\\"));
  // Highlighted without its marks, so that it is coloured as TypeScript. The theme draws them.
  const source = lines.map((line) => line.slice(1)).join("\n");
  const classes = lines.map((line) => LINE_CLASSES[line.charAt(0)] ?? "line");
  const highlighted = highlight(source, language)
    .replace('<pre class="', '<pre class="has-diff ')
    .replaceAll('<span class="line">', () => `<span class="${classes.shift()}">`);
  // Copied, the hunks would look like the file, and lack all that lies between them.
  return codeBlock(highlighted, { canCopy: false });
}
