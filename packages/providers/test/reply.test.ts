import { createSimulator, say } from "@byhand/practice";
import fc from "fast-check";
import { expect, test } from "vitest";
import { callsIn, complete, on, rethrowExplained } from "./bench.ts";

/** What a client gets when the server sends `message`. */
async function read(
  message: object,
  finish_reason = "stop",
  messages = [{ role: "user", content: "Hi" }],
) {
  const connection = await on(async () => Response.json({ choices: [{ message, finish_reason }] }));
  return complete(connection, { messages }).catch(rethrowExplained);
}

/** What a server is sent when that reply comes back to it. */
async function sentBack(message: object) {
  let sent = "";
  const connection = await on(async (_url, init) => {
    sent = init.body;
    return Response.json({ choices: [{ message: {} }] });
  });
  await complete(connection, { messages: [message] });
  return JSON.parse(sent).messages[0];
}

function sentCall(id: unknown, args: unknown = "{}", name: unknown = "look") {
  return { id, function: { name, arguments: args } };
}

test("calls count, whatever the finish reason says", async () => {
  expect(await read({ tool_calls: [sentCall("a")] })).toMatchObject({
    message: { content: null, tool_calls: [{ ...sentCall("a"), type: "function" }] },
    finish_reason: "tool_calls",
  });
});

test("an empty list of calls is dropped", async () => {
  expect((await read({ content: "Hi", tool_calls: [] })).message).not.toHaveProperty("tool_calls");
});

test("only ids that are empty or repeated are replaced", async () => {
  const history = [{ role: "assistant", tool_calls: [sentCall("old")] }];
  const tool_calls = ["a", "a", "", "old", "b"].map((id, n) => sentCall(id, { n }));
  const ids = (await read({ tool_calls }, "stop", history)).message.tool_calls.map(({ id }) => id);
  const fresh = expect.stringMatching(/^call\d{5}$/);
  expect(ids).toEqual(["a", fresh, fresh, fresh, "b"]);
  expect(new Set(ids).size).toBe(5);
});

test.each([
  ["one call sent twice", [sentCall("a", '{"n":1}'), sentCall("a", '{ "n": 1 }')], 1],
  ["two calls with their own ids", [sentCall("a"), sentCall("b")], 2],
  ["two calls with no ids", [sentCall(""), sentCall("")], 2],
  ["two tools with one id", [sentCall("a"), sentCall("a", "{}", "other")], 2],
  ["a call between placeholders", [sentCall("", "", ""), sentCall("a"), {}], 1],
])("of %s, each real call is kept once", async (_name, tool_calls, count) => {
  expect(callsIn(await read({ tool_calls }))).toHaveLength(count);
});

test.each([
  ...[
    "stop",
    "eos",
    "eos_token",
    "end_turn",
    "STOP",
    "stop_sequence",
    "COMPLETE",
    "",
    "null",
    "call_as_text",
  ].map((finish) => [finish, "stop"]),
  ...["model_length", "MAX_TOKENS", "max_output_tokens"].map((finish) => [finish, "length"]),
  ...["SAFETY", "sensitive", "content_filter: OTHER"].map((finish) => [finish, "content_filter"]),
])("the finish reason %j is read as %s", async (finish, reason) => {
  expect((await read({ content: "Hi" }, finish)).finish_reason).toBe(reason);
});

test.each([
  "insufficient_system_resource",
  "network_error",
  "abort",
  "pause_turn",
  "function_call_filter: MALFORMED_FUNCTION_CALL",
  "never heard of",
])("the finish reason %j is a failure, which names it", async (finish) => {
  await expect(read({ content: "Hal", tool_calls: [sentCall("a")] }, finish)).rejects.toThrow(
    finish,
  );
});

test.each([
  ["", "{}"],
  ['{}{"a":1}', '{"a":1}'],
  ['{"a":1}{}', '{"a":1}'],
  [null, "{}"],
  ["null", "{}"],
  [{ a: 1 }, '{"a":1}'],
  [JSON.stringify('{"a":1}'), '{"a":1}'],
  ['{ "a": 1 }', '{ "a": 1 }'],
])("the arguments %j are read as %s", async (sent, meant) => {
  expect(callsIn(await read({ tool_calls: [sentCall("a", sent)] }))).toEqual([`look ${meant}`]);
});

test.each(['{"path":"a', ""])(
  "a bad name and the cut arguments %j reach the client, and never go back",
  async (cut) => {
    const reply = await read({ tool_calls: [sentCall("a", cut, "my tool")] }, "length");
    expect(callsIn(reply)).toEqual([`my tool ${cut}`]);
    expect((await sentBack(reply.message)).tool_calls).toMatchObject([
      { function: { name: "invalid_tool_name", arguments: "{}" } },
    ]);
  },
);

