import { call, calls, respond, say } from "@byhand/practice";
import { describe, expect, test, vi } from "vitest";
import { askOnce, complete, on, TOOLS, talk } from "./bench.ts";

async function play(wire, script) {
  const bench = await talk(script, { wire });
  await bench.ask("Go");
  return { ...bench, body: bench.last() };
}

/** What a server is sent. This one takes anything, where the simulator would be strict. */
async function bodyFor(wire, request) {
  const fetch = vi.fn(async () => Response.json(HI));
  await complete(await on(fetch, { wire }), request);
  return JSON.parse(fetch.mock.calls[0][1].body);
}

const HI = { choices: [{ message: { content: "Hi" } }], output: [], content: [] };
const tool_choice = { type: "function", function: { name: "read_file" } };
const schema = { $ref: "#/$defs/a b", $defs: { "a b": { type: "array" } } };
const json_schema = { name: "answer", strict: true, schema };
const response_format = { type: "json_schema", json_schema };
const OTHER_FIELDS = {
  tools: TOOLS,
  max_tokens: 9,
  temperature: 1,
  stop: "END",
  tool_choice,
  response_format,
};

test.for([
  ["chat", OTHER_FIELDS],
  [
    "responses",
    {
      max_output_tokens: 9,
      temperature: 1,
      tool_choice: { type: "function", name: "read_file" },
      text: { format: { type: "json_schema", ...json_schema } },
    },
  ],
  [
    "messages",
    {
      max_tokens: 9,
      temperature: 1,
      stop_sequences: ["END"],
      output_config: { format: { type: "json_schema", schema } },
      tool_choice: { type: "tool", name: "read_file" },
    },
  ],
])("on %s, a request's other fields reach the server", async ([wire, expected]) => {
  const stop = wire === "responses" ? null : "END";
  expect(await bodyFor(wire, { ...OTHER_FIELDS, stop })).toMatchObject(expected);
});

test.for([
  ["responses", { stop: ["END"] }, "stop needs --wire chat"],
  ["messages", { response_format: { type: "json_object" } }, "must be a json_schema"],
])("on %s, %j is refused, and not dropped", async ([wire, fields, words]) => {
  await expect(bodyFor(wire, fields)).rejects.toThrow(words);
});

test("JSON that was asked for is an answer, even if it looks like a call", async () => {
  const { reply } = await askOnce(say('{"name": "a", "parameters": {}}'), { response_format });
  expect(reply.finish_reason).toBe("stop");
});

test.for(["responses", "messages"])(
  "on %s, a picture is refused, and not dropped",
  async (wire) => {
    const messages = [{ role: "user", content: [{ type: "image_url", image_url: { url: "a" } }] }];
    await expect(bodyFor(wire, { messages })).rejects.toThrow("image_url needs --wire chat");
  },
);

const details = { cached_tokens: 80 };
const counts = { prompt_tokens: 100, completion_tokens: 5 };

test.for([
  ["chat", { ...counts, prompt_tokens_details: details }, 80],
  ["chat", { ...counts, prompt_cache_hit_tokens: 80 }, 80],
  ["chat", { ...counts, prompt_tokens_details: null }, 0],
  ["responses", { input_tokens: 100, output_tokens: 5, input_tokens_details: details }, 80],
  [
    "messages",
    {
      input_tokens: 5,
      cache_creation_input_tokens: 15,
      cache_read_input_tokens: 80,
      output_tokens: 5,
    },
    80,
  ],
])("on %s, cached tokens count among the tokens in: %j", async ([wire, usage, cached_tokens]) => {
  const { reply } = await askOnce(respond(200, { ...HI, usage }), { wire, stream: false });
  expect(reply.usage).toMatchObject({ ...counts, prompt_tokens_details: { cached_tokens } });
});

describe("Responses", () => {
  test("nothing is stored, reasoning is asked for, and no tool is strict", async () => {
    const { body } = await play("responses", [say("Hi.")]);
    expect(body).toMatchObject({ store: false, include: ["reasoning.encrypted_content"] });
    expect(body.tools.map((tool) => tool.strict)).toEqual([false, false]);
  });

  test("every item goes back in its place, with only a broken call repaired", async () => {
    const thought = (id) => ({ type: "reasoning", id, summary: [], encrypted_content: id });
    const content = [{ type: "output_text", text: "Looking.", annotations: [] }];
    const output = [
      thought("rs_1"),
      { type: "message", id: "msg_1", role: "assistant", phase: "commentary", content },
      thought("rs_2"),
      { type: "function_call", id: "fc_1", call_id: "c1", name: "list_files", arguments: "{" },
    ];
    const { body } = await play("responses", [respond(200, { output }), say("Done.")]);
    expect(body.input.slice(2, -1)).toEqual(output.with(3, { ...output[3], arguments: "{}" }));
  });

  test("a response that failed is not taken for an empty answer", async () => {
    const failed = respond(200, { status: "failed", output: [] });
    await expect(play("responses", [failed])).rejects.toMatchObject({ kind: "bad_reply" });
  });
});

describe("Messages", () => {
  test("the system prompt stands apart, beside a token limit and a cache marker", async () => {
    const { body } = await play("messages", [say("Hi.")]);
    const cache_control = { type: "ephemeral" };
    expect(body.system).toEqual([{ type: "text", text: "Be brief.", cache_control }]);
    expect(body.messages.map(({ role }) => role)).toEqual(["user"]);
    expect(body.max_tokens).toBeGreaterThan(0);
    expect(body.cache_control).toEqual(cache_control);
    expect(body).not.toHaveProperty("temperature");
  });

  test("the results of one reply share a user message, and errors are marked", async () => {
    const both = calls(["a.txt", "nowhere.txt"].map((path) => call("read_file", { path })));
    const { body } = await play("messages", [both, say("Done.")]);
    expect(body.messages).toHaveLength(3);
    expect(body.messages[2].content.map((block) => block.is_error)).toEqual([false, true]);
  });

  test("a call cut by the token limit is not run, though its input looks whole", async () => {
    const half = call("read_file", { path: "a.t" });
    const { outcomes } = await play("messages", [calls([half], { finish: "length" }), say("Oh.")]);
    expect(outcomes()).toEqual(["INVALID_PARAM"]);
  });

  test("a block of a kind that we do not read is kept in its place", async () => {
    const content = [
      { type: "redacted_thinking", data: "c2VjcmV0" },
      { type: "text", text: "Hi." },
    ];
    const { messages } = await play("messages", [respond(200, { content })]);
    expect((await bodyFor("messages", { messages, tools: TOOLS })).messages[1].content).toEqual(
      content,
    );
  });

  test("an old session's `isError` and whole blocks are sent properly", async () => {
    const use = { type: "tool_use", id: "x", name: "read_file", input: { path: "a" } };
    const asked = {
      id: "x",
      type: "function",
      function: { name: use.name, arguments: '{"path":"a"}' },
    };
    const messages = [
      { role: "user", content: "Go" },
      {
        role: "assistant",
        content: "",
        tool_calls: [asked],
        native: { wire: "messages", blocks: [use] },
      },
      { role: "tool", tool_call_id: "x", content: "It was interrupted.", isError: true },
    ];
    const body = await bodyFor("messages", { messages });
    expect(body.messages.slice(1)).toMatchObject([
      { content: [use] },
      { content: [{ is_error: true }] },
    ]);
    expect(JSON.stringify(await bodyFor("chat", { messages }))).not.toMatch(/isError|native/);
  });
});
