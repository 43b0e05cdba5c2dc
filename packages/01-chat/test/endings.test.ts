import { createSimulator, respond, say } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import OpenAI from "openai";
import { describe, expect, test } from "vitest";
import { createStage } from "../src/stage.ts";

async function onStockClient(script) {
  const { fetch } = createSimulator(script);
  const client = new OpenAI({ baseURL: "http://scripted.invalid/v1", apiKey: "none", fetch });
  return { ...(await scripted([])), client };
}

describe.each([
  ["the course's client", scripted],
  ["a stock client", onStockClient],
])("on %s", (_client, benchFor) => {
  test.each([
    ["an answer, without the space round it", say("\nHello. "), "answered", "Hello."],
    ["a blank reply", say(" \n"), "empty", ""],
    ["a reply that was cut off", say("It is a", { finish: "length" }), "length", "It is a"],
    ["a filtered reply", say("It is", { finish: "content_filter" }), "content_filter", "It is"],
    ["a refusal", say("", { fields: { refusal: "I cannot." } }), "refusal", "I cannot."],
  ])("a run reports %s", async (_reply, step, reason, answer) => {
    expect(await createStage(await benchFor([step])).ask("Hi")).toEqual({ reason, answer });
  });

  test("a response with no message is an error", async () => {
    const bench = await benchFor([respond(200, { choices: [] })]);
    await expect(createStage(bench).ask("Hi")).rejects.toThrow();
    expect(bench.events).toEqual([]);
  });

  test("the listener is told of the reply and its tokens, the cached ones too", async () => {
    const choices = [{ message: { role: "assistant", content: "Hi." }, finish_reason: "stop" }];
    const usage = {
      prompt_tokens: 9,
      completion_tokens: 2,
      prompt_tokens_details: { cached_tokens: 5 },
    };
    const bench = await benchFor([respond(200, { choices, usage })]);
    await createStage(bench).ask("Hi");
    expect(bench.events).toMatchObject([{ type: "reply", text: "Hi." }]);
    expect(bench.events[0].usage).toEqual({ inputTokens: 9, outputTokens: 2, cachedTokens: 5 });
  });
});

describe("a prompt that got no reply", () => {
  const refuse = (status, code) => respond(status, { error: { message: "No.", code } });
  const LONG = "word ".repeat(100);

  async function sentAfter(benchFor, failures, prompts) {
    const bench = await benchFor([...failures, say("Hello.")]);
    const stage = createStage(bench);
    for (const prompt of prompts) await expect(stage.ask(prompt)).rejects.toThrow("No.");
    await stage.ask("Try again.");
    const notices = bench.events.filter(({ type }) => type === "notice");
    return {
      ...bench,
      notices,
      prompts: stage.messages.slice(1, -1).map(({ content }) => content),
    };
  }

  test.each([400, 401, 500])("stays after a %i, and is joined to the next", async (status) => {
    const { server, notices } = await sentAfter(scripted, [refuse(status)], ["First"]);
    expect(server.requests[1].body.messages.slice(1)).toEqual([
      { role: "user", content: "First\n\nTry again." },
    ]);
    expect(notices).toEqual([]);
  });

  test.each([
    ["first", [LONG, "Short"]],
    ["second", ["Short", LONG]],
  ])("is dropped alone if it is too long, and came %s", async (_place, asked) => {
    const failures = [refuse(401), refuse(400, "context_length_exceeded")];
    const { prompts, notices } = await sentAfter(scripted, failures, asked);
    expect(prompts).toEqual(["Short", "Try again."]);
    expect(notices).toMatchObject([{ message: expect.stringContaining("dropped") }]);
  });

  test("is dropped if moderation blocked it", async () => {
    const { prompts } = await sentAfter(onStockClient, [refuse(400, "content_filter")], ["First"]);
    expect(prompts).toEqual(["Try again."]);
  });
});
