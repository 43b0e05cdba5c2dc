import { type Files, readTexts } from "../files.ts";
import type { SourceFile } from "./diff.ts";
import { localiseImports, tidyImports } from "./imports.ts";
import { listStages, type Stage } from "./stages.ts";

const WIRING = "src/stage.ts";

/**
 * The newest version of every path up to this stage, as one program. The file with the lesson
 * comes first, and the one that only puts the parts together comes last.
 */
export function wholeSource(stage: Stage): SourceFile[] {
  const stages = listStages().filter(({ number }) => number <= stage.number);
  const newest = new Map<string, SourceFile>();
  for (const file of stages.flatMap(ownSource)) {
    // A stage may copy a file only to change an import. Then it keeps its earlier `from`.
    if (newest.get(file.path)?.text !== file.text) newest.set(file.path, file);
  }
  const others = [...newest.keys()].filter((file) => file !== stage.lesson && file !== WIRING);
  return [stage.lesson, ...others.sort(), WIRING].flatMap((file) => newest.get(file) ?? []);
}

/** Only the files that are in this stage's own `src/`. */
export function ownSource(stage: Stage): SourceFile[] {
  return [...readPart(stage, "src")].map(([path, text]) => ({ path, text, from: stage.id }));
}

/** The files in one sub-folder of a stage. Their imports of earlier stages become relative. */
export function readPart({ folder }: Stage, part: string): Files {
  const files = [...readTexts(folder, part)];
  return new Map(files.map(([file, text]) => [file, tidyImports(localiseImports(text, file))]));
}
