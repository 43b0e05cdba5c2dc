import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import { makeFolder } from "@byhand/core/testing";
import { call, calls, hang, type Responder, respond, say, use } from "@byhand/practice";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as library from "../src/index.ts";
import { agentFor, outcomes, tool } from "./support.ts";

const { createAgent, ModelError, ToolError } = library;
const prompt = "Go";
const write = use("write_file", { path: "out.txt", content: "new" });

test("the public entry holds three functions and three errors", () => {
  const names = [
    "ModelError",
    "SettingsError",
    "ToolError",
    "createAgent",
    "isRunError",
    "runTool",
  ];
  expect(Object.keys(library).sort()).toEqual(names);
});

test("a result has the answer, the tools with their outcomes, and the sum of the usage", async () => {
  const heard: library.AgentEvent[] = [];
  const both = calls([call("read_file", { path: "a.txt" }), call("read_file", { path: "b.txt" })]);
  const { run } = agentFor(
    [both, say("Quince.")],
    { "a.txt": "quince" },
    { onEvent: (event) => heard.push(event) },
  );
  const result = await run({ prompt });
  expect(result).toMatchObject({ answer: "Quince.", reason: "answered", steps: 2 });
  expect(result.tools).toMatchObject([
    { name: "read_file", status: "success", text: "1| quince" },
    { arguments: '{"path":"b.txt"}', status: "error", code: "NOT_FOUND" },
  ]);
  const [first, second] = heard.filter((event) => event.type === "reply");
  expect(result.usage.inputTokens).toBe(first.usage.inputTokens + second.usage.inputTokens);
  expect(result.usage.outputTokens).toBeGreaterThan(0);
});

test("it prints nothing and leaves the process alone", async () => {
  const spies = [
    vi.spyOn(process.stdout, "write"),
    vi.spyOn(process.stderr, "write"),
    vi.spyOn(process, "on"),
  ];
  onTestFinished(() => void vi.restoreAllMocks());
  const env = { ...process.env };
  await createAgent({ provider: "practice", workspace: makeFolder() }).run({
    prompt: "What is here?",
  });
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  expect({ ...process.env }).toEqual(env);
});

test("runs at the same time share no messages, folder or permission", async () => {
  const approve = vi.fn(() => ({ choice: "always" as const }));
  const script: Responder = ({ messages }) =>
    messages.at(-1)?.role === "user" ? write : say(`${messages[1]?.text} ${messages.length}`);
  const { run } = agentFor(script, {}, { approve });
  const folders = [makeFolder(), makeFolder()];
  const results = await Promise.all(
    folders.map((workspace, n) => run({ prompt: `p${n}`, workspace })),
  );
  expect(results.map(({ answer }) => answer)).toEqual(["p0 4", "p1 4"]);
  expect(folders.map((folder) => readdirSync(folder))).toEqual([["out.txt"], ["out.txt"]]);
  await run({ prompt });
  expect(approve).toHaveBeenCalledTimes(3);
});

test.each([
  [undefined, undefined, "PERMISSION_DENIED"],
  ["allow", undefined, "success"],
  ["allow", "deny", "PERMISSION_DENIED"],
  ["deny", "allow", "PERMISSION_DENIED"],
] as const)("a ceiling of %s and a request of %s give %s", async (ceiling, asked, outcome) => {
  const { run, folder } = agentFor([write, say("Done.")], {}, { permissions: { write: ceiling } });
  expect(outcomes(await run({ prompt, permissions: { write: asked } }))).toEqual([outcome]);
  expect(existsSync(path.join(folder, "out.txt"))).toBe(outcome === "success");
});

