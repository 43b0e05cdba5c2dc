import type { Change } from "@byhand/core";
import { diffArrays } from "diff/lib/diff/array.js";
import { counted } from "./counted.ts";
import { visible } from "./visible.ts";

/** A line of a diff, or, with no `sign`, a note such as "5 lines unchanged". Ready to print. */
export interface Line {
  readonly sign?: "+" | "-" | " ";
  readonly number?: number;
  readonly text: string;
}

export interface Diff {
  readonly lines: Line[];
  readonly added: number;
  readonly removed: number;
}

interface Part {
  readonly value: string[];
  readonly added?: boolean;
  readonly removed?: boolean;
}

const CONTEXT = 3;
const MOST_REPEATS = 3;
const DIFF_MS = 1000;

/** Every line that a write would add or remove, among a few that it would leave alone. */
export function diffOf({ before = "", after }: Change): Diff {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const lines: Line[] = [];

  let parts: Part[] | undefined = diffArrays(old, fresh, { timeout: DIFF_MS });
  if (!parts) {
    lines.push({ text: "too different to compare: here is all of the old, then all of the new" });
    parts = [
      { value: old, removed: true },
      { value: fresh, added: true },
    ];
  }
  // If every line ends in CRLF, say so once: a ⟨CR⟩ on each would bury the change.
  const allCrlf = [...old, ...fresh].every((line) => line.endsWith("\r\n") || !line.endsWith("\n"));
  const ending = allCrlf && (before + after).includes("\n") ? "\r\n" : "\n";
  if (ending === "\r\n") lines.push({ text: "lines end in CRLF" });

  const totals = { "+": 0, "-": 0, " ": 0 };
  for (const [index, { value, added, removed }] of parts.entries()) {
    const sign = added ? "+" : removed ? "-" : " ";
    const first = 1 + totals[" "] + totals[removed ? "-" : "+"];
    const all = value.map((text, at): Line => ({ sign, number: first + at, text }));
    const kept =
      sign === " " ? trimUnchanged(all, index > 0, index < parts.length - 1) : foldRepeats(all);
    for (const line of kept) {
      lines.push(line.sign ? { ...line, text: visibleLine(line.text, ending) } : line);
    }
    totals[sign] += value.length;
  }
  return { lines, added: totals["+"], removed: totals["-"] };
}

/** Each line keeps its ending, so that a change to that alone is still a change. */
function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function visibleLine(line: string, ending: string): string {
  if (line.endsWith(ending)) return visible(line.slice(0, -ending.length));
  return `${visible(line)}⟨no newline⟩`;
}

function trimUnchanged(lines: Line[], afterChange: boolean, beforeChange: boolean): Line[] {
  const head = afterChange ? CONTEXT : 0;
  const tail = beforeChange ? CONTEXT : 0;
  const skipped = lines.length - head - tail;
  if (skipped <= 1) return lines;
  const remark = { text: `${skipped} lines unchanged` };
  return [...lines.slice(0, head), remark, ...lines.slice(lines.length - tail)];
}

/** Collapses repeats of a line, so that a thousand blank lines cannot push a change off screen. */
function foldRepeats(lines: Line[]): Line[] {
  const runs: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.[0].text === line.text) run.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) => {
    if (run.length <= MOST_REPEATS) return run;
    return [run[0], { text: `that line again, ${counted(run.length - 1, "time")}` }];
  });
}
