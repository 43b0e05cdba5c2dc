import path from "node:path";
import { findPlaces } from "@byhand/providers";
import { colorsFor, plain } from "@byhand/terminal";
import type { Command } from "commander";
import { changedSourceOf, warnOfChangedCopy } from "../changed-source.ts";
import { findStage, STAGE_HELP } from "../course/stages.ts";
import { requireClone } from "../exercise/require-clone.ts";
import { copyOf } from "../exercise/starter.ts";
import {
  AGAIN_HELP,
  commandToRun,
  createCopy,
  isTaken,
  reopenCopy,
} from "../exercise/working-copy.ts";
import { printLines } from "../screen.ts";
import { shownPath } from "../shown-path.ts";

export function define(command: Command): void {
  command
    .argument("<stage>", STAGE_HELP)
    .option("--again", AGAIN_HELP)
    .action((name: string, { again }: { again?: boolean }) => {
      const stage = findStage(name);
      requireClone(stage, "experiment");
      const folder = path.join(findPlaces().work, "experiments", stage.id);

      if (again || !isTaken(folder)) {
        createCopy(stage, folder, copyOf(stage));
        warnOfChangedCopy(stage, changedSourceOf(stage), "experiment");
      } else {
        reopenCopy(stage, folder, "experiment");
      }

      const { bold } = colorsFor(process.stdout);
      const source = path.join(folder, "src");
      printLines([
        bold(`Your copy of stage ${stage.id} is in ${plain(shownPath(source))}/`),
        "Change or break any file there. No stage or exercise uses them.",
        "",
        bold("Run it"),
        `  ${plain(commandToRun(source))}`,
      ]);
    });
}
