import { type Colors, colorsFor, counted, plain } from "@byhand/terminal";
import { type Command, Option } from "commander";
import { diffFiles, diffSources, type FileDiff } from "../course/diff.ts";
import { wholeSource } from "../course/source.ts";
import { findStage, listStages } from "../course/stages.ts";
import { stageProject } from "../project.ts";
import { printLines } from "../screen.ts";

interface Options {
  readonly stat?: boolean;
  readonly patch?: boolean;
}

const PATCH_HELP = "print a patch that git apply takes in a project from `new --stage`";

export function define(command: Command): void {
  command
    .usage("[options] [from] <to>")
    .argument("<stage>", "a stage; alone, it is compared with the one before")
    .argument("[stage]", "the stage to compare the first with")
    .option("--stat", "show only how many lines change in each file")
    .addOption(new Option("--patch", PATCH_HELP).conflicts("stat"))
    .action((first: string, second: string | undefined, { stat, patch }: Options) => {
      const to = findStage(second ?? first);
      const before = listStages().findLast(({ number }) => number < to.number);
      const from = second === undefined ? before : findStage(first);
      if (patch) {
        const files = diffFiles(from ? stageProject(from) : new Map(), stageProject(to));
        // No `diff --git` lines: with them, git skips a project in a sub-folder of a repository.
        return printLines(files.flatMap((file) => [...headOf(file), ...linesOf(file)]));
      }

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

function headOf({ path, status }: FileDiff): string[] {
  return [
    `--- ${status === "added" ? "/dev/null" : `a/${path}`}`,
    `+++ ${status === "removed" ? "/dev/null" : `b/${path}`}`,
  ];
}

function linesOf({ hunks }: FileDiff): string[] {
  // In a unified diff, an empty range is numbered by the line before it.
  const range = (start: number, lines: number): string => `${lines ? start : start - 1},${lines}`;
  return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines,
  ]);
}

function drawFile(file: FileDiff, { bold, cyan, green, red }: Colors): string[] {
  const draw = (line: string): string => {
    const color = { "@": cyan, "+": green, "-": red }[line.charAt(0)];
    return color ? color(plain(line)) : plain(line);
  };
  return [...headOf(file).map((line) => bold(plain(line))), ...linesOf(file).map(draw), ""];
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
  return `${counted(files.length, "file")}, ${green(`+${added}`)} ${red(`-${removed}`)}`;
}
