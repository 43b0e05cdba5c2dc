// The entry point `@byhand/cli/diff`. It needs nothing of Node, so a web page can use it too.
import { type StructuredPatchHunk, structuredPatch } from "diff";

export interface SourceFile {
  /** Such as `src/agent.ts`, with `/` on every platform. */
  readonly path: string;
  readonly text: string;
  /** The id of the stage that last changed it. */
  readonly from: string;
}

/** Each line starts with `+`, `-` or a space; or with `\`, to say that a last newline is missing. */
export type Hunk = StructuredPatchHunk;

export interface FileDiff {
  readonly path: string;
  readonly status: "added" | "changed" | "removed";
  readonly linesAdded: number;
  readonly linesRemoved: number;
  readonly hunks: readonly Hunk[];
}

/** The course's own way to start a stage. From one stage to the next, only a number in it differs. */
export const MAIN = "src/main.ts";

/** What turns one whole source into another, in the order of `b`. */
export function diffSources(a: readonly SourceFile[], b: readonly SourceFile[]): FileDiff[] {
  const textsOf = (files: readonly SourceFile[]): Map<string, string> =>
    new Map(files.filter(({ path }) => path !== MAIN).map(({ path, text }) => [path, text]));
  return diffFiles(textsOf(a), textsOf(b));
}

/** Each map has the text of its files, by path. A file that is the same in both is left out. */
export function diffFiles(
  a: ReadonlyMap<string, string>,
  b: ReadonlyMap<string, string>,
): FileDiff[] {
  return [...new Set([...b.keys(), ...a.keys()])]
    .filter((path) => a.get(path) !== b.get(path))
    .map((path) => diffFile(path, a.get(path), b.get(path)));
}

function diffFile(path: string, before?: string, after?: string): FileDiff {
  const { hunks } = structuredPatch(path, path, before ?? "", after ?? "", "", "", { context: 3 });
  const count = (mark: string): number =>
    hunks.flatMap((hunk) => hunk.lines).filter((line) => line.startsWith(mark)).length;
  const status = before === undefined ? "added" : after === undefined ? "removed" : "changed";
  return { path, status, linesAdded: count("+"), linesRemoved: count("-"), hunks };
}
