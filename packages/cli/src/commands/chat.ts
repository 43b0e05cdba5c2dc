import { SettingsError, typed } from "@byhand/core";
import type { Command } from "commander";
import { addAgentFlags, playAgent } from "../finished-agent.ts";
import type { OwnToolFlags } from "../own-tools/flags.ts";
import { chooseSession } from "./sessions.ts";

export function define(command: Command): void {
  addAgentFlags(command, ["faults", "undo", "fix", "answer"]).action(
    async (flags: OwnToolFlags) => {
      if (!process.stdin.isTTY) {
        throw new SettingsError(
          `A chat needs a terminal.\nTo pipe in a prompt, use \`${typed("ask")}\`.`,
        );
      }
      const resume = await chooseSession(flags);
      if (resume !== false) process.exitCode = await playAgent({ ...flags, resume });
    },
  );
}
