import path from "node:path";
import { type Conversation, SettingsError } from "@byhand/core";
import { probe, SANDBOXES } from "@byhand/core/sandboxes";
import type { Wire } from "@byhand/providers";
import type { Allows } from "./approve.ts";
import { converse, runOnce } from "./converse.ts";
import { catchingCtrlC } from "./ctrl-c.ts";
import { openDriver } from "./driver.ts";
import { EXIT } from "./exit.ts";
import { addStageFlags, type Flags } from "./flags.ts";
import { readPrompt } from "./pipe.ts";
import { createProgram, runProgram } from "./program.ts";
import { type Setup, setupFor } from "./setup.ts";
import { openWorkspace } from "./workspace.ts";

/** A stage that takes time to open should stop if `signal` aborts. */
export type CreateStage = (
  setup: Setup,
  signal: AbortSignal,
) => Conversation | Promise<Conversation>;

export interface StageOptions {
  /** Its number, which decides the flags that it takes. */
  readonly stage: number;
}

/** The whole of a stage's command line: flags in, steps on screen, an exit code out. */
export async function runStage(create: CreateStage, { stage }: StageOptions): Promise<void> {
  const program = addStageFlags(createProgram("stage"), stage)
    .argument("[prompt...]")
    .description("Piped text is added to the prompt. With neither, a terminal gets a conversation.")
    .action(async (words: string[], flags: Flags) => {
      process.exitCode = await play(create, stage, flags, await readPrompt(words, flags));
    });
  await runProgram(program);
}

/** Runs a stage on one prompt, or else as a conversation. Gives the exit code. */
export async function play(
  create: CreateStage,
  stage: number,
  flags: Flags,
  given: string | undefined,
): Promise<number> {
  const overwritesYours = (stage === 4 || stage === 5) && flags.workspace !== undefined;
  const workspace = openWorkspace(flags, overwritesYours);
  const prompt = given?.trim();
  if (prompt === "") {
    throw new SettingsError('The prompt is empty.\nGive one, such as "What is this project?"');
  }

  const driver = await openDriver({
    ...flags,
    wire: wireFor(stage, flags),
    allows: allowsAt(stage),
  });
  if (!driver) return EXIT.interrupted;
  const { connection, onEvent } = driver;
  const { provider, model } = connection;
  onEvent({ type: "start", provider, model, workspace: shortPath(workspace.root) });
  if (overwritesYours) {
    const message =
      "This stage overwrites files without asking. It keeps a copy of each, and says where.";
    onEvent({ type: "notice", message });
  }

  for (let isFirstConversation = true; ; isFirstConversation = false) {
    // After /new, there is nothing to resume.
    const current = isFirstConversation
      ? flags
      : { ...flags, continue: undefined, resume: undefined };
    const conversation = await catchingCtrlC(async (signal) =>
      create(await setupFor(current, driver, workspace, signal), signal),
    );
    if (!conversation) return EXIT.interrupted;
    try {
      if (prompt) return await runOnce(driver, conversation, prompt);
      const ending = await converse(driver, conversation, isFirstConversation, flags.json === true);
      if (ending !== "new") return ending;
    } finally {
      await conversation.close?.();
    }
  }
}

function shortPath(folder: string): string {
  return folder.startsWith(process.cwd() + path.sep) ? path.relative(".", folder) : folder;
}

/** Until chapter 5 there is only Chat Completions. There, each SDK's runner speaks one format. */
function wireFor(stage: number, { wire, runner = "hand" }: Flags): Wire | undefined {
  if (stage < 5) return "chat";
  if (wire || runner === "hand") return wire;
  return runner === "anthropic" ? "messages" : "chat";
}

function allowsAt(stage: number): Allows {
  return (need, tool) => {
    if (need === "write") return "--allow-write";
    if (need === "external" && stage >= 15) return `--allow-tool ${tool}`;
    // With no sandbox every command asks, whatever the flags.
    if (
      need === "process" &&
      tool === "run_command" &&
      probe(SANDBOXES[process.platform]).sandbox
    ) {
      return "--allow-command PROGRAM (for one plain command, in a sandbox)";
    }
    return undefined;
  };
}
