import { call, calls, createSimulator, respond, type Step, say } from "@byhand/practice";
import OpenAI from "openai";
import { expect, test } from "vitest";
import { createModel } from "../src/model.ts";

const messages = [
  { role: "system", content: "Be brief." },
  { role: "user", content: "Is he awake?" },
];
const tools = [{ type: "function", function: { name: "feed", parameters: { type: "object" } } }];

/** A stock client, since the course's own would mend a wrong request. */
function modelOn(step: Step) {
  const { fetch, requests } = createSimulator([step]);
  const options = { baseURL: "http://scripted.invalid/v1", apiKey: "none", maxRetries: 0, fetch };
  const model = createModel({ client: new OpenAI(options), model: "scripted" });
  return { requests, ask: (more = {}) => model({ messages, tools, onEvent() {}, ...more }) };
}

test("a model sends its name, the messages and the tools", async () => {
  const { ask, requests } = modelOn(say("Yes."));
  await ask();
  expect(requests[0].body).toEqual({ model: "scripted", messages, tools });
});

test("a request with no tools has no list of them", async () => {
  const { ask, requests } = modelOn(say("Yes."));
  await ask({ tools: [] });
  expect(requests[0].body).not.toHaveProperty("tools");
});

test("the signal stops a request", async () => {
  const { ask } = modelOn(say("Yes."));
  await expect(ask({ signal: AbortSignal.abort() })).rejects.toThrow(/abort/i);
});

test("a reply has the whole message, why it ended and what it cost", async () => {
  const reply = await modelOn(calls([call("feed", {}, { signature: "abc" })])).ask();
  expect(reply.message.tool_calls).toMatchObject([
    { function: { name: "feed" }, signature: "abc" },
  ]);
  expect(reply.finish_reason).toBe("tool_calls");
  expect(reply.usage?.prompt_tokens).toBeGreaterThan(0);
});

test("a response with no choice is an error", async () => {
  await expect(modelOn(respond(200, { choices: [] })).ask()).rejects.toThrow(/message|choice/);
});
