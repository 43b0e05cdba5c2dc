import { makeFolder } from "@byhand/core/testing";
import { createSimulator, say, use } from "@byhand/practice";
import { expect, test } from "vitest";
import { cachingClient, connect } from "../src/index.ts";
import { complete, on, rethrowExplained, TOOLS, talk, tool, WIRES } from "./bench.ts";

const READ = use("read_file", { path: "a.txt" });
const OK = say("Done.");
const SETTINGS = { maxTokens: 99, toolChoice: { name: "read_file" } };
const SENT = {
  chat: { max_tokens: 99, tool_choice: { type: "function", function: { name: "read_file" } } },
  responses: { max_output_tokens: 99, tool_choice: { type: "function", name: "read_file" } },
  messages: { max_tokens: 99, tool_choice: { type: "tool", name: "read_file" } },
};

test.each(WIRES)("%s is sent the settings, and a forced call once a prompt", async (wire) => {
  const { ask, server } = await talk([READ, OK, OK], { wire, ...SETTINGS });
  await ask("Read it");
  await ask("Again");
  const [first, second, third] = server.requests.map(({ body }) => body);
  expect(first).toMatchObject(SENT[wire]);
  expect(second).not.toHaveProperty("tool_choice");
  expect(third).toMatchObject(SENT[wire]);
});

test.each(["chat", "responses"])("%s is sent the temperature", async (wire) => {
  const { ask, last } = await talk([OK], { wire, temperature: 0 });
  await ask("Hi");
  expect(last().temperature).toBe(0);
});

test("a server that refuses a setting, as Anthropic does the temperature, is quoted", async () => {
  const { ask } = await talk([OK], { wire: "messages", temperature: 0 });
  await expect(ask("Hi")).rejects.toThrow(/HTTP 400.*temperature/);
});

test("OpenAI's Chat Completions gets max_completion_tokens, which all its models take", async () => {
  const settings = { provider: "openai", apiKey: "made-up", wire: "chat", maxTokens: 99 };
  const { ask, last } = await talk([OK], settings);
  await ask("Hi");
  expect(last().max_completion_tokens).toBe(99);
  expect(last()).not.toHaveProperty("max_tokens");
});

test("Anthropic's own client gets them too", async () => {
  const server = createSimulator([OK]);
  const { anthropic } = await on(server.fetch, { maxTokens: 99 });
  const messages = [{ role: "user", content: "Hi" }];
  await (await anthropic()).messages.create({ model: "m", max_tokens: 5, messages });
  expect(server.requests[0].body).toMatchObject({ max_tokens: 99 });
});

test("a request with no tools has no tool choice", async () => {
  const { ask, last } = await talk([OK], { toolChoice: "required", tools: [] });
  await ask("Hi");
  expect(last()).not.toHaveProperty("tool_choice");
});

test("a tool that is not offered cannot be named", async () => {
  const { ask } = await talk([OK], { ...SETTINGS, tools: [tool("other")] });
  await expect(ask("Hi")).rejects.toThrow('toolChoice names "read_file", and the tools are other');
});

test("Ollama gets its own options, and a forced call is an error, not ignored", async () => {
  const bodies = [];
  const fetch = async (url, { body }) => {
    if (url.endsWith("/api/show")) return Response.json({ model_info: {} });
    bodies.push(JSON.parse(body));
    return Response.json({ done: true, done_reason: "stop", message: { content: "Hi" } });
  };
  const ollama = await connect({ provider: "ollama", temperature: 0, ...SETTINGS }, { fetch });
  await expect(complete(ollama, { tools: TOOLS }).catch(rethrowExplained)).rejects.toThrow(
    "Ollama cannot be made to call a tool",
  );
  await complete(await ollama.tuned({ toolChoice: "none" }), { tools: TOOLS });
  expect(bodies).toMatchObject([{ options: { temperature: 0, num_predict: 99 } }]);
  expect(bodies[0]).not.toHaveProperty("tools");

  const plain = await connect({ provider: "ollama" }, { fetch });
  const shaped = { response_format: { type: "json_object" }, stop: "END" };
  await expect(complete(plain, { ...shaped, tools: TOOLS })).rejects.toThrow("calls no tool");
  await complete(plain, shaped);
  expect(bodies[1]).toMatchObject({ format: "json", options: { stop: ["END"] } });
});

test.each([
  [{ temperature: 3 }, "from 0 to 2"],
  [{ maxTokens: 0.5 }, "whole number"],
  [{ provider: "deepseek", apiKey: "made-up", temperature: 0 }, "ignores the temperature"],
  [{ headers: { "x-token": "made-up\nsecret" } }, /^One of the headers holds a line break[^\n]*$/],
])("%j is refused", async (settings, message) => {
  await expect(on(createSimulator([]).fetch, settings)).rejects.toThrow(message);
});

test.each(WIRES)("a header is sent on %s, and its value is never shown", async (wire) => {
  const server = createSimulator([say("You sent made-up-token-1.")]);
  const [seen, traffic] = [[], []];
  const fetch = (url, init) => seen.push(init.headers) && server.fetch(url, init);
  const headers = { "X-Gateway": "Bearer made-up-token-1", "X-Title": "assistant" };
  const connection = await on(fetch, { wire, headers }, { onTraffic: (it) => traffic.push(it) });
  await complete(connection, { stream: true });
  expect(seen[0]["x-gateway"]).toBe("Bearer made-up-token-1");
  expect(traffic[1].body).toContain("[key]");
  expect(traffic[1].body).not.toContain("token-1");
  expect(connection.hideKey("assistant: made-up-token-1")).toBe("assistant: [key]");
});

test("each setting is part of the cache's key", async () => {
  const home = makeFolder({});
  const server = createSimulator(() => OK);
  const all = [
    {},
    { temperature: 0 },
    { maxTokens: 9 },
    { toolChoice: "none" },
    { headers: { "x-user": "a" } },
    { headers: { "x-user": "b" } },
  ];
  for (const settings of [...all, ...all]) {
    const client = cachingClient(await on(server.fetch, settings), { home, onEvent() {} });
    await complete({ client, model: "m" }, { tools: TOOLS });
  }
  expect(server.requests).toHaveLength(all.length);
});
