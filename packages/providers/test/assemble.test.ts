import { call, calls, respond, say } from "@byhand/practice";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { askOnce, callsIn, chunk, WIRES } from "./bench.ts";

const unit = fc.constantFrom("a", "é", " ", "\n", "\r\n", "🦜", '"', "\\", "data: ", "<");
const text = fc.string({ unit, maxLength: 6 });
const signed = { extra_content: { google: { thought_signature: "c2ln" } } };
const anyCall = fc
  .tuple(
    fc.constantFrom("read_file", "list_files"),
    fc.oneof(fc.record({ path: text }), fc.constant({})),
    fc.constantFrom({}, signed),
  )
  .map(([name, args, fields]) => call(name, args, fields));
const anyReply = fc.record({
  list: fc.array(anyCall, { maxLength: 3 }),
  text: fc.option(
    fc.oneof(
      text,
      text.map((rest) => ` <think>hm</think>${rest}`),
    ),
    { nil: undefined },
  ),
  reasoning: fc.option(text, { nil: undefined }),
  finish: fc.constantFrom(undefined, undefined, "length", "refusal"),
  stream: fc.record({
    cut: fc.array(fc.nat(7), { minLength: 1, maxLength: 4 }),
    index: fc.constantFrom("counted", "none", "zero"),
  }),
});

describe.for(WIRES)("on %s", (wire) => {
  test("however a reply is cut, it assembles to what the plain request gives", async () => {
    const property = fc.asyncProperty(anyReply, async ({ list, ...extra }) => {
      const plain = await askOnce(calls(list, extra), { wire, stream: false });
      const streamed = await askOnce(calls(list, extra), { wire });
      expect(streamed.server.requests[0].body.stream).toBe(true);
      expect(streamed.reply).toEqual(plain.reply);
    });
    await fc.assert(property, { numRuns: 60 });
  });

  test("text and reasoning are shown piece by piece", async () => {
    const { shown } = await askOnce(say("One two", { reasoning: "Let me see" }), { wire });
    expect(shown("reasoning_content")).toEqual(["Let", " me", " see"]);
    expect(shown("content")).toEqual(["One", " two"]);
  });

  test("a stream with no end is a broken connection, not an answer", async () => {
    const step = say("One two three four", { stream: { breakOff: { after: 5, by: "end" } } });
    await expect(askOnce(step, { wire })).rejects.toMatchObject({ kind: "connection" });
  });
});

const sse = (body) => respond(200, body, { "content-type": "text/event-stream" });
const deltas = (...list) => sse([...list.map((delta) => chunk(delta)), chunk({}, "stop")].join(""));
const part = (index, id, name, args) => ({
  tool_calls: [{ index, id, function: { name, arguments: args } }],
});
const callsFor = async (step) => callsIn((await askOnce(step)).reply);

