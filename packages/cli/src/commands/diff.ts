import { type Colors, colorsFor, plain } from "@byhand/terminal";
import type { Command } from "commander";
import { diffSources, type FileDiff, type Hunk } from "../course/diff.ts";
import { wholeSource } from "../course/source.ts";
import { findStage, listStages } from "../course/stages.ts";
import { printLines } from "../screen.ts";

export function define(command: Command): void {
  command
    .usage("[options] [from] <to>")
    .argument("<stage>", "a stage; alone, it is compared with the one before")
    .argument("[stage]", "the stage to compare the first with")
    .option("--stat", "show only how many lines change in each file")
    .action((first: string, second: string | undefined, { stat }: { stat?: boolean }) => {
      const to = findStage(second ?? first);
      const before = listStages().findLast(({ number }) => number < to.number);
      const from = second === undefined ? before : findStage(first);
      const files = diffSources(from ? wholeSource(from) : [], wholeSource(to));

      const colors = colorsFor(process.stdout);
      printLines([
        colors.bold(`${from?.id ?? "nothing"} → ${to.id}: ${to.title}`),
        "",
        ...(stat ? drawStat(files, colors) : files.flatMap((file) => drawFile(file, colors))),
        drawTotal(files, colors),
      ]);
    });
}

function drawFile({ path, status, hunks }: FileDiff, colors: Colors): string[] {
  return [
    colors.bold(`--- ${status === "added" ? "/dev/null" : `a/${plain(path)}`}`),
    colors.bold(`+++ ${status === "removed" ? "/dev/null" : `b/${plain(path)}`}`),
    ...hunks.flatMap((hunk) => drawHunk(hunk, colors)),
    "",
  ];
}

function drawHunk(hunk: Hunk, { cyan, green, red }: Colors): string[] {
  // In a unified diff, an empty range is numbered by the line before it.
  const range = (start: number, lines: number): string => `${lines ? start : start - 1},${lines}`;
  const lines = hunk.lines.map(plain).map((line) => {
    if (line.startsWith("+")) return green(line);
    return line.startsWith("-") ? red(line) : line;
  });
  const { oldStart, oldLines, newStart, newLines } = hunk;
  return [cyan(`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`), ...lines];
}

function drawStat(files: FileDiff[], { green, red }: Colors): string[] {
  const width = Math.max(...files.map(({ path }) => path.length));
  return files.map(({ path, status, linesAdded, linesRemoved }) => {
    const counts = [green(`+${linesAdded}`.padStart(4)), red(`-${linesRemoved}`.padStart(4))];
    return `${status.padEnd(8)} ${plain(path.padEnd(width))} ${counts.join(" ")}`;
  });
}

function drawTotal(files: FileDiff[], { green, red }: Colors): string {
  if (files.length === 0) return "No differences.";
  const added = files.reduce((sum, file) => sum + file.linesAdded, 0);
  const removed = files.reduce((sum, file) => sum + file.linesRemoved, 0);
  const count = files.length === 1 ? "1 file" : `${files.length} files`;
  return `${count}, ${green(`+${added}`)} ${red(`-${removed}`)}`;
}
