import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { findPlaces } from "@byhand/providers";
import { TSX } from "./bundle.ts";
import type { Finished } from "./in-process.ts";

export { bundle } from "./bundle.ts";
export { capture, type Finished, runInProcess } from "./in-process.ts";

export interface ProcessOptions {
  /** All of standard input. `null` leaves it open, for `onStart` to write to. */
  readonly input?: string | Uint8Array | null;
  readonly env?: NodeJS.ProcessEnv;
  /** The folder to run in, if not the root of the checkout. */
  readonly cwd?: string;
  readonly onStart?: (child: ChildProcess) => void;
}

export interface TerminalOptions extends Pick<ProcessOptions, "env" | "cwd"> {
  /** Starts it from an interactive `sh`, so that Ctrl-Z and `fg` work. `exited` is the shell's. */
  readonly inShell?: boolean;
}

export interface Terminal {
  /** Enter is `\r`, and Ctrl-C is `\x03`. */
  type(keys: string): void;
  /** Waits until `text` is printed, after whatever the last call waited for. */
  waitFor(text: string): Promise<void>;
  /** All that was printed so far, control codes included. */
  output(): string;
  kill(signal: NodeJS.Signals): void;
  readonly exited: Promise<number>;
}

const PATIENCE_MS = 45_000;

/** What Node needs to run a TypeScript file, or a `bundle`. */
export function nodeArguments(file: URL, args: readonly string[] = []): string[] {
  // Node 20 spends a fifth of a bundle's short life on optimising the HTTP parser of `fetch`.
  const flags = file.pathname.endsWith(".ts") ? ["--import", TSX] : ["--liftoff-only"];
  return [...flags, fileURLToPath(file), ...args];
}

/** Runs a TypeScript file as a learner would, or its `bundle`, from the root of the checkout. */
export async function runFile(
  file: URL,
  args: readonly string[],
  { input, env, cwd = findPlaces().course, onStart }: ProcessOptions = {},
): Promise<Finished> {
  const child = spawn(process.execPath, nodeArguments(file, args), {
    cwd,
    env: { ...process.env, ...env },
  });
  // The program may refuse its input before it has read it all.
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  onStart?.(child);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code: child.exitCode, stdout, stderr };
}

/** The same in a pseudo-terminal. Call it within a test: the process ends when the test does. */
export async function openTerminal(
  file: URL,
  args: readonly string[],
  { env, cwd = findPlaces().course, inShell }: TerminalOptions = {},
): Promise<Terminal> {
  const pty = await import("@lydell/node-pty");
  const { onTestFinished, vi } = await import("vitest");
  // Drop CI from the environment, because it turns the spinner off.
  const { CI: _, ...inherited } = process.env;
  const words = nodeArguments(file, args);
  const child = pty.spawn(inShell ? "sh" : process.execPath, inShell ? ["-i"] : words, {
    name: env?.TERM ?? "xterm-256color",
    cols: 200,
    cwd,
    env: { ...inherited, ...env },
  });
  if (inShell) child.write(`'${[process.execPath, ...words].join("' '")}'\r`);
  let output = "";
  let seen = 0;
  let running = true;
  child.onData((data) => {
    output += data;
  });
  const exited = new Promise<number>((resolve) => {
    child.onExit(({ exitCode, signal }) => {
      running = false;
      resolve(signal ? 128 + signal : exitCode);
    });
  });
  onTestFinished(() => {
    if (running) child.kill();
  });

  function find(text: string): void {
    const shown = stripVTControlCharacters(output);
    const at = shown.indexOf(text, seen);
    if (at === -1) throw new Error(`Waited for "${text}", but saw:\n${shown.slice(seen)}`);
    seen = at + text.length;
  }
  return {
    type: (keys) => child.write(keys),
    waitFor: (text) => vi.waitFor(() => find(text), { timeout: PATIENCE_MS, interval: 10 }),
    output: () => output,
    kill: (signal) => child.kill(signal),
    exited,
  };
}
