import OpenAI from "openai";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { type Generation, generate } from "../src/generate.ts";
import { loadEngine } from "../src/load.ts";
import { createLocalFetch } from "../src/server.ts";

// These tests are about the wire. real.test.ts runs llama.cpp itself.
vi.mock("../src/generate.ts", () => ({ generate: vi.fn() }));
vi.mock("../src/load.ts", () => ({ loadEngine: vi.fn(async () => ({ format: {} })) }));

// Test files share their modules. These are loaded afresh with the mocks, and dropped afterwards.
vi.hoisted(() => vi.resetModules());
afterAll(() => vi.resetModules());

const HELLO: Generation = {
  text: "Hello",
  thoughts: "",
  calls: [],
  cut: false,
  tokens: { prompt: 10, reused: 4, generated: 2 },
};
const ASK = { model: "any", messages: [{ role: "user" as const, content: "Hi" }] };

function connect(options = {}) {
  const fetch = createLocalFetch("tiny.gguf", options);
  return new OpenAI({ baseURL: "http://local.invalid/v1", apiKey: "none", maxRetries: 0, fetch });
}

beforeEach(() => {
  vi.resetAllMocks();
  vi.mocked(generate).mockResolvedValue(HELLO);
});

test("loads the model once, at the first request, and reports usage", async () => {
  const client = connect();
  expect(loadEngine).not.toHaveBeenCalled();
  await client.chat.completions.create(ASK);
  const { choices, usage } = await client.chat.completions.create(ASK);

  expect(loadEngine).toHaveBeenCalledTimes(1);
  expect(choices[0].message).toEqual({ role: "assistant", content: "Hello", refusal: null });
  expect(choices[0].finish_reason).toBe("stop");
  expect(usage).toMatchObject({ total_tokens: 12, prompt_tokens_details: { cached_tokens: 4 } });
});

test("returns calls with ids of their own, and their arguments as written", async () => {
  const call = { name: "read_file", params: { path: "a", limit: null } };
  const calls = [call, call];
  vi.mocked(generate).mockResolvedValue({ ...HELLO, text: "\n", thoughts: "Hmm.", calls });
  const properties = { path: { type: "string" }, limit: { type: ["integer", "null"] } };
  const parameters = { type: "object", properties, required: ["path"] };
  const { choices } = await connect().chat.completions.create({
    ...ASK,
    tools: [{ type: "function", function: { name: "read_file", parameters } }],
  });

  const sent = {
    type: "function",
    function: { name: "read_file", arguments: '{"path":"a","limit":null}' },
  };
  expect(choices[0]).toMatchObject({
    finish_reason: "tool_calls",
    message: { content: null, reasoning_content: "Hmm.", tool_calls: [sent, sent] },
  });
  expect(new Set(choices[0].message.tool_calls?.map(({ id }) => id)).size).toBe(2);
});

test.each(["max_tokens", "max_completion_tokens"])("honours %s, and says so", async (field) => {
  vi.mocked(generate).mockResolvedValue({ ...HELLO, cut: true });
  const { choices } = await connect().chat.completions.create({ ...ASK, [field]: 2 });
  expect(vi.mocked(generate).mock.calls[0][1].maxTokens).toBe(2);
  expect(choices[0].finish_reason).toBe("length");
});

const calling = (text: string) => ({
  role: "assistant",
  tool_calls: [{ id: "c1", function: { name: "read_file", arguments: text } }],
});
const result = { role: "tool", tool_call_id: "c1", content: "" };

test.each([
  ["No tool is offered", { tool_choice: "required" }],
  [
    'called "b"',
    { tools: [{ function: { name: "a" } }], tool_choice: { function: { name: "b" } } },
  ],
  ["one reply to a request", { n: 2 }],
  ["cannot be empty", { stop: [""] }],
  ["response_format", { response_format: { type: "yaml" } }],
  [
    "#/$defs/Pet",
    { response_format: { type: "json_schema", json_schema: { schema: { $ref: "#/$defs/Pet" } } } },
  ],
  ["max_tokens", { max_tokens: 0 }],
  ["Expected text", { messages: [{ role: "user", content: [{ type: "image_url" }] }] }],
  ["c1 must be followed by", { messages: [calling("{}"), ...ASK.messages, result] }],
  ["c1 follows no call", { messages: [calling("{}"), result, result] }],
  ["c1 are not JSON", { messages: [calling("{"), result] }],
])("refuses a bad request before loading anything: %s", async (words, change) => {
  const reply = connect().post("/chat/completions", { body: { ...ASK, ...change } });
  await expect(reply).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(words),
  });
  expect(loadEngine).not.toHaveBeenCalled();
});

