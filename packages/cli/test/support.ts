import { createSimulator, type SimulatorOptions, type Step } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { capture } from "@byhand/terminal/testing";
import { expect, onTestFinished, vi } from "vitest";
import { buildProgram } from "../src/program.ts";

export const MAIN = new URL("../src/main.ts", import.meta.url);

/** Runs `byhand` in this process, with no terminal. What would be reported is thrown instead. */
export function byhand(...args: string[]) {
  return capture(async () => (await buildProgram(args)).parseAsync(args, { from: "user" }));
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
