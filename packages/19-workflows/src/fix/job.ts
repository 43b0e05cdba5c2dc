// The workflow's reads, edits and commands. Each is a call, and is checked as a model's would be.
import { setTimeout as sleep } from "node:timers/promises";
import type { Envelope } from "@byhand/04-four-tools/result.ts";
import type { Call } from "@byhand/04-four-tools/tool.ts";
import { addMessage, createHistory } from "@byhand/12-sessions/history.ts";
import { createLock } from "@byhand/13-compaction/lock.ts";
import { createUndo, inCheckpoint } from "@byhand/17-undo/undo/save.ts";
import { takeBack } from "@byhand/17-undo/undo/take-back.ts";
import type { Agent, runCall } from "@byhand/18-structured-output/agent.ts";
import { type ErrorCode, ToolError } from "@byhand/core";
import type { Edit } from "@byhand/core/code";
import { makeTemporaryFolder } from "@byhand/core/storage";

export interface FixOptions {
  readonly command: string;
  readonly tries?: number;
  /** Handed in, so that a later stage's own checks apply. */
  readonly runCall: typeof runCall;
  readonly signal?: AbortSignal;
}

export interface Job extends FixOptions {
  /** The user's agent, with a list and a lock of its own. */
  readonly agent: Agent;
  tell(message: string): void;
  close(): void;
}

interface Run {
  readonly passed: boolean;
  readonly output: string;
}

const MOST_PAGES = 5;
const CANNOT_START =
  /\[Exit code (126|127|9009)\b|is not recognized as an internal|Missing script: |python[\d.]*: No module named|Cannot find package '/;

const CURES: Partial<Record<ErrorCode, string>> = {
  PERMISSION_DENIED:
    "A fix must run the command and change files. Start with --allow-command PROGRAM --allow-write.",
  TIMEOUT: "Allow more with --command-timeout.",
  CONFLICT: "Run the fix again.",
};

export function openJob(user: Agent, options: FixOptions): Job {
  const { workspace, onEvent } = user;
  const history = createHistory("");
  const lock = createLock(workspace, history.messages);
  // A failed try must be taken back, even if the user keeps no checkpoints.
  const temporary = user.undo ? undefined : makeTemporaryFolder("byhand-fix-");
  const undo = user.undo ?? createUndo({ undoHome: temporary?.path, workspace, onEvent });
  return {
    ...options,
    agent: { ...user, history, lock, undo, repeats: new Map(), folderRules: undefined },
    tell: (message) => onEvent({ type: "notice", message }),
    close: () => temporary?.remove(),
  };
}

/** Throws if the call fails. */
async function use(
  { agent, runCall, signal }: Job,
  name: string,
  input: object,
): Promise<Envelope> {
  const { history, onEvent } = agent;
  const id = `fix_${history.messages.length}`;
  const call: Call = { id, type: "function", function: { name, arguments: JSON.stringify(input) } };
  // No model sees this list. The lock looks in it for the read that must come before an edit.
  addMessage(history, { role: "assistant", tool_calls: [call] });
  onEvent({ type: "tool_call", id, ...call.function });
  const result = await runCall(agent, call, signal);
  addMessage(history, { role: "tool", tool_call_id: id, content: result.text });
  onEvent({ type: "tool_result", id, name, ...result });
  signal?.throwIfAborted();
  if (result.code) throw new ToolError(result.code, result.text.replace(/^Error \(\w+\): /, ""));
  return result;
}

/** A file's lines, without their numbers. One that is too long gives none. */
export async function readLines(job: Job, path: string): Promise<string[]> {
  const lines: string[] = [];
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const offset = pages > 0 ? lines.length + 1 : undefined;
    const { text } = await use(job, "read_file", { path, offset });
    lines.push(...text.split("\n").flatMap((line) => /^\d+\| (.*)/s.exec(line)?.[1] ?? []));
    if (!/^\[Partial: Lines \d+ to/m.test(text)) return lines;
  }
  return [];
}

/** Makes the edits, and runs the command. Unless it passes, all that both did is taken back. */
export function runWith(job: Job, edits: readonly Edit[]): Promise<Run> {
  const { undo, lock } = job.agent;
  // The lock is copied, so that after an undo it still knows each file as it was read.
  const trial = { ...job, agent: { ...job.agent, lock: { ...lock, files: new Map(lock.files) } } };

  return inCheckpoint(undo, `/fix ${job.command}`, async () => {
    let run: Run | undefined;
    try {
      for (const { path, old_text, new_text } of edits) {
        await use(trial, "edit_file", { path, old_text, new_text });
      }
      run = await runCommand(trial, edits.length > 0);
      return run;
    } finally {
      // Here, so that it happens after Ctrl-C or a refusal too.
      const isKept = run?.passed && undo?.checkpoint?.read().changes.length;
      if (!isKept) await discard(job, edits);
    }
  });
}

async function runCommand(job: Job, isChanged: boolean): Promise<Run> {
  try {
    const { text, data } = await use(job, "run_command", { command: job.command });
    const passed = data?.exitCode === 0;
    if (passed || isChanged || !CANNOT_START.test(text)) return { passed, output: text };
    throw new ToolError(
      "NOT_FOUND",
      "The command did not start. Correct it, or install what it needs.",
    );
  } catch (error) {
    // It ended in time before, so the change has made an endless loop.
    const hangs = isChanged && error instanceof ToolError && error.code === "TIMEOUT";
    if (hangs) return { passed: false, output: error.message };
    throw error;
  }
}

async function discard(job: Job, edits: readonly Edit[]): Promise<void> {
  const { undo, onEvent } = job.agent;
  if (!undo?.checkpoint) return;
  const edited = edits.map(({ path }) => path);
  // Python takes a file of the same size and second for unchanged, and would run the failed try.
  if (edited.some((file) => file.endsWith(".py"))) await sleep(1000);
  const undone = await takeBack(undo.checkpoint);
  undo.checkpoint.markUndone();

  const { restored, left } = undone;
  if (left.length > 0 || restored.some((file) => !edited.includes(file))) {
    onEvent({ type: "undo", prompt: undo.prompt, ...undone });
  }
  if (left[0]) throw new ToolError("CONFLICT", `${left[0].path} could not be put back.`);
  // Or the user would reach for an undo, and take back an earlier prompt.
  if (job.signal?.aborted && restored.length > 0) job.tell("That try has been taken back.");
}

/** Before any request, since a change that cannot be written is not worth paying for. */
export function checkMayWrite({ agent: { access } }: Job): void {
  const { write } = access.rules;
  if (write === "allow" || (write === "ask" && access.approve)) return;
  throw new ToolError("PERMISSION_DENIED", "The command fails, but no file may be changed.");
}

/** A tool's error is written for a model. The user gets its first line, and a cure of their own. */
export function explain({ code, message }: ToolError): string {
  const [cause] = message.split(/\n| (?:Read it|If the sandbox|The output so far)/);
  return [cause, CURES[code] ?? []].flat().join("\n");
}
