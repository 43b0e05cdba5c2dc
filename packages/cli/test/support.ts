import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { createSimulator, type SimulatorOptions, type Step } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { expect, onTestFinished, vi } from "vitest";
import { buildProgram } from "../src/program.ts";

export const MAIN = new URL("../src/main.ts", import.meta.url);

/** Runs `byhand` in this process, with no terminal. What would be reported is thrown instead. */
export function byhand(...args: string[]) {
  return capture(async () => (await buildProgram(args)).parseAsync(args, { from: "user" }));
}

let runs = 0;

/** Like `runFile`, without the second or two that a process takes to start under tsx. */
export function runInProcess(main: URL, args: readonly string[], input?: string) {
  return capture(() => {
    process.argv = [process.execPath, fileURLToPath(main), ...args];
    // A module runs only once under one name. What it imports stays loaded.
    return import(`${main}?run=${++runs}`);
  }, input);
}

/** What `work` prints, and the exit code that it sets. */
async function capture(work: () => Promise<unknown>, input = "") {
  const printed = { stdout: "", stderr: "" };
  const [folder, argv] = [process.cwd(), process.argv];
  const spies = (["stdout", "stderr"] as const).flatMap((name) => [
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      printed[name] += text;
      return true;
    }),
    // Or each run would leave its listener for a broken pipe behind.
    vi.spyOn(process[name], "on").mockReturnThis(),
  ]);
  // The test runner leaves its own standard input open, and a prompt would wait for that.
  const streams: { stdin: Readable } = process;
  const stdin = vi
    .spyOn(streams, "stdin", "get")
    .mockReturnValue(Readable.from(Buffer.from(input)));
  try {
    await work();
    return { ...printed, code: Number(process.exitCode ?? 0) };
  } finally {
    for (const spy of [...spies, stdin]) spy.mockRestore();
    process.exitCode = undefined;
    process.argv = argv;
    process.chdir(folder);
  }
}

/** For the rest of this test, `byhand` was started by `npm start`, typed in this folder. */
export function typeNpmStartIn(folder: string) {
  vi.stubEnv("npm_package_name", "byhand").stubEnv("npm_lifecycle_event", "start");
  vi.stubEnv("npm_config_user_agent", "npm/10.8.2").stubEnv("INIT_CWD", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
}

export function settingsError(words: string | RegExp) {
  return { name: "SettingsError", message: expect.stringMatching(words) };
}

/** The base URL of a scripted server that lasts for this test. */
export async function serverFor(script: Step[], options?: SimulatorOptions) {
  const { url, close } = await serve(createSimulator(script, options).fetch);
  onTestFinished(close);
  return url;
}

/** The flags that name such a server. */
export async function modelFlags(...script: Step[]) {
  return ["--base-url", await serverFor(script), "--model", "scripted"];
}

export function jsonLines(text: string) {
  return text.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
}