test("the agent's own data and settings are private, even inside the workspace", async () => {
  const workspace = makeFolder({ "data/a.txt": "decoy", "mine.txt": "A=decoy" });
  vi.stubEnv("BYHAND_HOME", path.join(workspace, "data"));
  vi.stubEnv("BYHAND_ENV_FILE", path.join(workspace, "mine.txt"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const reads = calls(["data/a.txt", "mine.txt"].map((path) => call("read_file", { path })));
  const result = await agentFor([reads, say("No.")]).run({ prompt, workspace });
  expect(outcomes(result)).toEqual(["ACCESS_DENIED", "ACCESS_DENIED"]);
});

test("a tool of the caller's runs beside the agent's own", async () => {
  const tools = [tool("fail", () => Promise.reject(new ToolError("NOT_FOUND", "No.")))];
  const { run } = agentFor([use("fail"), use("list_files"), say("Done.")], {}, { tools });
  expect(outcomes(await run({ prompt }))).toEqual(["NOT_FOUND", "success"]);
});

test("a failed request is thrown, and the step cap is a reason", async () => {
  const { run } = agentFor([respond(400, "No"), use("list_files")], {}, { maxSteps: 1 });
  await expect(run({ prompt })).rejects.toBeInstanceOf(ModelError);
  expect(await run({ prompt })).toMatchObject({ reason: "max_steps", steps: 1 });
});

describe("stopping", () => {
  test("a timeout ends a silent request, and the agent can still be used", async () => {
    const { run } = agentFor(({ messages }) => (messages[1]?.text === "Hang" ? hang() : say("Hi")));
    expect(await run({ prompt: "Hang", timeout: 0.05 })).toMatchObject({ reason: "timeout" });
    expect(await run({ prompt })).toMatchObject({ answer: "Hi" });
  });

  test("a timeout ends a pending question, and a late yes runs nothing", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const ran = vi.fn();
    let sayYes = () => {};
    const approve = () =>
      new Promise<library.Answer>((resolve) => {
        sayYes = () => resolve({ choice: "yes" });
        vi.advanceTimersByTime(5000);
      });
    const tools = [{ ...tool("asks", ran), needs: ["write" as const] }, tool("next", ran)];
    const { run } = agentFor([calls([call("asks"), call("next")])], {}, { approve, tools });
    const result = await run({ prompt, timeout: 5 });
    sayYes();
    await setImmediate();
    expect(result).toMatchObject({
      reason: "timeout",
      steps: 1,
      tools: [{ status: "unfinished" }],
    });
    expect(ran).not.toHaveBeenCalled();
  });

  test("a signal ends the run, even in a tool that never returns", async () => {
    const stop = new AbortController();
    const tools = [tool("stuck", () => new Promise(() => stop.abort()))];
    const result = await agentFor([use("stuck")], {}, { tools }).run({
      prompt,
      signal: stop.signal,
    });
    expect(result.reason).toBe("interrupted");
  });

  test("a signal that has already aborted sends nothing", async () => {
    const { run, server } = agentFor([say("Hi")]);
    expect((await run({ prompt, signal: AbortSignal.abort() })).reason).toBe("interrupted");
    expect(server.requests).toEqual([]);
  });
});

test.for([
  [undefined, ["Hm.", "One", " two"]],
  [false, []],
])("with stream: %s, onEvent hears the pieces %j", async ([stream, expected]) => {
  const pieces: string[] = [];
  const onEvent: library.AgentConfig["onEvent"] = (event) => {
    if (event.type === "text" || event.type === "reasoning") pieces.push(event.text);
  };
  const { run } = agentFor([say("One two", { reasoning: "Hm." })], {}, { stream, onEvent });
  expect((await run({ prompt })).answer).toBe("One two");
  expect(pieces).toEqual(expected);
});

test("a run of many steps leaves no warning about listeners", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  const steps = Array.from({ length: 15 }, (_, n) => use("read_file", { path: `${n}.txt` }));
  const { run } = agentFor([...steps, say("Done.")]);
  expect((await run({ prompt })).steps).toBe(16);
  expect(warn).not.toHaveBeenCalled();
});

test("a tool of the caller's can report to the listener", async () => {
  const heard: library.AgentEvent[] = [];
  const slow = tool("slow", async (_input, _workspace, _signal, call) => {
    call?.onEvent({ type: "notice", message: "Half done." });
    return { text: "Done." };
  });
  const onEvent = (event: library.AgentEvent) => heard.push(event);
  await agentFor([use("slow"), say("Done.")], {}, { tools: [slow], onEvent }).run({ prompt });
  expect(heard).toContainEqual({
    type: "notice",
    message: "Half done.",
    runId: expect.any(String),
  });
});
