import { colorsFor } from "@byhand/terminal";
import type { Command } from "commander";
import { listStages } from "../course/stages.ts";
import { describeProgress } from "../exercise/progress.ts";
import { printLines, suggest } from "../screen.ts";

export function define(command: Command): void {
  command.action(() => {
    const { bold } = colorsFor(process.stdout);
    const stages = listStages();
    const width = Math.max(...stages.map(({ id }) => id.length));
    const titleWidth = Math.max(...stages.map(({ title }) => title.length));
    const rows = stages.map((stage) =>
      [bold(stage.id.padEnd(width)), stage.title.padEnd(titleWidth), describeProgress(stage)]
        .join("  ")
        .trimEnd(),
    );
    printLines(rows);
    suggest("Name a stage by its number", [
      ["run 2", "talk to it"],
      ["diff 2", "see what it adds"],
      ["exercise 2", "write it yourself"],
    ]);
  });
}
