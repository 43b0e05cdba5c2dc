import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { createScreen } from "@byhand/core";
import {
  endWindowsTree,
  IS_WINDOWS,
  inCmd,
  readText,
  windowsEnvironment,
} from "@byhand/core/programs";
import type { Launch } from "@byhand/core/sandboxes";
import { createOutput, type Kept } from "./output.ts";

interface Bounds {
  readonly cwd: string;
  readonly seconds: number;
  readonly maxBytes: number;
  readonly signal?: AbortSignal;
}

export interface CommandResult extends Kept {
  readonly exitCode: number;
  readonly timedOut: boolean;
  /** It had to be stopped, and the processes that it started could not be. */
  readonly leftRunning: boolean;
}

const LAST_OUTPUT_MS = 1000;

// An allowlist of environment variables, because one that holds an API key can have any name.
const PASSED_ON = ["PATH", "HOME", "LANG", "LC_ALL", "TZ"];

/** For the tool's description: a model writes for bash unless it is told otherwise. */
export function shellName(): string {
  return process.platform === "win32" ? "cmd.exe (not bash or PowerShell)" : "/bin/sh (not bash)";
}

/** cmd.exe would run the first line of a command, and drop the rest without a word. */
export function runsWhole(command: string): boolean {
  return process.platform !== "win32" || !/[\r\n]/.test(command.trim());
}

export function inShell(command: string): Launch {
  const passed = Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]]));
  const env = { ...passed, TERM: "dumb", NO_COLOR: "1" };
  if (IS_WINDOWS) return { ...inCmd(command), env: { ...env, ...windowsEnvironment() } };

  // Errors go down the same pipe as the output, so that the two stay in order.
  return { program: "/bin/sh", args: ["-c", `exec 2>&1; ${command}`], env };
}

/** Runs a process until it exits, times out or is aborted. Then kills its process group. */
export async function run({ program, args, env }: Launch, bounds: Bounds): Promise<CommandResult> {
  const { cwd, seconds, maxBytes, signal } = bounds;
  signal?.throwIfAborted();
  const child = spawn(program, args, {
    cwd,
    env,
    stdio: ["ignore", "pipe", "pipe"],
    // Its own process group and session: we can kill it with its children, and it has no terminal.
    detached: !IS_WINDOWS,
    windowsHide: true,
    windowsVerbatimArguments: true,
  });
  const output = createOutput(maxBytes);
  const screen = createScreen(output.add);
  const pipes = [child.stdout, child.stderr];
  const reading = pipes.map((pipe) => readText(pipe, screen.write));

  let timedOut = false;
  let leftRunning = false;
  function stop(): void {
    if (!endTree(child)) leftRunning = true;
  }
  const limit = setTimeout(() => {
    timedOut = true;
    stop();
  }, seconds * 1000);
  signal?.addEventListener("abort", stop);

  child.once("exit", () => {
    clearTimeout(limit);
    stop();
    // With no sandbox, a process that left the group can hold the pipes open for ever.
    setTimeout(() => pipes.map((pipe) => pipe.destroy()), LAST_OUTPUT_MS).unref();
  });
  try {
    await Promise.all([once(child, "close"), ...reading]);
  } finally {
    clearTimeout(limit);
    signal?.removeEventListener("abort", stop);
  }
  screen.end();
  return { ...output.kept(), exitCode: exitCodeOf(child), timedOut, leftRunning };
}

/** Gives false if some of the processes may have survived. */
function endTree(child: ChildProcess): boolean {
  if (child.pid === undefined) return true;
  if (IS_WINDOWS) return endWindowsTree(child);
  try {
    // A negative pid means the whole process group.
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // They have all ended already.
  }
  return true;
}

/** As shells do, we report death by a signal as 128 plus the signal's number. */
function exitCodeOf({ exitCode, signalCode }: ChildProcess): number {
  return exitCode ?? 128 + constants.signals[signalCode ?? "SIGKILL"];
}
