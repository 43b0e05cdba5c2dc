import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { type AgentCommand, commandInFolder, commandOfWords } from "@byhand/check/agent-command";
import { SettingsError } from "@byhand/core";

export interface OwnAgent {
  /** For the table, and the name of the saved file. */
  readonly name: string;
  readonly command: AgentCommand;
}

/** Splits the operands into an agent and tasks. `typed` is all that was typed, with its `--`. */
export function findAgent(
  operands: readonly string[],
  typed: readonly string[],
): { agent?: OwnAgent; names: string[] } {
  const words = typed.includes("--") ? typed.slice(typed.indexOf("--") + 1) : undefined;
  const before = operands.slice(0, operands.length - (words?.length ?? 0));
  const agents = before.filter(isProject).map((dir) => named(dir, commandInFolder(dir)));
  if (words) agents.push(named(words.findLast(existsSync) ?? words[0], commandOfWords(words)));

  if (agents.length > 1) {
    throw new SettingsError("That names two agents.\nGive one folder, or one command after --.");
  }
  return { agent: agents[0], names: before.filter((word) => !isProject(word)) };
}

/** A folder of tasks may have a package.json too, but it has nothing to start. */
function isProject(dir: string): boolean {
  const file = path.join(dir, "package.json");
  return existsSync(file) && /"start"\s*:/.test(readFileSync(file, "utf8"));
}

function named(file: string | undefined, command: AgentCommand): OwnAgent {
  const name = path.basename(path.resolve(file ?? "")).replace(/[^\p{L}\p{N}.-]+/gu, "-");
  return { name, command };
}
