import { makeFolder, TOKEN } from "@byhand/core/testing";
import { createSimulator, hang, respond, type Step, say } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { expect, onTestFinished, test } from "vitest";
import { bundle, openTerminal, runFile, runInProcess } from "../src/testing.ts";

const source = new URL("stage.ts", import.meta.url);
const stage = await bundle(source);
const echoStage = new URL("echo-stage.ts", import.meta.url);
const slowStage = await bundle(new URL("slow-stage.ts", import.meta.url));

async function model(...script: Step[]) {
  const { fetch, requests } = createSimulator(script);
  const { url, close } = await serve(fetch);
  onTestFinished(close);
  return { requests, flags: ["--base-url", url, "--model", "scripted"] };
}

function eventsIn(stdout: string) {
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("a workspace's .env is ignored", async () => {
  const folder = makeFolder({ ".env": "BYHAND_PROVIDER=planted" });
  const { code, stderr } = await runInProcess(source, ["-w", folder, "Hi"]);
  expect(stderr).toContain("model      practice\n");
  expect(code).toBe(0);
});

test.each([[[]], [["--json"]]])("a trace shows no secret that was typed: %j", async (more) => {
  const { flags } = await model(say(`It is ${TOKEN}.`));
  const { stdout, stderr } = await runInProcess(source, [...flags, ...more, "--trace", TOKEN]);
  expect(stdout).toContain("It is ghp_[secret hidden].");
  expect(stdout + stderr).not.toContain(TOKEN);
});

test("the answer goes to standard output; steps and a trace without the key go to standard error", async () => {
  const { flags } = await model(say("Hello."));
  const env = { BYHAND_API_KEY: "made-up-key" };
  const run = await runFile(stage, [...flags, "--trace", "Is", "it", "made-up-key?"], { env });
  expect(run).toMatchObject({ code: 0, stdout: "Hello.\n" });
  expect(run.stderr).toMatch(
    /scripted.*→ POST.*Is it \[key\]\?.*← HTTP 200.*1 request · \d+ tokens/s,
  );
  expect(run.stderr).not.toContain("\x1b");
});

test("a pipe is added to the prompt, --json prints only events, and a cut answer exits 3", async () => {
  const { flags, requests } = await model(say("Half", { finish: "length" }));
  const input = Buffer.from("\ufeffcafé?\r\n", "utf16le");
  const { code, stdout } = await runFile(stage, [...flags, "--json", "Say"], { input });
  expect(requests[0]?.body.messages).toEqual([{ role: "user", content: "Say\n\ncafé?" }]);
  expect(eventsIn(stdout).at(-1)).toMatchObject({ type: "done", reason: "length", answer: "Half" });
  expect(code).toBe(3);
});

test("a failure exits 1 with its cause and cure, and no stack trace", async () => {
  const { flags } = await model(respond(402, { error: "Pay" }));
  const { code, stdout, stderr } = await runInProcess(source, [...flags, "--json", "Hi"]);
  expect(stderr).toMatch(/✗ .*Pay\nAdd credit.*\n$/);
  expect(eventsIn(stdout).at(-1)).toMatchObject({ type: "error", kind: "request" });
  expect(code).toBe(1);
});

test("a stage's own bug is told apart from a failed request", async () => {
  const { stdout } = await runInProcess(echoStage, ["--json", "crash"]);
  expect(eventsIn(stdout).at(-1)).toMatchObject({
    type: "error",
    kind: "other",
    message: "x is not a function",
  });
});

test.each([
  [["--timeout", "soon", "Hi"], "number of seconds"],
  [["--temperature", "2.1", "Hi"], "from 0 to 2"],
  [["--max-tokens", "0", "Hi"], "whole number above 0"],
  [[], "The prompt is empty"],
])("wrong usage such as %j exits 2", async (args, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await runInProcess(source, args)).toEqual({ code: 2, stdout: "", stderr });
});

test("in a terminal, a spinner shows in colour and Ctrl-C exits 130", async () => {
  const { flags } = await model(hang());
  const terminal = await openTerminal(stage, [...flags, "Hi"], { env: { NO_COLOR: "" } });
  await terminal.waitFor("Thinking 0 s");
  terminal.type("\x03");
  await terminal.waitFor("you interrupted it");
  expect(terminal.output()).toContain("\x1b[33m");
  expect(await terminal.exited).toBe(130);
});

test("a conversation remembers, holds keys typed ahead, and outlives a failure and an interrupt", async () => {
  const typeAhead: Step = async () => {
    terminal.type("fails\r");
    await expect.poll(terminal.output, { timeout: 30_000 }).toMatch(/Thinking [1-9]\d* s/);
    return say("First.");
  };
  const interrupt: Step = () => {
    terminal.type("\x03");
    return hang();
  };
  const script = [typeAhead, respond(500, "Oops"), interrupt, say("Second."), say("Third.")];
  const { flags, requests } = await model(...script);
  const terminal = await openTerminal(stage, flags);
  async function exchange(keys: string, shown: string) {
    await terminal.waitFor("›");
    terminal.type(keys);
    await terminal.waitFor(shown);
  }

  await exchange("one\r", "Oops");
  expect(terminal.output().split("First.")[0]).not.toContain("fails");
  await exchange("hangs\r", "you interrupted it");
  await exchange("dropped\x03", "dropped");
  await exchange("\x1b[A\x1b[A\x1b[A\r", "Second.");
  await exchange("/new\r", "empty again");
  await exchange("pasted\rlines", "lines");
  terminal.type(" and more\r");
  await terminal.waitFor("Third.");
  await exchange("\x04", "\n");

  expect(await terminal.exited).toBe(0);
  expect(requests[3]?.body.messages).toMatchObject(
    ["one", "First.", "one"].map((content) => ({ content })),
  );
  expect(requests[4]?.body.messages).toEqual([{ role: "user", content: "pasted\nlines and more" }]);
  expect(terminal.output()).not.toMatch(/\[3[1-6]m/);
});

test("a stage gets its settings, and /new closes it and opens one that resumes nothing", async () => {
  const terminal = await openTerminal(slowStage, ["--max-steps", "7", "--continue"]);
  await terminal.waitFor("Opening for 7 ms, resuming: true");
  await terminal.waitFor("›");
  terminal.type("/new\r");
  await terminal.waitFor("Closed.");
  await terminal.waitFor("resuming: undefined");
  await terminal.waitFor("›");
  terminal.type("\x04");
  await terminal.waitFor("Closed.");
  expect(await terminal.exited).toBe(0);
});

test("Ctrl-C stops a stage that is still opening", async () => {
  const terminal = await openTerminal(slowStage, ["--max-steps", "600000", "Hi"]);
  await terminal.waitFor("Opening");
  terminal.type("\x03");
  expect(await terminal.exited).toBe(130);
});
