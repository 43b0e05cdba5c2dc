import { statSync } from "node:fs";
import path from "node:path";
import { commandInFolder, commandOfWords } from "@byhand/check";
import { catchingCtrlC, EXIT } from "@byhand/terminal";
import type { Command } from "commander";
import { type Choice, chooseChecks, report, type Subject } from "../check/report.ts";
import { watch } from "../check/watch.ts";
import { findStage, STAGE_HELP } from "../course/stages.ts";
import { checkExercise } from "../exercise/check.ts";
import { exerciseFolder } from "../exercise/folder.ts";

interface Options extends Choice {
  readonly watch?: boolean;
}

export function define(command: Command): void {
  command
    .usage("[options] <chapter> [DIR | -- COMMAND...]")
    .argument("<chapter>", STAGE_HELP)
    .argument("[agent...]", "your project's folder, or -- and the command that starts your agent")
    .option("--only <id>", "run that one check, such as 8.unread")
    .option("--new", "check the chapter's new task alone")
    .option("--watch", "check again each time you save, until Ctrl-C")
    .action(async (name: string, words: string[], options: Options) => {
      const stage = findStage(name);
      // PowerShell drops the --, so several words are a command even without it.
      const isCommand = words.length > 1 || command.parent?.args.slice(1).includes("--");
      const isExercise = !isCommand && words.length === 0;
      const folders = isCommand ? foldersOf(words) : [words[0] ?? exerciseFolder(stage)];

      async function checkAgent(signal: AbortSignal): Promise<boolean> {
        const subject: Subject = isCommand
          ? { command: commandOfWords(words), words: ["--", ...words] }
          : { command: commandInFolder(words[0] ?? ""), words };
        const groups = await chooseChecks(stage, options);
        const { held, total } = await report(groups, subject, options, signal);
        return held === total;
      }

      // Ctrl-C is caught, so that the agent's processes and folders are not left behind. So are a
      // plain `kill` and a terminal that closes.
      const interrupt = (): boolean => process.emit("SIGINT");
      process.once("SIGTERM", interrupt).once("SIGHUP", interrupt);
      const hasFinished = await catchingCtrlC(async (signal) => {
        async function check(): Promise<void> {
          const holds = await (isExercise
            ? checkExercise(stage, options, signal)
            : checkAgent(signal));
          process.exitCode = holds ? EXIT.answered : EXIT.failed;
        }
        await (options.watch ? watch(folders, check, signal) : check());
        return true;
      }).finally(() => process.off("SIGTERM", interrupt).off("SIGHUP", interrupt));
      if (!hasFinished) process.exitCode = EXIT.interrupted;
    });
}

/** The folder of the last file that the command names, which is the agent and not its interpreter. */
function foldersOf(words: readonly string[]): string[] {
  const file = words.findLast((word) => statSync(word, { throwIfNoEntry: false })?.isFile());
  return [path.dirname(file ?? ".")];
}
