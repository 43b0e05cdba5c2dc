// What a server is sent of a history that it did not write, or that has changed since.
import { call, calls, respond, say } from "@byhand/practice";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { talk, WIRES } from "./bench.ts";

const look = (fields = {}, path = "a.txt") => call("read_file", { path }, fields);
const thinks = (reasoning: string) => say("Fine.", { reasoning });
const at = (host: string) => `http://${host}.invalid/v1`;

/** One more turn of `messages`, on a new connection. */
async function turn(messages, script, setup = {}) {
  const bench = await talk(script, { messages, ...setup });
  return { ...bench, ...(await bench.ask("Go")) };
}

describe("a history from elsewhere", () => {
  const simulator = {
    refusesInHistory: ["reasoning_content", "extra_content"],
    callId: /^[a-z\d]{9}$/i,
  };
  const signed = { id: "functions.read_file:0", extra_content: { signature: "Private" } };
  const script = [calls([look(signed)], { reasoning: "Private" }), thinks("Private")];

  test.each([
    ["server", { baseUrl: at("two") }],
    ["model", { model: "other" }],
  ])("another %s gets only what all take, and the first gets all again", async (_name, other) => {
    const messages = [];
    await turn(messages, script);
    const { sent } = await turn(messages, [say("Yes.")], { ...other, simulator });
    expect(sent()).toMatch(/apples.*Fine\./);
    expect(sent()).not.toMatch(/Private|writtenBy/);
    const { last } = await turn(messages, [say("Back.")]);
    expect(last().messages[1]).toMatchObject({ tool_calls: [signed] });
  });

  test("a reply that names no writer counts as this server's", async () => {
    const { messages } = await turn([], script);
    const unmarked = messages.map(({ writtenBy, ...message }) => message);
    expect((await turn(unmarked, [say("Yes.")], { model: "other" })).sent()).toContain("Private");
  });

  test("DeepSeek gets the field that it demands of every reply, whoever wrote it", async () => {
    const { messages } = await turn([], script);
    messages.push({ role: "user", content: "And?" }, { role: "assistant", content: "No." });
    const { last } = await turn(messages, [say("Yes.")], {
      provider: "deepseek",
      apiKey: "x",
      baseUrl: at("two"),
    });
    const replies = last().messages.filter(({ role }) => role === "assistant");
    expect(replies.map((reply) => reply.reasoning_content)).toEqual([" ", " ", " "]);
  });

  test("on Messages, replacing a reused id leaves the other call matched to its result", async () => {
    // Messages refuses ids like these in a request, so they are escaped.
    const [reused, other] = ["functions.look:0", "functions.look:1"];
    const { messages } = await turn([], [calls([look({ id: reused })]), say("Fine.")]);
    const both = calls([look({ id: reused }), look({ id: other })]);
    await turn(messages, [both, say("Done.")], { wire: "messages", model: "other" });
    const ids = messages.at(-4).tool_calls.map(({ id }) => id);
    expect(ids).toEqual([expect.stringMatching(/^call\d+$/), other]);
  });

  test("over any servers and wires, no request is refused and every id stays its own", async () => {
    const visit = fc.record({
      host: fc.constantFrom("one", "two"),
      wire: fc.constantFrom(...WIRES),
      id: fc.constantFrom("same", "call00002", "past00001", "past00002"),
    });
    const property = fc.asyncProperty(fc.array(visit, { maxLength: 4 }), async (visits) => {
      const { messages } = await turn([], [calls([look({ id: "same" })]), say("Fine.")]);
      for (const { host, wire, id } of visits) {
        const steps = [calls([look({ id })]), thinks(`At ${host}.`)];
        const { server, sent } = await turn(messages, steps, { wire, baseUrl: at(host) });
        expect(server.refusals).toEqual([]);
        expect(sent()).not.toContain(host === "one" ? "At two" : "At one");
      }
      const ids = messages.flatMap(({ tool_call_id }) => tool_call_id ?? []);
      expect(new Set(ids).size).toBe(visits.length + 1);
    });
    await fc.assert(property, { numRuns: 25 });
  });
});

describe.each([true, false])("signed thinking, with stream: %s", (stream) => {
  const on = { wire: "messages", stream };
  const thoughtsIn = ({ sent }) => sent().match(/(?<="thinking":")\w+/g);

  test("is dropped once the tools have changed, and newer thinking is kept", async () => {
    const { messages } = await turn([], [thinks("Old")], on);
    const second = await turn(messages, [thinks("New")], { ...on, tools: [] });
    const third = await turn(messages, [say("Yes.")], { ...on, tools: [] });
    expect([...second.server.refusals, ...third.server.refusals]).toEqual([]);
    expect(thoughtsIn(third)).toEqual(["New"]);
  });

  test("is dropped after a result that was shortened, and kept before it", async () => {
    const { messages } = await turn(
      [],
      [calls([look()], { reasoning: "Before" }), thinks("After")],
      on,
    );
    messages[2] = { ...messages[2], content: "app" };
    const second = await turn(messages, [thinks("Later")], on);
    const third = await turn(messages, [say("Yes.")], on);
    expect([...second.server.refusals, ...third.server.refusals]).toEqual([]);
    expect(thoughtsIn(third)).toEqual(["Before", "Later"]);
  });

  test("that the server refuses all the same is dropped, and not sent again", async () => {
    const { messages } = await turn([], [thinks("Old")], on);
    const saved = JSON.stringify(messages).replace(/("signature":"[^.]+\.)[^"]+/, "$1stale");
    const script = [calls([look()], { reasoning: "New" }), say("Yes.")];
    const second = await turn(JSON.parse(saved), script, on);
    expect([second.answer, second.server.refusals.length]).toEqual(["Yes.", 1]);
    expect(thoughtsIn(second)).toEqual(["New"]);
  });
});

test("a gateway's signed reasoning is dropped on that refusal, and only once", async () => {
  const stale = respond(400, { error: { message: "Invalid `signature` in `thinking` block" } });
  const fields = { reasoning_details: [{ type: "reasoning.text", signature: "Signed" }] };
  const body = { choices: [{ message: { content: "Fine.", ...fields } }] };
  const { ask, server, sent } = await turn([], [respond(200, body), stale, stale]);
  await expect(ask("More")).rejects.toThrow("signature");
  expect(server.requests).toHaveLength(3);
  expect(sent()).not.toContain("Signed");
});
