import { undoLast } from "@byhand/agent/internal/last-stage.ts";
import { addFlags, type Flags, playUndo } from "@byhand/terminal";
import type { Command } from "commander";
import { withWorkspace } from "../with-workspace.ts";

export function define(command: Command): void {
  addFlags(command, ["workspace"])
    .option("--json", "print what was undone as JSON")
    .action(async (flags: Flags) => {
      process.exitCode = await playUndo(undoLast, withWorkspace(flags));
    });
}
