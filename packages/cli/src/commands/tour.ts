import { createStage, LAST_STAGE } from "@byhand/agent/internal/last-stage.ts";
import { SettingsError, typed } from "@byhand/core";
import {
  addStageFlags,
  canAsk,
  colorsFor,
  EXIT,
  type Flags,
  oneLine,
  play,
  printStep,
  readPrompt,
} from "@byhand/terminal";
import type { Command } from "commander";
import { COMMANDS } from "../commands.ts";
import { suggest } from "../screen.ts";
import { hasModel } from "../setup/saved.ts";

const DEFAULT_PROMPT = "What is this project about?";
// A pipe can make the prompt far longer than a screen.
const SHOWN_OF_PROMPT = 200;

/** `byhand` with no command. */
export function define(program: Command): void {
  const commands = [...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(12)}${summary}`);
  addStageFlags(program, LAST_STAGE)
    .argument("[prompt...]")
    .usage('[options] ["prompt"]\n       byhand <command> [--help]')
    .description("With no command, runs the finished agent on the sample project.")
    .addHelpText("after", ["", "Commands:", ...commands].join("\n"))
    .action(async (words: string[], flags: Flags) => {
      if (words.join() === "help") return program.outputHelp();
      refuseCommand(words);
      const prompt = await readPrompt(words, flags, DEFAULT_PROMPT);
      process.exitCode = await tour(prompt, { ...flags, typed: words.join(" ") });
    });
}

/** A mistyped command must not become a prompt for a model that costs money and can write. */
function refuseCommand([first = "", ...rest]: string[]): void {
  if (COMMANDS.has(first)) {
    throw new SettingsError(`The command comes before any flag.\nTry: ${typed(first)} --help`);
  }
  const looksLikeCommand = rest.length > 0 ? /^[a-z][a-z-]*$/ : /^[a-z][a-z-]*$/i;
  if (!looksLikeCommand.test(first)) return;
  const names = [...COMMANDS.keys()].join(", ");
  throw new SettingsError(
    `There is no command "${first}".\nChoose one of ${names}; or put a whole prompt in quotes.`,
  );
}

async function tour(prompt: string | undefined, flags: Flags): Promise<number> {
  if (flags.json) return play(createStage, LAST_STAGE, flags, prompt);

  if (canAsk() && !(await hasModel(flags))) {
    const { offerSetup } = await import("../setup/questions.ts");
    if ((await offerSetup()) === "interrupted") return EXIT.interrupted;
  }

  const { bold, dim } = colorsFor(process.stderr);
  if (prompt?.trim()) printStep(`${dim("prompt")}     ${bold(oneLine(prompt, SHOWN_OF_PROMPT))}`);
  const code = await play(createStage, LAST_STAGE, flags, prompt);
  if (code === EXIT.interrupted) return code;

  suggest("Where next", [
    ['"Which file mentions winter?"', "ask something else"],
    ["setup", "choose a model"],
    ["list", "see the stages of the course"],
    ["run 1", "begin with a chat that has no tools"],
    ["diff 2", "see the code that gives it one"],
  ]);
  return code;
}
