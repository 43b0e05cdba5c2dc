import { createSimulator, respond } from "@byhand/practice";
import { expect, test } from "vitest";
import { connect, explainFailure } from "../src/index.ts";
import { chunk, complete, data, on, WIRES } from "./bench.ts";

async function refusal(status: number, message: string, provider?: string) {
  const { fetch } = createSimulator([respond(status, { error: { message } })]);
  const settings = { provider, baseUrl: "http://any.invalid/v1", model: "m" };
  const { client, model } = await connect(settings, { fetch });
  const messages = [{ role: "user", content: "Hi" } as const];
  return client.chat.completions.create({ model, messages }).catch(explainFailure);
}

test("a model whose name starts like a unit of time is no rate limit", async () => {
  expect((await refusal(400, "The prompt is too long for minimax/minimax-m2")).isOverflow).toBe(
    true,
  );
});

// These follow public reports. Stage 10's tests have more.
test.each([
  [400, "This model's maximum prompt length is 131072 but the request contains 537812 tokens."],
  [400, "Input is too long for requested model."],
  [400, "Please reduce the length of the messages or completion."],
  [400, "prompt token count of 140000 exceeds the limit of 128000"],
  [400, "Input tokens exceed the configured limit of 272000 tokens."],
  [400, "Your request exceeded model token limit: 262144 (requested: 291351)"],
  [400, "The decoder prompt (length 5000) is longer than the maximum model length of 4096."],
  [400, "Range of input length should be [1, 30720]"],
  [400, "Prompt exceeds max length"],
  [400, "too many tokens: size limit exceeded by 11326 tokens"],
  [400, "Invalid 'messages[3].content': string too long."],
  [422, "`inputs` tokens + `max_new_tokens` must be <= 4096."],
  [422, "`inputs` must have less than 4096 tokens. Given: 5000"],
  [413, "Request Entity Too Large"],
  [413, "Request exceeds the maximum size request_too_large"],
])("%i %s is an overflow, with its cure", async (status, words) => {
  expect(await refusal(status, words)).toMatchObject({
    kind: "rejected",
    isOverflow: true,
    message: expect.stringContaining("\nStart a new conversation"),
  });
});

test("Ollama's 500 for a prompt that it dropped is an overflow, and names its setting", async () => {
  expect(await refusal(500, "no user query found in messages", "ollama")).toMatchObject({
    kind: "server",
    isOverflow: true,
    message: expect.stringContaining("OLLAMA_CONTEXT_LENGTH"),
  });
});

test.each([
  [429, "Too many tokens"],
  [413, "Request too large on tokens per minute (TPM): Limit 6000, Requested 9000"],
  [400, "Input tokens exceed your limit of 20000 tokens/min"],
  [500, "Too many tokens, please wait before trying again."],
  [402, "Prompt tokens limit exceeded: 9000 > 4000"],
  [400, "max_tokens is too large: 64000. This model supports at most 16384 completion tokens."],
  [400, "max_tokens: 64000 > 8192, which is the maximum allowed number of output tokens"],
  [400, "Invalid 'messages[1].tool_calls[0].id': string too long. Expected maximum length 40."],
  [500, "context deadline exceeded"],
  [504, "The request took too long"],
])("%i %s is no overflow", async (status, words) => {
  expect(await refusal(status, words)).toMatchObject({ isOverflow: false });
});

async function answered(body: string, { stream = true, wire = "chat", status = 200 } = {}) {
  const connection = await on(async () => new Response(body, { status }), { wire });
  return complete(connection, { stream }).catch((error) => error);
}

const words = "This model's maximum context length is 4096 tokens.";
const OVERFLOW = { code: "context_length_exceeded", message: expect.stringContaining(words) };

test.each([
  { error_type: "validation_error", error_message: words },
  { object: "error", message: words, code: 400 },
  { code: "InvalidParameter", message: words },
  { detail: [{ msg: words }] },
  { errors: [{ message: words }] },
  { choices: null, base_resp: { status_code: 2013, status_msg: words } },
  { choices: [], x_vendor: { error: words } },
  { choices: [{ delta: {}, finish_reason: "error", error: { message: words } }] },
  { choices: [{ delta: {}, finish_reason: "stop" }], errorMessage: words },
])("%j is an overflow, as an event or as a whole reply", async (json) => {
  for (const wire of WIRES) {
    expect(await answered(data(json), { wire })).toMatchObject(OVERFLOW);
    expect(await answered(JSON.stringify(json), { wire, stream: false })).toMatchObject(OVERFLOW);
  }
});

test.each([
  `data: ${words}\n\n`,
  `error: {"code":400,"message":"${words}"}\n\n`,
  `${chunk({ content: "So" })}{"error":"${words}"}`,
  data([{ error: { message: words } }]),
])("the stream %j is an overflow", async (body) => {
  expect(await answered(body)).toMatchObject(OVERFLOW);
});

test("an overflow is found behind a bland message, but not in the request quoted back", async () => {
  const refused = (more: object) =>
    answered(JSON.stringify({ message: "Bad request", ...more }), { status: 400 });
  expect((await refused({ details: { reason: words } })).code).toBe("context_length_exceeded");
  expect((await refused({ detail: [{ input: { message: words } }] })).code).toBeNull();
});

test("any other error in a server's own fields ends the stream, in its words", async () => {
  const body = `${chunk({ content: "So" })}${data({ err_msg: "GPU lost" })}data: [DONE]\n\n`;
  expect(await answered(body)).toMatchObject({ status: 500, message: "500 GPU lost" });
});

test("a reply about context windows is no error, and nor is a remark beside it", async () => {
  const remark = { prompt_filter_results: [{ error: { message: words } }], message: "working" };
  const body = data(remark) + chunk({ content: words }, "stop");
  expect((await answered(body)).message.content).toBe(words);
});

test.each([
  "Invalid 'tools': array too long. Expected an array with maximum length 128.",
  "'tools' : maximum number of items is 128",
  "At most 512 function declarations can be specified.",
  "Maximum tools limit reached. 250 tools have been provided but the maximum is 200.",
  "This model supports at most 128 tools.",
])("%s is no overflow, and names its own cure", async (message) => {
  expect(await refusal(400, message)).toMatchObject({
    isOverflow: false,
    message: expect.stringMatching(/\nOffer fewer tools.*includeTools/),
  });
});
