import { createAnalysis, MAX_CONTEXT_CHARS } from "@byhand/agent/internal/analysis.ts";
import { LAST_STAGE } from "@byhand/agent/internal/last-stage.ts";
import { addStageFlags, count, type Flags, play, readPrompt } from "@byhand/terminal";
import type { Command } from "commander";
import { withWorkspace } from "../with-workspace.ts";

interface AnalyzeFlags extends Flags {
  readonly maxContextChars: number;
}

const DEFAULT_PROMPT =
  "Describe this project: what it is for, how it is laid out, and how to run and test it.";

const LEFT_OUT = ["faults", "resume", "instructions", "mcp", "allowTool", "subagents"] as const;

export function define(command: Command): void {
  addStageFlags(command, LAST_STAGE, LEFT_OUT)
    .argument("[dir]", "the project's folder (default: the current one)")
    .argument("[prompt]", "what to find out, in quotes", DEFAULT_PROMPT)
    .option("--max-context-chars <n>", "most of the scan to send", count, MAX_CONTEXT_CHARS)
    .action(async (folder: string | undefined, prompt: string, flags: AnalyzeFlags) => {
      process.exitCode = await play(
        (setup) => createAnalysis(setup, flags.maxContextChars),
        LAST_STAGE,
        withWorkspace({ ...flags, cache: false }, folder),
        await readPrompt([prompt], flags),
      );
    });
}
