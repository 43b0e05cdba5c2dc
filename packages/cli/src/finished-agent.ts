// What `ask` and `chat` share: the last stage, in the user's folder, with the user's own tools.
import { createStage, LAST_STAGE, TOOLS, undoLast } from "@byhand/agent/internal/last-stage.ts";
import { addStageFlags, type FlagGroup, play, playUndo } from "@byhand/terminal";
import type { Command } from "commander";
import { FROM_FLAG, type OwnToolFlags, ownTools } from "./own-tools/flags.ts";
import { withWorkspace } from "./with-workspace.ts";

export function addAgentFlags(command: Command, except?: readonly FlagGroup[]): Command {
  return addStageFlags(command, LAST_STAGE, except).addOption(FROM_FLAG);
}

/** Runs one prompt, or else a conversation. Gives the exit code. */
export async function playAgent(flags: OwnToolFlags, prompt?: string): Promise<number> {
  if (flags.undo) return playUndo(undoLast, withWorkspace(flags));
  const tools = [...TOOLS, ...(await ownTools(flags))];
  return play(
    (setup, signal) => createStage({ ...setup, tools }, signal),
    LAST_STAGE,
    withWorkspace(flags),
    prompt,
  );
}
