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

  test("the listener is told how many tokens came from the provider's cache", async () => {
    const choices = [{ message: { role: "assistant", content: "Hi." }, finish_reason: "stop" }];
    const usage = {
      prompt_tokens: 9,
      completion_tokens: 2,
      prompt_tokens_details: { cached_tokens: 5 },
    };
    const bench = await benchFor([respond(200, { choices, usage })]);
    await createStage(bench).ask("Hi");
    expect(bench.events[0].usage).toEqual({ inputTokens: 9, outputTokens: 2, cachedTokens: 5 });
  });
});

test("a prompt whose request failed is not sent again with the next", async () => {
  const bench = await scripted([respond(400, { error: { message: "No." } }), say("Hello.")]);
  const stage = createStage(bench);
  await expect(stage.ask("First")).rejects.toMatchObject({ status: 400 });
  await stage.ask("Second");
  expect(bench.server.requests[1].body.messages.slice(1)).toEqual([
    { role: "user", content: "Second" },
  ]);
});
