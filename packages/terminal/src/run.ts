import path from "node:path";
import { type Conversation, SettingsError, typed, type Undone } from "@byhand/core";
import { probe, SANDBOXES } from "@byhand/core/sandboxes";
import { findPlaces, type Wire } from "@byhand/providers";
import type { Allows } from "./approve.ts";
import { attachments } from "./attach.ts";
import { colorsFor } from "./colors.ts";
import { type Chat, converse, greet, runAnswer, runFix, runOnce } from "./converse.ts";
import { catchingCtrlC } from "./ctrl-c.ts";
import { type Driver, type DriverSettings, openDriver } from "./driver.ts";
import { EXIT, exitCodeFor, exitCodeOfUndo } from "./exit.ts";
import { addStageFlags, type Flags } from "./flags.ts";
import { readPrompt } from "./pipe.ts";
import { createPrinter, printStep } from "./print.ts";
import { createProgram, runProgram } from "./program.ts";
import { type Setup, setupFor } from "./setup.ts";
import { openWorkspace } from "./workspace.ts";

/** A stage that takes time to open should stop if `signal` aborts. */
export type CreateStage = (
  setup: Setup,
  signal: AbortSignal,
) => Conversation | Promise<Conversation>;

type UndoLast = (setup: Pick<Setup, "undoHome" | "workspace" | "onEvent">) => Promise<Undone>;

export interface StageOptions {
  /** Its number, which decides the flags that it takes. */
  readonly stage: number;
  /** From stage 17. It is apart from the conversation, since it needs no model. */
  readonly undoLast?: UndoLast;
}

/** The whole of a stage's command line: flags in, steps on screen, an exit code out. */
export async function runStage(
  create: CreateStage,
  { stage, undoLast }: StageOptions,
): Promise<void> {
  const program = addStageFlags(createProgram("stage"), stage)
    .argument("[prompt...]")
    .description("Piped text is added to the prompt. With neither, a terminal gets a conversation.")
    .action(async (words: string[], flags: Flags) => {
      const prompt = await readPrompt(words, flags);
      process.exitCode =
        flags.undo && undoLast
          ? await playUndo(undoLast, flags)
          : await play(create, stage, { ...flags, typed: words.join(" ") }, prompt);
    });
  await runProgram(program);
}

export async function playUndo(undoLast: UndoLast, flags: Flags): Promise<number> {
  const [workspace, onEvent] = [openWorkspace(flags), createPrinter(flags.json === true)];
  return exitCodeOfUndo(await undoLast({ undoHome: findPlaces().home, workspace, onEvent }));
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
  if (flags.resume === true) {
    const cure = `\`${typed("sessions")}\` lists them, and \`chat --resume\` lets you choose.`;
    throw new SettingsError(`Here --resume needs a session's id.\n${cure}`);
  }
  const answered = flags.approve ?? flags.deny;
  if (answered && !flags.continue && !flags.resume) {
    throw new SettingsError("An answer is for a saved run.\nAdd --continue, or --resume ID.");
  }
  if (flags.tries && prompt) throw new SettingsError("--tries is only for a fix.\nLeave it out.");

  const settings = { ...flags, wire: wireFor(stage, flags), allows: allowsAt(stage) };
  const first = await openDriver(settings);
  if (!first) return EXIT.interrupted;
  const announce = ({ connection: { provider, model }, onEvent }: Driver): void =>
    onEvent({ type: "start", provider, model, workspace: shortPath(workspace.root) });
  announce(first);
  if (overwritesYours) {
    const message =
      "This stage overwrites files without asking. It keeps a copy of each, and says where.";
    first.onEvent({ type: "notice", message });
  }

  let driver = first;
  let current = flags;
  while (true) {
    const conversation = await catchingCtrlC(async (signal) =>
      create(await setupFor(current, driver, workspace, signal), signal),
    );
    if (!conversation) return EXIT.interrupted;
    const attaching = { workspace, mayRead: flags.fileRead !== false, onEvent: driver.onEvent };
    const chat: Chat = {
      driver,
      conversation,
      json: flags.json === true,
      contextSize: flags.contextSize ?? driver.connection.contextSize,
      tries: flags.tries,
      // Files are attached from the stage that brings the permissions.
      attach: stage >= 6 ? (text) => attachments(text, attaching) : undefined,
      open: (model) => openOther(driver, { ...settings, model }),
    };
    try {
      if (prompt) return await runOnce(chat, prompt, flags.typed);
      if (flags.fix) return exitCodeFor((await runFix(chat, flags.fix)).reason);
      if (answered) return exitCodeFor((await runAnswer(chat, answered, !flags.deny)).reason);
      if (current === flags) greet(conversation);
      const ending = await converse(chat);
      if (typeof ending === "number") return ending;
      if (ending === "new") {
        driver.events.length = 0;
        printStep(`${colorsFor(process.stderr).dim("The message list is empty again.")}\n`);
      } else {
        driver = ending;
        announce(driver);
      }
      current = { ...flags, continue: undefined, resume: sessionOf(driver) };
    } finally {
      await conversation.close?.();
    }
  }
}

function sessionOf({ events }: Driver): string | undefined {
  return events.findLast((event) => event.type === "session")?.id;
}

/** A stage keeps its model for life, so another goes on by resuming the session. */
async function openOther(driver: Driver, settings: DriverSettings): Promise<Driver | undefined> {
  if (!sessionOf(driver) && driver.events.some(({ type }) => type === "reply")) {
    const cure = "Sessions are saved from stage 12, unless you give --no-memory. Type /new first.";
    throw new SettingsError(`Another model can only go on from a saved session.\n${cure}`);
  }
  const other = await openDriver(settings, driver.events);
  if (other?.connection.provider !== "practice" || settings.model === "practice") return other;
  const cure = `For a real one, run \`${typed("setup")}\`.`;
  throw new SettingsError(`The practice provider has no other model.\n${cure}`);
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