describe("on chat", () => {
  test("the token count is taken from a piece with no choices", async () => {
    expect((await askOnce(say("Hello"))).reply.usage.completion_tokens).toBeGreaterThan(0);
  });

  test.for(["none", "zero"])("with index %s, a new id starts a new call", async (index) => {
    const step = calls([call("a", { n: 1 }), call("b", { n: 2 })], { stream: { index, cut: [2] } });
    expect(await callsFor(step)).toEqual(['a {"n":1}', 'b {"n":2}']);
    const same = calls([call("a", { n: 1 }), call("a", { n: 2 })], { stream: { index, cut: [0] } });
    expect(await callsFor(same)).toEqual(['a {"n":1}', 'a {"n":2}']);
  });

  test("calls whose pieces take turns are told apart by index", async () => {
    const starts = [part(0, "x", "a", '{"n":'), part(1, "y", "b", '{"n":')];
    const step = deltas(...starts, part(0, null, null, "1}"), part(1, "", "", "2}"));
    expect(await callsFor(step)).toEqual(['a {"n":1}', 'b {"n":2}']);
  });

  test("an id and a name that every piece repeats make one call", async () => {
    const step = deltas(part(0, "x", "a", '{"n":'), part(0, "x", "a", "1}"));
    expect(await callsFor(step)).toEqual(['a {"n":1}']);
  });

  test("with no ids at all, a second name starts a new call", async () => {
    const step = deltas(part(0, "", "a", "{}"), part(0, "", "b", "{}"));
    expect(await callsFor(step)).toEqual(["a {}", "b {}"]);
  });

  test.for(["", "x"])("two calls of one tool, both with the id %j, stay two", async (id) => {
    const step = deltas(part(0, id, "a", '{"n":1}'), part(0, id, "a", '{"n":2}'));
    expect(await callsFor(step)).toEqual(['a {"n":1}', 'a {"n":2}']);
  });

  test("two tools with the same id are two calls", async () => {
    const step = deltas(part(0, "x", "a", ""), part(0, "x", "b", "{}"));
    expect(await callsFor(step)).toEqual(["a {}", "b {}"]);
  });

  test("a name that is repeated in the middle of a call, or after it, starts no other", async () => {
    const noIds = deltas(part(0, "", "a", '{"n":'), part(0, "", "a", "1}"));
    const emptyEnd = deltas(part(0, "x", "a", '{"n":1}'), part(0, "x", "a", ""));
    for (const step of [noIds, emptyEnd]) expect(await callsFor(step)).toEqual(['a {"n":1}']);
  });

  test("arguments may come as an object", async () => {
    const step = deltas(
      part(0, "", "a", ""),
      part(0, "", "", { n: 1 }),
      part(0, "", "a", { n: 2 }),
    );
    expect(await callsFor(step)).toEqual(['a {"n":1}', 'a {"n":2}']);
  });

  test("content that is now text and now a list of parts is all shown and kept", async () => {
    const thinking = { type: "thinking", thinking: [] };
    const contents = ["", [thinking], "One", [{ type: "text", text: " two" }], "", " three"];
    const { reply, shown } = await askOnce(deltas(...contents.map((content) => ({ content }))));
    expect(shown("content")).toEqual(["One", " two", " three"]);
    expect(reply.message.content).toBe("One two three");
    expect(reply.message.native.content).toEqual([
      thinking,
      { type: "text", text: "One two three" },
    ]);
  });

  test("reasoning and unknown fields are kept whole, and a null erases nothing", async () => {
    const { reply } = await askOnce(
      deltas(
        { role: "assistant", reasoning_content: "First ", musing: "a" },
        { role: "assistant", reasoning_content: "this.", musing: "b" },
        { content: "Done.", reasoning_content: null },
      ),
    );
    const whole = { content: "Done.", reasoning_content: "First this.", musing: "ab" };
    expect(reply.message).toMatchObject(whole);
  });

  test("reasoning_details are joined item by item, with their signatures", async () => {
    const item = { type: "reasoning.text", format: "f", index: 0 };
    const sealed = { type: "reasoning.encrypted", data: "c2Vj", index: 0 };
    const pieces = [
      { ...item, text: "a" },
      { ...item, text: "b" },
      { ...item, signature: "s" },
    ];
    const sent = [...pieces, sealed, sealed].map((detail) => ({ reasoning_details: [detail] }));
    const { reply } = await askOnce(deltas(...sent, { content: "Done." }));
    const joined = { ...item, text: "ab", signature: "s" };
    expect(reply.message.reasoning_details).toEqual([joined, sealed, sealed]);
  });

  test.for(["data: {broken\n\n", 'data: {"choices":7}\n\n'])(
    "a piece that makes no sense is a bad reply: %j",
    async (piece) => {
      const step = sse(piece + chunk({ content: "Hi" }, "stop"));
      await expect(askOnce(step)).rejects.toMatchObject({ kind: "bad_reply" });
    },
  );
});

test("a think block is never shown, wherever its tags are cut", async () => {
  for (let size = 1; size <= 9; size++) {
    const step = say("\n<think>a secret</think>Yes <think>", { stream: { cut: [size] } });
    expect((await askOnce(step)).shown("content").join("")).toBe("Yes <think>");
  }
});

test("thinking that only a closing tag reveals has gone out already, and goes back as it came", async () => {
  const content = "Hm.\n</think>\nYes.";
  const { reply } = await askOnce(say(content, { stream: { cut: [2] } }));
  expect(reply.message).toMatchObject({ content, native: { content } });
});

test("text that only starts like a think block is shown in full", async () => {
  const { shown } = await askOnce(say("<thing> is a tag", { stream: { cut: [1] } }));
  expect(shown("content").join("")).toBe("<thing> is a tag");
});

test("on messages, a call whose JSON stops short is not mended", async () => {
  const events = [
    { type: "message_start", message: {} },
    {
      type: "content_block_start",
      content_block: { type: "tool_use", id: "x", name: "a", input: {} },
    },
    { type: "content_block_delta", delta: { partial_json: '{"path":"a.txt","content":"ha' } },
    { type: "message_delta", delta: { stop_reason: "tool_use" } },
    { type: "message_stop" },
  ];
  const body = events.map((each) => `event: ${each.type}\ndata: ${JSON.stringify(each)}\n\n`);
  const { reply } = await askOnce(sse(body.join("")), { wire: "messages" });
  expect(reply.message.tool_calls[0].function.arguments).toBe('{"path":"a.txt","content":"ha');
});
