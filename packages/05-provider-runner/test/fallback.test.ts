import { drop, hang, respond, say } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { APIConnectionTimeoutError } from "openai";
import { describe, expect, test } from "vitest";
import { withFallback } from "../new-task/fallback.ts";
import type { Model } from "../src/model.ts";

const failing = (status, message = "Out of order.") => respond(status, { error: { message } });
const tools = [{ type: "function", function: { name: "feed", parameters: { type: "object" } } }];

/** Stands in for `createModel`, which is the exercise's other task. */
function modelOn({ client, model }): Model {
  return async ({ messages, tools, signal }) => {
    const { choices } = await client.chat.completions.create(
      { model, messages, tools },
      { signal },
    );
    return choices[0];
  };
}

async function twoServers(firstScript, secondScript = [say("From the second.")]) {
  const first = await scripted(firstScript, {}, { wire: "responses" });
  const second = await scripted(secondScript, {}, { wire: "messages" });
  const model = withFallback(modelOn(first), modelOn(second));
  const messages = [{ role: "user", content: "Is he awake?" }];
  const ask = (signal?) => model({ messages, tools, onEvent: first.onEvent, signal });
  return { ask, events: first.events, sentToSecond: second.server.requests };
}

describe("withFallback", () => {
  test("uses only the first model while that works", async () => {
    const { ask, events, sentToSecond } = await twoServers([say("From the first.")]);
    expect((await ask()).message.content).toBe("From the first.");
    expect({ events, sentToSecond }).toEqual({ events: [], sentToSecond: [] });
  });

  test.each([
    ["a server error", failing(503)],
    ["a rate limit", failing(429)],
    ["a server that gave up waiting", failing(408)],
    ["a broken connection", drop()],
  ])("asks the second model after %s", async (_name, outage) => {
    const { ask } = await twoServers([outage]);
    expect((await ask()).message.content).toBe("From the second.");
  });

  test("asks the second model after a timeout", async () => {
    const slow = () => Promise.reject(new APIConnectionTimeoutError());
    const second = await scripted([say("From the second.")], {}, { wire: "messages" });
    const request = { messages: [{ role: "user", content: "Hi" }], tools, onEvent: second.onEvent };
    expect((await withFallback(slow, modelOn(second))(request)).message.content).toBe(
      "From the second.",
    );
  });

  test("sends the second model the same messages and tools", async () => {
    const { ask, sentToSecond } = await twoServers([failing(503)]);
    await ask();
    expect(JSON.stringify(sentToSecond[0]?.body.messages)).toContain("Is he awake?");
    expect(sentToSecond[0].body.tools).toMatchObject([{ name: "feed" }]);
  });

  test("reports the switch in a notice, with its cause", async () => {
    const { ask, events } = await twoServers([failing(503)]);
    await ask();
    expect(events).toEqual([{ type: "notice", message: expect.stringContaining("Out of order") }]);
  });

  test("tries the first model again at the next request", async () => {
    const { ask } = await twoServers([failing(503), say("From the first.")], [say("A"), say("B")]);
    await ask();
    expect((await ask()).message.content).toBe("From the first.");
  });

  test.each([
    ["a bad key", failing(401)],
    ["a rejected request", failing(400)],
    [
      "an empty account",
      respond(429, { error: { message: "Out of order.", code: "insufficient_quota" } }),
    ],
  ])("does not hide %s", async (_name, failure) => {
    const { ask } = await twoServers([failure]);
    await expect(ask()).rejects.toThrow("Out of order.");
  });

  test("does not take Ctrl-C for an outage", async () => {
    const stop = new AbortController();
    const interrupt = () => {
      stop.abort();
      return hang();
    };
    const { ask, events } = await twoServers([interrupt]);
    await expect(ask(stop.signal)).rejects.toThrow();
    expect(events).toEqual([]);
  });

  test("throws the second model's error if that fails too", async () => {
    const { ask } = await twoServers([failing(503)], [failing(503, "So am I.")]);
    await expect(ask()).rejects.toThrow("So am I.");
  });
});
