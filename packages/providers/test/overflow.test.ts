import { createSimulator, respond } from "@byhand/practice";
import { expect, test } from "vitest";
import { connect, explainFailure } from "../src/index.ts";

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