test.each([
  ["<think>Hm.</think>\nYes.", "Yes."],
  ["Hm.\n</think>\nYes.", "Yes."],
  ["<think>Hm, and", ""],
  ["Use <think> and </think>.", "Use <think> and </think>."],
])("%j arrives as %j, and goes back whole", async (content, text) => {
  const { message } = await read({ content });
  expect(message.content).toBe(text);
  expect(await sentBack(message)).toEqual({ role: "assistant", content });
});

test.each([
  [{ content: "Half" }, "length", "length"],
  [{ content: null }, "content_filter", "content_filter"],
  [{ content: null, refusal: "No." }, "stop", "refusal"],
  [{ content: " " }, "stop", "stop"],
  [{ content: '<tool_call>{"name":"look"}</tool_call>' }, "stop", "call_as_text"],
  [{ content: '```json\n{"name":"look","arguments":{}}\n```' }, "stop", "call_as_text"],
  [{ content: '||search_files({"pattern": "a"})' }, "stop", "call_as_text"],
  [{ content: "I will look.\n||call: list_files()" }, "stop", "call_as_text"],
  [{ content: 'I will look.\nread_file({"path": "a"})' }, "stop", "call_as_text"],
  [{ content: 'I will look.\n{"name": "look", "arguments": {}}' }, "stop", "call_as_text"],
  [{ content: 'Now:\n{\n  "name": "look",\n  "arguments": {}\n}' }, "stop", "call_as_text"],
  [{ content: 'Call it so:\nsetOptions({"depth": 2})' }, "stop", "stop"],
  [{ content: 'I called read_file({"path": "a"}), and it is empty.' }, "stop", "stop"],
  [{ content: "Like so:\n```\n<tool_call>\n```" }, "stop", "stop"],
  [{ content: '{"name":"my-package"}' }, "stop", "stop"],
  [{ content: [{ type: "text", text: "Hi" }] }, "stop", "stop"],
])("%j that ends in %s is read as %s", async (message, finish, reason) => {
  expect((await read(message, finish)).finish_reason).toBe(reason);
});

test.each([null, "", " \n"])(
  "the reply %j arrives empty, and goes back as words",
  async (content) => {
    const { message } = await read({ content });
    expect(message.content).toBeFalsy();
    expect((await sentBack(message)).content).toBe("(no reply)");
  },
);

const anyText = fc.oneof(fc.string(), fc.constantFrom("", " ", "half \ud83d", "<think>Hm"));
const anyCall = fc.record({
  id: fc.constantFrom(
    "a",
    "b",
    "",
    null,
    undefined,
    7,
    "call00001",
    "call00002",
    "\ud83d",
    "\ud83e",
  ),
  function: fc.record({
    name: fc.oneof(anyText, fc.constantFrom("look", null, "x".repeat(65))),
    arguments: fc.oneof(
      anyText,
      fc.json({ maxDepth: 1 }),
      fc.constantFrom(null, { a: 1 }, '{"a":'),
    ),
  }),
  extra_content: fc.record({ signature: fc.string() }),
});
const anyMessage = fc.record({
  content: fc.option(anyText),
  reasoning_content: fc.string(),
  tool_calls: fc.option(fc.array(anyCall, { maxLength: 3 })),
});
const anyReplies = fc.array(fc.tuple(anyMessage, fc.constantFrom("stop", "tool_calls", "length")), {
  maxLength: 5,
});

test("any replies leave a history that a strict server takes, extra fields included", async () => {
  const { fetch, requests } = createSimulator(() => say("Accepted."));
  const { client, model } = await on(fetch);

  const property = fc.asyncProperty(anyReplies, async (replies) => {
    const messages = [{ role: "user", content: "Go" }];
    for (const [sent, finish] of replies) {
      const { message } = await read(sent, finish, messages);
      const calls = message.tool_calls ?? [];
      messages.push(message);
      for (const { id } of calls)
        messages.push({ role: "tool", tool_call_id: id, content: "\ud83d" });
      if (calls.length === 0) messages.push({ role: "user", content: "More" });
    }
    await client.chat.completions.create({ model, messages });

    const wire = JSON.stringify(requests.at(-1)?.body);
    for (const [{ reasoning_content, tool_calls }] of replies) {
      expect(wire).toContain(`"reasoning_content":${JSON.stringify(reasoning_content)}`);
      const named = (tool_calls ?? []).filter((call) => call.function.name);
      const firsts = named.filter(
        ({ id }, n) => tool_calls?.find((call) => call.id === id) === named[n],
      );
      for (const { extra_content } of firsts) {
        expect(wire).toContain(`"extra_content":${JSON.stringify(extra_content)}`);
      }
    }
  });
  await fc.assert(property, { numRuns: 100 });
});
