import { SettingsError } from "@byhand/core";
import { addFlags, type Flags } from "@byhand/terminal";
import type { Command } from "commander";
import { playAgent } from "../finished-agent.ts";

export function define(command: Command): void {
  addFlags(command, [
    "model",
    "tuning",
    "wire",
    "faults",
    "output",
    "workspace",
    "limits",
    "permissions",
    "commands",
    "tries",
    "stream",
    "memory",
  ])
    .argument("<command>", 'the command that fails, in quotes, such as "npm test"')
    .action(async (failing: string, flags: Flags) => {
      if (failing.trim() === "") throw new SettingsError("The command is empty.");
      process.exitCode = await playAgent({ ...flags, fix: failing, instructions: false });
    });
}
