import { fileURLToPath } from "node:url";
import { format } from "node:util";

interface Options {
  /** Takes the place of the network. */
  readonly fetch?: typeof fetch;
  readonly cwd?: string;
}

let runs = 0;

/**
 * Runs a program that reads no input in a test's own process, as a new one takes a second to start
 * under tsx. What the program throws is thrown here.
 */
export async function runExample(
  file: URL,
  args: string[],
  { fetch, cwd = "." }: Options = {},
): Promise<{ code: number; stdout: string; stderr: string }> {
  const { vi } = await import("vitest");
  const printed = { stdout: "", stderr: "" };
  const printTo =
    (stream: keyof typeof printed) =>
    (...values: unknown[]) => {
      printed[stream] += `${format(...values)}\n`;
    };
  const before = { argv: process.argv, cwd: process.cwd() };
  process.chdir(cwd);
  process.argv = [process.execPath, fileURLToPath(file), ...args];
  vi.stubEnv("OPENAI_BASE_URL", "http://scripted.invalid/v1");
  vi.stubGlobal("fetch", fetch);
  vi.spyOn(console, "log").mockImplementation(printTo("stdout"));
  vi.spyOn(console, "error").mockImplementation(printTo("stderr"));
  try {
    // A module runs only at its first import, so each run gets a name of its own.
    await import(/* @vite-ignore */ `${file}?run=${++runs}`);
    return { code: Number(process.exitCode ?? 0), ...printed };
  } finally {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
    process.exitCode = undefined;
    process.argv = before.argv;
    process.chdir(before.cwd);
  }
}
