// An agent as a process: started as the contract says, and ended with all that it started.
import { type ChildProcess, spawnSync } from "node:child_process";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { IS_WINDOWS, killTree, killWithAgent } from "@byhand/core/programs";
import spawn from "cross-spawn";
import type { AgentCommand } from "./agent-command.ts";
import { environmentOf, makeHome, type Surroundings } from "./environment.ts";

export interface StartOptions extends Surroundings {
  /** The flags, then the prompt. */
  readonly args: readonly string[];
  /** Leaves its standard input open, for `type`. Otherwise that is closed at once. */
  readonly openInput?: boolean;
}

export interface Ending {
  /** Null if it was killed, or never started. */
  readonly code: number | null;
  /** A sentence, if it could not be started or was stopped for flooding its output. */
  readonly problem?: string;
}

export interface AgentProcess {
  /** What it has printed so far. It may contain control codes. */
  readonly output: { readonly stdout: string; readonly stderr: string };
  readonly ended: Promise<Ending>;
  type(text: string): void;
  endInput(): void;
  /** Kills it and whatever it started. Call this even after it has ended by itself. */
  kill(): Promise<void>;
}

const MAX_OUTPUT_LENGTH = 8_000_000;
const DRAIN_MS = 500;

export function startAgent(command: AgentCommand, options: StartOptions): AgentProcess {
  makeHome(options.home);
  // cross-spawn, because on Windows `tsx` is a .cmd file, which Node's own spawn will not start.
  const child = spawn(command.program, [...command.args, ...options.args], {
    cwd: options.cwd,
    env: environmentOf(options, command.bins),
    // A session of its own, so it has no terminal, and one signal ends its whole process group.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const cancelWatchdog = child.pid === undefined ? undefined : killWithAgent(child);
  child.stdin?.on("error", () => {});
  if (!options.openInput) child.stdin?.end();

  const output = { stdout: "", stderr: "" };
  let problem: string | undefined;
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text: string) => {
      if (problem) return;
      output[name] += text;
      if (output[name].length <= MAX_OUTPUT_LENGTH) return;
      problem = "The agent was stopped: it printed over 8 MB.";
      killAll(child);
    });
  }

  const ended = new Promise<Ending>((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) => {
      const cause = error.code === "ENOENT" ? "there is no such program" : error.code;
      const name = path.basename(command.program);
      resolve({ code: null, problem: `${name} cannot be started: ${cause}.` });
    });
    child.once("close", (code) => resolve({ code, problem }));
    // A process that it left behind can keep the pipes open for ever.
    child.once("exit", async (code) => {
      await sleep(DRAIN_MS, undefined, { ref: false });
      resolve({ code, problem });
    });
  });

  let isKilled = false;
  return {
    output,
    ended,
    type: (text) => child.stdin?.write(text),
    endInput: () => child.stdin?.end(),
    async kill(): Promise<void> {
      if (!isKilled) killAll(child);
      isKilled = true;
      await ended;
      cancelWatchdog?.();
      for (const pipe of child.stdio) pipe?.destroy();
    },
  };
}

/** An agent often gives a command a process group of its own, so its own group is not enough. */
function killAll(child: ChildProcess): void {
  const isRunning = child.exitCode === null && child.signalCode === null;
  const descendants = child.pid && isRunning && !IS_WINDOWS ? descendantsOf(child.pid) : [];
  killTree(child, "SIGKILL");
  for (const pid of descendants) {
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It was in the group.
    }
  }
}

function descendantsOf(pid: number): number[] {
  const table = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" }).stdout;
  const rows = [...(table ?? "").matchAll(/(\d+) +(\d+)/g)];
  const below = (parent: number): number[] =>
    rows
      .filter((row) => Number(row[2]) === parent)
      .flatMap((row) => [Number(row[1]), ...below(Number(row[1]))]);
  return below(pid);
}