test("lists its one model, and refuses other routes", async () => {
  expect((await connect().models.list()).data).toMatchObject([{ id: "tiny.gguf" }]);
  await expect(connect().models.retrieve("other")).rejects.toMatchObject({ status: 404 });
});

test("warns of an unknown format once, and only when tools are offered", async () => {
  vi.mocked(loadEngine).mockResolvedValue({ format: { warning: "Not known." } } as never);
  const onWarning = vi.fn();
  const { completions } = connect({ onWarning }).chat;
  await completions.create(ASK);
  expect(onWarning).not.toHaveBeenCalled();

  const tools = [{ type: "function" as const, function: { name: "list_files" } }];
  await completions.create({ ...ASK, tools });
  await completions.create({ ...ASK, tools });
  expect(onWarning.mock.calls).toEqual([["Not known."]]);
});

test("reports a failure with its cause, and serves the next request", async () => {
  vi.mocked(generate).mockRejectedValueOnce(new Error("out of memory"));
  const { completions } = connect().chat;
  await expect(completions.create(ASK)).rejects.toThrow(/500 .*out of memory/);
  await expect(completions.create(ASK)).resolves.toMatchObject({ model: "tiny.gguf" });
});

test("lets go of an aborted request at once, yet starts no other until the model is free", async () => {
  let finish = (_: Generation) => {};
  vi.mocked(generate).mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
  const { completions } = connect().chat;
  const stop = new AbortController();
  const first = completions.create(ASK, { signal: stop.signal });
  await vi.waitFor(() => expect(generate).toHaveBeenCalled());
  stop.abort();
  await expect(first).rejects.toThrow(OpenAI.APIUserAbortError);
  expect(vi.mocked(generate).mock.calls[0][2].aborted).toBe(true);

  const second = completions.create(ASK);
  await expect(completions.create(ASK, { timeout: 50 })).rejects.toThrow("timed out");
  expect(generate).toHaveBeenCalledTimes(1);
  finish(HELLO);
  await second;
  await completions.create(ASK);
  expect(generate).toHaveBeenCalledTimes(3);
});

test.each(["Let me look.", "\n"])("a stream of %j adds up to the plain message", async (text) => {
  const calls = [{ name: "read_file", params: { path: "a" } }];
  vi.mocked(generate).mockImplementation(async (_engine, { onPiece }) => {
    onPiece?.({ kind: "thought", text: " Hmm." });
    for (const letter of text) onPiece?.({ kind: "text", text: letter });
    onPiece?.({ kind: "call", text: '{"path":' });
    return { ...HELLO, text, thoughts: " Hmm.", calls };
  });
  const { completions } = connect().chat;
  const plain = await completions.create(ASK);
  const stream = completions.stream({ ...ASK, stream_options: { include_usage: true } });
  const { choices, usage } = await stream.finalChatCompletion();

  const { tool_calls, ...said } = plain.choices[0].message;
  const withAnyId = tool_calls?.map(({ id: _id, ...call }) => call);
  expect(choices[0].message).toMatchObject({ ...said, tool_calls: withAnyId });
  expect([choices[0].finish_reason, usage]).toEqual(["tool_calls", plain.usage]);
});

test("text arrives while the model works, and leaving the stream stops it", async () => {
  vi.mocked(generate).mockImplementation((_engine, { onPiece }) => {
    onPiece?.({ kind: "text", text: "Hel" });
    return new Promise(() => {});
  });
  for await (const chunk of await connect().chat.completions.create({ ...ASK, stream: true })) {
    if (chunk.choices[0].delta.content === "Hel") break;
  }
  expect(vi.mocked(generate).mock.calls[0][2].aborted).toBe(true);
});

test("a failure has a status before the first piece, and is an event after it", async () => {
  const { completions } = connect().chat;
  vi.mocked(generate).mockRejectedValueOnce(new Error("out of memory"));
  await expect(completions.create({ ...ASK, stream: true })).rejects.toMatchObject({ status: 500 });
  vi.mocked(generate).mockImplementationOnce(async (_engine, { onPiece }) => {
    onPiece?.({ kind: "text", text: "Hel" });
    throw new Error("out of memory");
  });
  await expect(completions.stream(ASK).done()).rejects.toThrow(/^The local model .*out of memory/);
});
