import type { Tool } from "@byhand/04-four-tools/tool.ts";
import { SettingsError } from "@byhand/core";
import { call, calls, hang, respond, type Step, say, use } from "@byhand/practice";
import { connect, explainFailure, ModelError } from "@byhand/providers";
import { scripted } from "@byhand/providers/testing";
import { play } from "@byhand/terminal";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { createRunner, RUNNERS, type RunnerSetup } from "../examples/runners/create-runner.ts";

const FILES = { "a.txt": "apples\n", "b.txt": "beans\n", "../outside.txt": "secret\n" };
const read = (path: string) => call("read_file", { path });
const crash: Tool = {
  name: "crash",
  description: "Crashes.",
  input: z.object({}),
  needs: [],
  run: () => Promise.reject(new Error("On fire")),
};

describe.each(["hand", "openai", "anthropic", "ai-sdk"] as const)("%s", (runner) => {
  const { wire } = RUNNERS[runner];

  async function start(script: Step[], extra: Partial<RunnerSetup> = {}) {
    const bench = await scripted(script, FILES, { wire });
    return { ...bench, ...createRunner({ ...bench, runner, ...extra }) };
  }

  test("answers on the practice model, with no key", async () => {
    const { ask } = await start([], await connect({ provider: "practice", wire }));
    const { reason, answer } = await ask("Read a.txt");
    expect(reason).toBe("answered");
    expect(answer).toContain("apples");
  });

  test("reports each reply, call and result in order, and keeps the sandbox", async () => {
    const run = await start([calls([read("a.txt"), read("../outside.txt")]), say("Fruit.")]);
    expect(await run.ask("Go")).toEqual({ reason: "answered", answer: "Fruit." });
    const pair = ["tool_call", "tool_result"];
    expect(run.events.map(({ type }) => type)).toEqual(["reply", ...pair, ...pair, "reply"]);
    expect(run.outcomes()).toEqual(["success", "ACCESS_DENIED"]);
    expect(JSON.stringify(run.server.requests)).not.toContain("secret");
    const [first] = run.events;
    expect(first?.type === "reply" && first.usage.inputTokens).toBeGreaterThan(0);
  });

  test("tells two identical calls apart", async () => {
    const run = await start([calls([read("a.txt"), read("a.txt")]), say("Twice.")]);
    await run.ask("Go");
    const ids = run.events.flatMap((event) => (event.type === "tool_result" ? event.id : []));
    expect(new Set(ids).size).toBe(2);
  });

  test("runs once a call that is sent twice", async () => {
    const twice = call("read_file", { path: "a.txt" }, { id: "x" });
    const run = await start([calls([twice, twice]), say("Once.")]);
    expect((await run.ask("Go")).answer).toBe("Once.");
    expect(run.outcomes()).toEqual(["success"]);
  });

  test.each(["refusal", "content_filter"])(
    "runs no call of a reply ending in %s",
    async (finish) => {
      const run = await start([calls([read("a.txt")], { text: "No.", finish }), say("Yes.")]);
      expect((await run.ask("Go")).reason).toMatch(/refusal|content_filter/);
      expect((await run.ask("Again")).answer).toBe("Yes.");
      expect(run.outcomes()).toEqual([]);
    },
  );

  test("reports an unknown tool in the words that the model was sent", async () => {
    let sent: string | undefined;
    const run = await start([
      use("fly"),
      ({ messages }) => {
        sent = messages.at(-1)?.text;
        return say("Sorry.");
      },
    ]);
    await run.ask("Go");
    expect(run.outcomes()).toEqual(["UNKNOWN_TOOL"]);
    expect(run.told()).toEqual([sent]);
  });

  test("remembers earlier turns, tool results included", async () => {
    const run = await start([
      use("read_file", { path: "a.txt" }),
      say("Fruit."),
      ({ messages }) => say(messages.map(({ role }) => role).join(" ")),
    ]);
    await run.ask("Go");
    expect((await run.ask("And?")).answer).toBe("system user assistant tool assistant user");
  });

  test("stops at the cap, says so, and can carry on", async () => {
    const run = await start([use("list_files"), use("list_files"), say("Yes.")], { maxSteps: 2 });
    expect(await run.ask("Go")).toEqual({ reason: "max_steps", answer: "" });
    expect(run.outcomes()).toEqual(["success", "success"]);
    expect((await run.ask("Go on")).answer).toBe("Yes.");
    expect(JSON.stringify(run.server.requests.at(-1)?.body).match(/b\.txt/g)).toHaveLength(2);
  });

  test("makes eight requests at most, unless told otherwise", async () => {
    const run = await start(Array.from({ length: 12 }, () => use("list_files")));
    await run.ask("Go");
    expect(run.server.requests).toHaveLength(8);
  });

  test.each([
    ["length", say("Half a", { finish: "length" })],
    ["refusal", say("No.", { finish: "refusal" })],
    ["empty", say("")],
  ])("stops with the reason %s, and can carry on", async (reason, step) => {
    const run = await start([step, say("Yes.")]);
    expect((await run.ask("Go")).reason).toBe(reason);
    expect((await run.ask("Again")).answer).toBe("Yes.");
  });

  test("a crash is reported, and leaves a conversation that a server accepts", async () => {
    const run = await start([use("crash"), say("Yes."), say("Yes.")], { tools: [crash] });
    const first = run.ask("Go");
    if (runner === "openai") await expect(first).rejects.toThrow("On fire");
    else await first;
    expect(run.outcomes()).toEqual(["EXECUTION_ERROR"]);
    expect((await run.ask("Again")).answer).toBe("Yes.");
  });

  test("a failed request is tried once, and can be explained in the server's words", async () => {
    const run = await start([respond(500, { error: { message: "Out of coal" } })]);
    const failure = await run.ask("Go").catch(explainFailure);
    expect(failure).toBeInstanceOf(ModelError);
    expect(String(failure)).toContain("Out of coal");
    expect(run.server.requests).toHaveLength(1);
  });

  test.each(["prompt is too long", "input was flagged"])(
    "a prompt outlives a failed request, unless its %s",
    async (words) => {
      const refuse = (status: number, message: string) => respond(status, { error: { message } });
      const run = await start([refuse(401, "Bad key"), refuse(400, words), say("Ok.")]);
      for (const prompt of ["Feed him", "A very long paste"])
        await expect(run.ask(prompt)).rejects.toThrow();
      await run.ask("Try again");
      const sent = JSON.stringify(run.server.requests[2].body);
      expect(sent).toMatch(/Feed him.*Try again/);
      expect(sent).not.toContain("long paste");
      expect(run.events.filter(({ type }) => type === "notice")).toHaveLength(1);
    },
  );

  test("the signal ends a request that hangs", async () => {
    const run = await start([hang()]);
    const stop = new AbortController();
    const asking = run.ask("Go", stop.signal);
    await vi.waitFor(() => expect(run.server.requests).toHaveLength(1), { timeout: 20_000 });
    stop.abort();
    await expect(asking).rejects.toThrow(/abort/i);
  });
});

