import { SettingsError, typed } from "@byhand/core";
import { inPlaceOfPrompt, readPrompt } from "@byhand/terminal";
import type { Command } from "commander";
import { addAgentFlags, playAgent } from "../finished-agent.ts";
import type { OwnToolFlags } from "../own-tools/flags.ts";
import { chooseSession } from "./sessions.ts";

export function define(command: Command): void {
  addAgentFlags(command)
    .argument("[prompt...]")
    .action(async (words: string[], flags: OwnToolFlags) => {
      if (words.length === 0 && !inPlaceOfPrompt(flags) && process.stdin.isTTY) {
        throw new SettingsError(
          `There is no prompt.\nGive one in quotes, or use \`${typed("chat")}\`.`,
        );
      }
      const resume = await chooseSession(flags);
      if (resume === false) return;
      const prompt = await readPrompt(words, flags);
      process.exitCode = await playAgent({ ...flags, resume, typed: words.join(" ") }, prompt);
    });
}
