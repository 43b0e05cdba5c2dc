// Runs a program in a test's own process, where its modules are loaded already. A test of
// signals, a terminal or the way that a process ends needs `runFile` or `openTerminal` instead.
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { format } from "node:util";

export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

interface Options {
  /** All of standard input. */
  readonly input?: string | Uint8Array;
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
  /** Takes the place of the network. */
  readonly fetch?: typeof fetch;
}

let runs = 0;

/** What the program throws is thrown here. */
export function runInProcess(
  file: URL,
  args: readonly string[],
  options?: Options,
): Promise<Finished> {
  return capture(() => {
    process.argv = [process.execPath, fileURLToPath(file), ...args];
    // A module runs only at its first import, so each run gets a name of its own.
    return import(/* @vite-ignore */ `${file}?run=${++runs}`);
  }, options);
}

/** What `work` prints, and the exit code that it sets. */
export async function capture(
  work: () => Promise<unknown>,
  { input = "", env = {}, cwd = ".", fetch }: Options = {},
): Promise<Finished> {
  const { vi } = await import("vitest");
  const printed = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).flatMap((name) => [
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      printed[name] += text;
      return true;
    }),
    vi.spyOn(console, name === "stdout" ? "log" : "error").mockImplementation((...values) => {
      printed[name] += `${format(...values)}\n`;
    }),
    // Or each run would leave its listener for a broken pipe behind.
    vi.spyOn(process[name], "on").mockReturnThis(),
  ]);
  // The test runner leaves its own standard input open, and a prompt would wait for that.
  const streams: { stdin: Readable } = process;
  const stdin = vi.spyOn(streams, "stdin", "get");
  stdin.mockReturnValue(Readable.from(Buffer.from(input)));

  const before = { argv: process.argv, cwd: process.cwd(), fetch: globalThis.fetch };
  const variables = fetch ? { OPENAI_BASE_URL: "http://scripted.invalid/v1", ...env } : env;
  const oldVariables = Object.keys(variables).map((name) => [name, process.env[name]] as const);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  globalThis.fetch = fetch ?? before.fetch;
  process.chdir(cwd);
  try {
    await work();
    return { code: Number(process.exitCode ?? 0), ...printed };
  } finally {
    for (const spy of [...spies, stdin]) spy.mockRestore();
    for (const [name, value] of oldVariables) vi.stubEnv(name, value);
    globalThis.fetch = before.fetch;
    process.exitCode = undefined;
    process.argv = before.argv;
    process.chdir(before.cwd);
  }
}
