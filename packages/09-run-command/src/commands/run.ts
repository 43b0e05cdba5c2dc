import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import path from "node:path";
import { createScreen } from "@byhand/core";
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
}

const isWindows = process.platform === "win32";
const LAST_OUTPUT_MS = 1000;

// An allowlist of environment variables, because one that holds an API key can have any name.
const PASSED_ON = ["PATH", "HOME", "LANG", "LC_ALL", "TZ"];
const ON_WINDOWS = ["SystemRoot", "ComSpec", "PATHEXT", "TEMP", "USERPROFILE", "APPDATA"];

/** For the tool's description: a model writes for bash unless it is told otherwise. */
export function shellName(): string {
  return process.platform === "win32" ? "cmd.exe (not bash or PowerShell)" : "/bin/sh (not bash)";
}

export function inShell(command: string): Launch {
  const names = isWindows ? [...PASSED_ON, ...ON_WINDOWS] : PASSED_ON;
  const passed = Object.fromEntries(names.map((name) => [name, process.env[name]]));
  const env = { ...passed, TERM: "dumb", NO_COLOR: "1" };

  if (isWindows) {
    const program = process.env.ComSpec ?? "cmd.exe";
    return { program, args: ["/d", "/s", "/c", `"${command}"`], env };
  }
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
    detached: !isWindows,
    windowsVerbatimArguments: true,
  });
  const output = createOutput(maxBytes);
  const screen = createScreen(output.add);
  const pipes = [child.stdout, child.stderr];
  for (const pipe of pipes) pipe.setEncoding("utf8").on("data", screen.write);

  let timedOut = false;
  const stop = (): void => endTree(child);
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
    await once(child, "close");
  } finally {
    clearTimeout(limit);
    signal?.removeEventListener("abort", stop);
  }
  signal?.throwIfAborted();
  screen.end();
  return { ...output.kept(), exitCode: exitCodeOf(child), timedOut };
}

function endTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (isWindows) {
    const taskkill = path.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    // Once a process has exited, its pid may have been reused by another program.
    if (exitCode === null) spawnSync(taskkill, ["/pid", String(pid), "/t", "/f"]);
    return;
  }
  try {
    // A negative pid means the whole process group.
    process.kill(-pid, "SIGKILL");
  } catch {
    // They have all ended already.
  }
}

/** As shells do, we report death by a signal as 128 plus the signal's number. */
function exitCodeOf({ exitCode, signalCode }: ChildProcess): number {
  return exitCode ?? 128 + constants.signals[signalCode ?? "SIGKILL"];
}
