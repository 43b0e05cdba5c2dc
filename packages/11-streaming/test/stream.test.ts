// On a stock client, so that no chunk is mended on its way to the stage.
import { call, calls, createSimulator, respond, type Step, say } from "@byhand/practice";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createModel } from "../src/model.ts";
import { stockClient } from "./support.ts";

/** One request to a scripted server: its reply, and the pieces that were shown on the way. */
async function askOnce(step: Step, stream = true) {
  const model = createModel({ ...stockClient(createSimulator([step])), stream });
  const events = [];
  const messages = [{ role: "user", content: "Hello" }];
  const reply = await model({ messages, tools: [], onEvent: (event) => events.push(event) });
  return { ...reply, shown: events.map(({ type, text }) => `${type}:${text}`) };
}

const data = (json: object) => `data: ${JSON.stringify(json)}\n\n`;
const chunk = (delta: object, finish_reason?: string) =>
  data({ choices: [{ delta, finish_reason }] });
const events = (...list: string[]) =>
  respond(200, list.join(""), { "content-type": "text/event-stream" });
const deltas = (...list: object[]) => events(...list.map((each) => chunk(each)), chunk({}, "stop"));
const part = (index, id, name, args) => ({
  tool_calls: [{ index, id, function: { name, arguments: args } }],
});

const unit = fc.constantFrom("a", "é", " ", "\n", "\r\n", "🦜", '"', "\\", "data: ");
const text = fc.string({ unit, minLength: 1, maxLength: 6 });
const anyCall = fc
  .tuple(
    fc.constantFrom("read_file", "list_files"),
    fc.record({ path: text }),
    fc.constantFrom({}, { signature: { of: "c2ln" } }),
  )
  .map(([name, args, fields]) => call(name, args, fields));
const anyReply = fc.record({
  list: fc.array(anyCall, { maxLength: 3 }),
  text,
  reasoning: fc.option(text, { nil: undefined }),
  finish: fc.constantFrom(undefined, "length"),
  stream: fc.record({ cut: fc.array(fc.nat(7), { minLength: 1, maxLength: 4 }) }),
});

test("however a reply is cut, its chunks join to what a plain request gives", async () => {
  const property = fc.asyncProperty(anyReply, async ({ list, ...extra }) => {
    const plain = await askOnce(calls(list, extra), false);
    const streamed = await askOnce(calls(list, extra));
    // A null in a chunk adds nothing, so the joined message lacks the fields that are null.
    const fields = Object.entries(plain.message).filter(([, value]) => value !== null);
    expect(streamed.message).toEqual(Object.fromEntries(fields));
    expect(streamed.finish_reason).toBe(plain.finish_reason);
  });
  await fc.assert(property, { numRuns: 60 });
});

test.each([
  ["content", "text"],
  ["refusal", "text"],
  ["reasoning_content", "reasoning"],
  ["reasoning", "reasoning"],
])("%s is shown piece by piece, as %s", async (field, type) => {
  const { shown } = await askOnce(deltas({ [field]: "One" }, { [field]: "" }, { [field]: " two" }));
  expect(shown).toEqual([`${type}:One`, `${type}: two`]);
});

test("the token count is taken from a chunk with no choices", async () => {
  expect((await askOnce(say("Hello"))).usage.completion_tokens).toBeGreaterThan(0);
});

test.each([
  ["x", "a"],
  ["", ""],
  [null, null],
])("a later piece with the id %j and the name %j starts no other call", async (id, name) => {
  const { message } = await askOnce(deltas(part(0, "x", "a", '{"n":'), part(0, id, name, "1}")));
  const joined = { id: "x", function: { name: "a", arguments: '{"n":1}' } };
  expect(message.tool_calls).toMatchObject([joined]);
});

test("reasoning and unknown fields are kept whole, and a null erases nothing", async () => {
  const { message } = await askOnce(
    deltas(
      { role: "assistant", reasoning_content: "First ", notes: [1], mood: { is: "unsure" } },
      { role: "assistant", reasoning_content: "this.", notes: [2], mood: { is: "sure" } },
      { content: "Done.", reasoning_content: null },
    ),
  );
  expect(message).toEqual({
    role: "assistant",
    content: "Done.",
    reasoning_content: "First this.",
    notes: [1, 2],
    mood: { is: "sure" },
  });
});

test("once the finish reason has come, a dropped connection loses nothing", async () => {
  const step = say("Whole.", { stream: { breakOff: { after: -1, by: "drop" } } });
  expect((await askOnce(step)).message.content).toBe("Whole.");
});

test("an error in the middle of a stream keeps the server's own words and code", async () => {
  const error = { message: "Pay.", code: "insufficient_quota" };
  const step = events(chunk({ content: "One" }), data({ error }));
  await expect(askOnce(step)).rejects.toMatchObject(error);
});

test.each([
  ["Let me think.\n</think>\nForty.", "\nForty."],
  ["End it with </think>.", "End it with </think>."],
  ["Write:\n<think>\nHm.\n</think>\nYes.", "Write:\n<think>\nHm.\n</think>\nYes."],
])("text before a lone </think> line is no part of the reply: %j", async (sent, kept) => {
  const { message } = await askOnce(say(sent));
  expect(message.content).toBe(kept);
});
