// The entry point `@byhand/core/programs`: a program that stays running, such as an MCP server,
// and the plumbing that it shares with a command.
import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { Socket } from "node:net";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import spawn from "cross-spawn";
import { messageOf } from "../shared/errors.ts";
import { environmentFor } from "./environment.ts";
import { createLineReader } from "./lines.ts";
import { killTree, killWithAgent } from "./process-tree.ts";
import { readText } from "./read-text.ts";
import { IS_WINDOWS } from "./windows.ts";

export { endWindowsTree, IS_WINDOWS, inCmd, windowsEnvironment } from "./windows.ts";
export { killTree, killWithAgent, readText };

export interface ProgramEntry {
  readonly command: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly cwd?: string;
}

/** A running server, as lines of text in each direction. */
export interface Transport {
  /** One that is not a pipe may give a promise, which rejects if this request will get no reply. */
  send(line: string, signal?: AbortSignal): Promise<void> | undefined;
  /** All that the server writes. Once its process has ended, this throws a `ProgramEnded`. */
  readonly lines: AsyncIterable<string>;
  /** Returns once it has ended, with every process that it started. */
  stop(): Promise<void>;
  /** Lets this program exit while the server is idle, as `unref` does for a timer. */
  unref?(): void;
}

export class ProgramEnded extends Error {}

const GRACE_MS = 1000;
const MAX_LOG_LENGTH = 1000;

export function startProgram(entry: ProgramEntry): Transport {
  const { command, args = [], env = {}, cwd = "." } = entry;
  if (!existsSync(cwd)) throw new Error(`There is no folder ${cwd} to start it in.`);
  // cross-spawn, because on Windows `npx` is a .cmd file, which Node's own spawn will not start.
  const child = spawn(command, args, {
    cwd,
    env: environmentFor(env),
    // A process group of its own: Ctrl-C stops the agent's turn, and must not reach the server.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const cancelWatchdog = child.pid === undefined ? undefined : killWithAgent(child);
  const reader = createLineReader();
  const output = new PassThrough();
  child.stdout?.pipe(output, { end: false });
  // A write fails if the server has gone, and `ending` reports that.
  child.stdin?.on("error", () => {});

  const ending = endingOf(child, command).finally(() => {
    cancelWatchdog?.();
    output.end();
  });

  async function stop(): Promise<void> {
    holdOpen("ref");
    // The order that the specification gives: close its input, then SIGTERM, then SIGKILL.
    child.stdin?.end();
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      const timeUp = sleep(GRACE_MS, false, { ref: false });
      if (await Promise.race([ending.then(() => true), timeUp])) return;
      killTree(child, signal);
    }
    await ending;
  }

  async function* readLines(): AsyncGenerator<string> {
    try {
      for await (const piece of output) yield* reader.read(piece);
    } catch (error) {
      killTree(child, "SIGKILL");
      throw error;
    }
    throw new ProgramEnded(await ending);
  }

  function send(line: string): undefined {
    // The limit on output starts again at each message, unless the server has stopped reading them.
    if (child.stdin?.writableLength === 0) reader.reset();
    child.stdin?.write(`${line}\n`);
  }

  function holdOpen(how: "ref" | "unref"): void {
    child[how]();
    for (const pipe of child.stdio) if (pipe instanceof Socket) pipe[how]();
  }
  return { send, lines: readLines(), stop, unref: () => holdOpen("unref") };
}

/** Waits for the process to end, and says why it did, with the last of its log. */
function endingOf(child: ChildProcess, command: string): Promise<string> {
  let log = "";
  // Always read, since a server blocks once this pipe is full.
  const logging =
    child.stderr &&
    readText(child.stderr, (text) => {
      log = (log + text).slice(-MAX_LOG_LENGTH);
    });

  child.once("exit", () => {
    killTree(child, "SIGKILL");
    // A process that has left the group could hold the pipes open for ever.
    setTimeout(() => child.stdio.map((pipe) => pipe?.destroy()), GRACE_MS).unref();
  });

  return new Promise((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) => {
      const cure = /\s/.test(command) ? 'Put its arguments in "args".' : "Is it on your PATH?";
      const missing = `There is no program "${command}". ${cure}`;
      resolve(error.code === "ENOENT" ? missing : `It cannot be run: ${messageOf(error)}`);
    });
    child.once("close", async (code, signal) => {
      await logging;
      const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
      const tail = log.trim() && ` Its log ends:\n${log.trim().toWellFormed()}`;
      resolve(`The server ${how}.${tail}`);
    });
  });
}
