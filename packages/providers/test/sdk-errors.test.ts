// What a stock client sees of a failure, which is all that chapter 10 has to go by.
import { createSimulator, hang, respond, say } from "@byhand/practice";
import OpenAI, { APIConnectionError, APIError, APIUserAbortError, RateLimitError } from "openai";
import { expect, test } from "vitest";
import { explainFailure, ModelError } from "../src/index.ts";
import { complete, on } from "./bench.ts";

const error = (message: string) => ({ error: { message } });

async function thrownBy(step, { stream, ...settings } = {}) {
  const fetch = typeof step === "function" ? step : createSimulator([step]).fetch;
  return complete(await on(fetch, settings), { stream }).catch((thrown) => thrown);
}

test.for([
  [401, "Who?", 401, null],
  [429, "Slow down", 429, null],
  [413, "Request too large on tokens per minute", 429, null],
  [529, "Overloaded", 529, null],
  [500, "tools param requires --jinja flag", 400, null],
  [400, "Your credit balance is too low", 400, "insufficient_quota"],
  [500, "The prompt is too long", 500, "context_length_exceeded"],
  [307, "Moved", 400, null],
  [200, "Odd", 502, null],
])("HTTP %i with %j is an error of status %i and code %s", async ([sent, words, status, code]) => {
  const thrown = await thrownBy(respond(sent, error(words)));
  expect(thrown).toBeInstanceOf(APIError);
  expect(thrown).toMatchObject({ status, code, message: `${status} ${words}` });
});

test("the time limit is status 408", async () => {
  expect(await thrownBy(hang(), { timeout: 0.01 })).toMatchObject({ status: 408 });
});

test.for([
  ["60", "wait a little"],
  ["3600", "a wait of 60 minutes"],
  [new Date(Date.now() + 86_400_000).toUTCString(), "a wait of 14"],
])("a Retry-After is passed on, and named in the cure if it is long: %#", async ([wait, cure]) => {
  const thrown = await thrownBy(respond(429, error("Slow down"), { "retry-after": wait }));
  expect(thrown.headers.get("retry-after")).toBe(wait);
  expect(explainFailure(thrown)).toMatchObject({
    retryAfter: wait,
    message: expect.stringContaining(cure),
  });
});

test("a lost connection keeps its cause, even one that reads like a timeout", async () => {
  const thrown = await thrownBy(() =>
    Promise.reject(Object.assign(new Error("No"), { code: "ETIMEDOUT" })),
  );
  expect(thrown.constructor).toBe(APIConnectionError);
  expect(explainFailure(thrown).message).toContain("failed (ETIMEDOUT)");
});

test.for([
  [{ by: "drop" }, APIConnectionError],
  [{ by: "error", code: "rate_limit_exceeded" }, RateLimitError],
])("in mid-stream too, %j is the SDK's own error", async ([how, type]) => {
  const step = say("One two three", { stream: { breakOff: { after: 2, ...how } } });
  expect(await thrownBy(step, { stream: true })).toBeInstanceOf(type);
});

test("a key that a bad reply quotes is hidden", async () => {
  const thrown = await thrownBy(respond(200, { choices: ["made-up-key"] }), {
    apiKey: "made-up-key",
  });
  expect(`${thrown.message} ${explainFailure(thrown).message}`).toMatch(/^502.*\[key\].*\[key\]/);
});

test("a failure is found inside the other SDKs' errors", async () => {
  const { anthropic, fetch, baseUrl } = await on(async () =>
    Response.json(error("Who?"), { status: 401 }),
  );
  const request = { model: "m", max_tokens: 9, messages: [] };
  const fromAnthropic = await (await anthropic()).messages
    .create(request)
    .catch((thrown) => thrown);
  const response = await fetch(`${baseUrl}/chat/completions`, { body: JSON.stringify(request) });
  const fromAiSdk = Object.assign(new Error("Who?"), { responseBody: await response.text() });
  for (const thrown of [fromAnthropic, fromAiSdk, new Error("Wrapped", { cause: fromAiSdk })]) {
    expect(explainFailure(thrown)).toMatchObject({ name: "ModelError", kind: "key" });
  }
});

test("an SDK's error from elsewhere is explained too, and any other is left alone", async () => {
  const fetch = async () => Response.json(error("Slow down"), { status: 429 });
  const client = new OpenAI({
    baseURL: "http://any.invalid/v1",
    apiKey: "none",
    maxRetries: 0,
    fetch,
  });
  const refused = await complete({ client, model: "m" }, {}).catch(explainFailure);
  expect(refused).toMatchObject({
    kind: "rate_limit",
    what: "The server answered HTTP 429: Slow down",
  });

  const broken = explainFailure(new APIConnectionError({ message: "It broke off." }));
  expect(broken).toBeInstanceOf(ModelError);
  expect(broken).toMatchObject({ kind: "connection", what: "It broke off." });
  for (const other of [new APIUserAbortError(), new Error("Bug"), "text"]) {
    expect(explainFailure(other)).toBe(other);
  }
});