describe.each(["hand", "openai", "ai-sdk"] as const)("%s, on the course's client", (runner) => {
  test("reports bad JSON as a result, and goes on", async () => {
    const bench = await scripted([use("read_file", '{"path": '), say("Sorry.")]);
    const { answer } = await createRunner({ ...bench, runner }).ask("Go");
    expect([answer, bench.outcomes()]).toEqual(["Sorry.", ["INVALID_PARAM"]]);
  });
});

test.each([
  ["hand", "chat"],
  ["openai", "chat"],
  ["anthropic", "messages"],
  ["ai-sdk", "chat"],
] as const)("%s does not take a call written as text for an answer", async (runner, wire) => {
  const script = [say('<tool_call>{"name": "list_files"}</tool_call>'), say("Yes.")];
  const { ask } = createRunner({ ...(await scripted(script, {}, { wire })), runner });
  expect((await ask("Go")).reason).toBe("call_as_text");
  expect((await ask("Again")).answer).toBe("Yes.");
});

test("the anthropic runner runs no call of a reply that was cut, and can carry on", async () => {
  const cut = calls([read("a.txt")], { text: "Looking.", finish: "length" });
  const bench = await scripted([cut, say("Yes.")], FILES, { wire: "messages" });
  const { ask } = createRunner({ ...bench, runner: "anthropic" });
  expect((await ask("Go")).reason).toBe("length");
  expect([(await ask("Again")).answer, bench.outcomes()]).toEqual(["Yes.", []]);
});

test("the anthropic runner takes no reply for an answer if the server gave up on it", async () => {
  const step = say("Half a", { fields: { stop_reason: "server_timeout" } });
  const bench = await scripted([step], {}, { wire: "messages" });
  await expect(createRunner({ ...bench, runner: "anthropic" }).ask("Go")).rejects.toThrow(
    "server_timeout",
  );
});

test("a call that a helper left unrun is never taken for an answer", async () => {
  const step = calls([read("a.txt")], { text: "Looking.", fields: { stop_reason: "end_turn" } });
  const bench = await scripted([step], FILES, { wire: "messages" });
  const { reason } = await createRunner({ ...bench, runner: "anthropic" }).ask("Go");
  expect([reason, bench.outcomes()]).toEqual(["another_call", []]);
});

test("toolRunner marks a tool's error with is_error", async () => {
  const bench = await scripted(
    [
      use("read_file", { path: "missing.txt" }),
      ({ messages }) => say(JSON.stringify(messages.at(-1))),
    ],
    {},
    { wire: "messages" },
  );
  const { answer } = await createRunner({ ...bench, runner: "anthropic" }).ask("Go");
  expect(JSON.parse(answer)).toMatchObject({ isError: true, text: bench.told()[0] });
});

test.each([
  ["openai", "responses"],
  ["anthropic", "chat"],
  ["ai-sdk", "messages"],
] as const)("%s refuses --wire %s, and says what it speaks", async (runner, wire) => {
  const bench = await scripted([], {}, { wire });
  const create = () => createRunner({ ...bench, runner });
  expect(create).toThrow(SettingsError);
  expect(create).toThrow(`speaks only --wire ${RUNNERS[runner].wire}, not ${wire}`);
});

test("a provider that lacks a runner's format is refused before anything is downloaded", async () => {
  const flags = { runner: "anthropic", provider: "local" };
  await expect(play(createRunner, 5, flags, "Go")).rejects.toMatchObject({
    name: "SettingsError",
    message: expect.stringContaining("local does not serve Anthropic's Messages"),
  });
});
