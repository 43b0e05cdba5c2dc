import { createSimulator, say } from "@byhand/practice";
import { afterEach, expect, test, vi } from "vitest";
import { callsIn, complete, data, on, TOOLS } from "./bench.ts";

afterEach(() => void vi.unstubAllEnvs());

const call = { id: "call_1", function: { index: 0, name: "read_file", arguments: { path: "a" } } };
const piece = (more) => ({ message: { role: "assistant", content: "", ...more }, done: false });
const done = { done: true, done_reason: "stop", prompt_eval_count: 30, eval_count: 7 };

function fromCutPrompt({ stream }) {
  const choice = { [stream ? "delta" : "message"]: { content: "Cut" }, finish_reason: "stop" };
  const reply = { system_fingerprint: "fp_ollama", choices: [choice] };
  return stream ? new Response(data(reply)) : Response.json(reply);
}

/** Answers in the shapes of Ollama 0.24. */
async function ollama({ parameters = "", most = 65_536, refusal = "", ...settings } = {}) {
  const sent = [];
  async function fetch(url, init) {
    const model_info = { "general.architecture": "x", "x.context_length": most };
    if (url.endsWith("/api/show")) return Response.json({ parameters, model_info });
    const body = JSON.parse(init.body);
    sent.push({ url, ...body });
    if (url.endsWith("/v1/chat/completions")) return fromCutPrompt(body);
    if (refusal) return Response.json({ error: refusal }, { status: 400 });
    const whole = { ...piece({ thinking: "Hm", content: "So", tool_calls: [call] }), ...done };
    if (!body.stream) return Response.json(whole);
    const pieces = [{ thinking: "Hm" }, { content: "So" }, { tool_calls: [call] }].map(piece);
    const lines = [...pieces, { ...piece(), ...done }].map((it) => `${JSON.stringify(it)}\n`);
    return new Response(lines.join(""), { headers: { "content-type": "application/x-ndjson" } });
  }
  return { sent, ...(await on(fetch, { provider: "ollama", ...settings })) };
}

test.each([
  [{}, "", 16_384],
  [{ most: 2048 }, "", 2048],
  [{ parameters: "top_p 0.9\nnum_ctx      8192" }, "", 8192],
  [{ parameters: "num_ctx 8192" }, "32768", 32_768],
  [{ contextSize: 512 }, "32768", 512],
  [{ provider: undefined, baseUrl: "http://any.invalid:11434/v1" }, "", 16_384],
])("with %j and OLLAMA_CONTEXT_LENGTH=%s, Ollama keeps to %i tokens", async (setup, env, size) => {
  vi.stubEnv("OLLAMA_CONTEXT_LENGTH", env);
  const connection = await ollama(setup);
  await complete(connection, {});
  expect(connection.contextSize).toBe(size);
  expect(connection.sent).toMatchObject([
    { url: expect.stringMatching(/\/api\/chat$/), truncate: false, shift: false },
  ]);
  expect(connection.sent[0].options).toEqual({ num_ctx: size });
});

test("an OLLAMA_CONTEXT_LENGTH that is no number is refused", async () => {
  vi.stubEnv("OLLAMA_CONTEXT_LENGTH", "32k");
  await expect(ollama()).rejects.toThrow('must be a number of tokens, not "32k"');
});

test.each([false, true])("Ollama's call goes back with its result (stream: %s)", async (stream) => {
  const connection = await ollama();
  const reply = await complete(connection, { tools: TOOLS, stream });
  expect(callsIn(reply)).toEqual(['read_file {"path":"a"}']);
  expect(reply).toMatchObject({ finish_reason: "tool_calls", usage: { total_tokens: 37 } });

  const result = { role: "tool", tool_call_id: "call_1", content: "apples" };
  await complete(connection, { messages: [reply.message, result], stream });
  const tool_calls = [{ id: "call_1", function: { name: "read_file", arguments: { path: "a" } } }];
  expect(connection.sent[1].messages).toEqual([
    { role: "assistant", content: "So", thinking: "Hm", tool_calls },
    { ...result, tool_name: "read_file" },
  ]);
});

test("Ollama's refusal of a long prompt is an overflow", async () => {
  const connection = await ollama({ refusal: "the input length exceeds the context length" });
  await expect(complete(connection, {})).rejects.toMatchObject({ code: "context_length_exceeded" });
});

test.each([false, true])(
  "Ollama on any port is known by its reply (stream: %s)",
  async (stream) => {
    const connection = await ollama({ provider: undefined });
    expect((await complete(connection, { stream })).message.content).toBe("So");
    await complete(connection, { stream });
    const uncut = { truncate: false, options: { num_ctx: 16_384 } };
    expect(connection.sent).toMatchObject([{ url: expect.stringContaining("/v1/") }, uncut, uncut]);

    const full = await ollama({ provider: undefined, refusal: "input exceeds the context length" });
    await expect(complete(full, { stream })).rejects.toMatchObject({
      code: "context_length_exceeded",
    });
  },
);

test("Ollama behind a gateway that hides /api still answers, with a warning", async () => {
  const onWarning = vi.fn();
  const fetch = async (url) =>
    url.includes("/v1/")
      ? fromCutPrompt({})
      : Response.json({ error: "Not found" }, { status: 404 });
  expect((await complete(await on(fetch, {}, { onWarning }), {})).message.content).toBe("Cut");
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining("drops the oldest messages")]]);
});

test.each(["chat", "responses"])("Ollama's /v1 route for %s brings one warning", async (wire) => {
  const onWarning = vi.fn();
  const { fetch } = createSimulator(() => say("Hello"));
  const connection = await on(fetch, { provider: "ollama", wire }, { onWarning });
  await complete(connection, {});
  await complete(connection, {});
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining("drops the oldest messages")]]);
  expect(connection.contextSize).toBeUndefined();
});

test.each([
  [undefined, { model: "loaded", contextSize: 4096 }],
  ["on-disk", { model: "on-disk", contextSize: undefined }],
])("LM Studio, given the model %s, uses %j", async (model, expected) => {
  const instance = (id) => [{ id, config: { context_length: 4096 } }];
  const models = [
    { type: "llm", key: "on-disk", loaded_instances: [] },
    { type: "embedding", loaded_instances: instance("vectors") },
    { type: "llm", loaded_instances: instance("loaded") },
  ];
  const fetch = async (url) =>
    Response.json(url.endsWith("/api/v1/models") ? { models } : { data: [{ id: "on-disk" }] });
  expect(await on(fetch, { provider: "lmstudio", model })).toMatchObject(expected);
});
