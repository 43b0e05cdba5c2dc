import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { findPlaces, readEnvFile } from "@byhand/providers";
import { sampleFolder } from "@byhand/terminal";
import { bundle, openTerminal } from "@byhand/terminal/testing";
import { expect, test } from "vitest";
import { byhand, MAIN, serverFor } from "./support.ts";

const BUNDLE = await bundle(MAIN);
const [ENTER, DOWN] = ["\r", "\x1b[B"];

test("a newcomer is offered setup, and Enter starts at once and saves nothing", async () => {
  // Streamed, the practice model takes its time over each word.
  const terminal = await openTerminal(BUNDLE, ["--no-stream"]);
  await terminal.waitFor("You have not chosen a model");
  terminal.type(ENTER);
  await terminal.waitFor("Where next");
  expect(await terminal.exited).toBe(0);
  expect(existsSync(findPlaces().envFile)).toBe(false);
});

test("setup remembers a server and its key, and never shows the key", async () => {
  const url = await serverFor([], { apiKey: "made-up-key", models: ["only"] });
  const file = path.join(makeFolder(), ".env");
  const terminal = await openTerminal(BUNDLE, ["setup"], { env: { BYHAND_ENV_FILE: file } });
  for (const [question, keys] of [
    ["Which model should answer?", DOWN.repeat(5)],
    ["Its base URL", url],
    ["Its key", "made-up-key"],
    ["Which model? (Enter", ""],
  ]) {
    await terminal.waitFor(question);
    terminal.type(keys + ENTER);
  }
  await terminal.waitFor("Saved only (custom)");
  expect(await terminal.exited).toBe(0);
  expect(terminal.output()).not.toContain("made-up-key");
  expect(await readEnvFile(file)).toEqual({ BYHAND_BASE_URL: url, BYHAND_API_KEY: "made-up-key" });
});

test("setup offers the book's model, and saves its short name", async () => {
  const weights = "models/ggml-org/SmolLM3-3B-GGUF/SmolLM3-Q4_K_M.gguf";
  const home = makeFolder({ [weights]: "GGUF...." });
  const file = path.join(home, ".env");
  const env = { BYHAND_ENV_FILE: file, BYHAND_HOME: home };
  const terminal = await openTerminal(BUNDLE, ["setup"], { env });
  await terminal.waitFor("SmolLM3, the book's model (free; already downloaded)");
  terminal.type(DOWN + ENTER);
  await terminal.waitFor("Saved smollm3 (local)");
  expect(await terminal.exited).toBe(0);
  expect(await readEnvFile(file)).toEqual({ BYHAND_PROVIDER: "local", BYHAND_MODEL: "smollm3" });
});

test("serve says what it serves and where, labels the practice model, and ends at Ctrl-C", async () => {
  const terminal = await openTerminal(BUNDLE, ["serve", "--port", "0"]);
  await terminal.waitFor("not a language model");
  const url = /Serving practice at (\S+)/.exec(terminal.output())?.[1] ?? "";

  const { stdout } = await byhand("doctor", "--base-url", url);
  expect(stdout).toContain("the practice model is not a language model");
  terminal.type("\x03");
  expect(await terminal.exited).toBe(0);
});

test("reset asks first, and Enter keeps your changes", async () => {
  const mine = path.join(sampleFolder(), "mine.txt");
  writeFileSync(mine, "");
  const terminal = await openTerminal(BUNDLE, ["reset"]);
  await terminal.waitFor("Discard these changes?");
  terminal.type(ENTER);
  await terminal.waitFor("Nothing was changed");
  expect(existsSync(mine)).toBe(true);
});
