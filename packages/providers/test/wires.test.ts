import { SettingsError } from "@byhand/core";
import { createSimulator, say } from "@byhand/practice";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../src/index.ts";

const messages = [{ role: "user", content: "Hello" }];
const custom = { baseUrl: "http://mine.invalid/v1", model: "m" };

async function open(settings) {
  const server = createSimulator(() => say("Hi."));
  const connection = await connect(settings, { fetch: server.fetch });
  async function sendMessages(options) {
    const client = await connection.anthropic();
    await client.messages.create({ model: "m", max_tokens: 50, messages }, options);
    return server.requests.at(-1);
  }
  return { ...connection, server, sendMessages };
}

test.for([
  ["openai", "responses"],
  ["anthropic", "messages"],
  ["gemini", "chat"],
  ["ollama", "chat"],
  ["practice", "chat"],
])("%s speaks %s unless told otherwise", async ([provider, wire]) => {
  expect((await open({ provider, apiKey: "made-up" })).wire).toBe(wire);
  expect((await open({ provider, apiKey: "made-up", wire: "chat" })).wire).toBe("chat");
});

test.for([
  ["local", "responses"],
  ["gemini", "messages"],
  ["openai", "messages"],
  ["anthropic", "responses"],
])("%s refuses %s, and names what it serves", async ([provider, wire]) => {
  const error = await open({ provider, wire }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SettingsError);
  expect(error.message).toMatch(/does not serve .*\nIt serves .*--wire chat/);
});

test("Anthropic's client is refused for a provider without Messages", async () => {
  const { anthropic } = await open({ provider: "gemini", apiKey: "made-up" });
  await expect(anthropic()).rejects.toThrow(SettingsError);
});

test("a gateway in front of a provider may serve any format", async () => {
  const settings = { ...custom, provider: "openai", apiKey: "made-up", wire: "messages" };
  expect((await open(settings)).wire).toBe("messages");
});

test("a preset's fields for tools go to Chat Completions only", async () => {
  const { client, server } = await open({ provider: "openai", apiKey: "made-up", wire: "chat" });
  const tools = [{ type: "function", function: { name: "look" } }];
  await client.chat.completions.create({ model: "m", messages, tools });
  const flat = [{ type: "function", name: "look", strict: false }];
  await client.responses.create({ model: "m", input: "Hello", tools: flat });
  expect(server.requests.map(({ body }) => body.reasoning_effort)).toEqual(["none", undefined]);
});

test("Messages gets the key in x-api-key, and only four of the SDK's headers", async () => {
  const { sendMessages } = await open({ ...custom, apiKey: "made-up" });
  const named = { "anthropic-beta": "b", "x-stainless-helper-method": "h" };
  expect((await sendMessages({ headers: { ...named, other: "o" } })).headers).toEqual({
    ...named,
    accept: "application/json",
    "content-type": "application/json",
    "anthropic-version": expect.any(String),
    "user-agent": expect.stringContaining("Anthropic"),
    "x-api-key": "made-up",
  });
});

test("the vendors' variables neither leak nor redirect", async () => {
  const headers = "anthropic-beta: leak\nuser-agent: leak\nx-team: leak";
  vi.stubEnv("ANTHROPIC_API_KEY", "leak");
  vi.stubEnv("ANTHROPIC_AUTH_TOKEN", "leak");
  vi.stubEnv("ANTHROPIC_BASE_URL", "http://leak.invalid");
  vi.stubEnv("ANTHROPIC_CUSTOM_HEADERS", headers);
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", headers);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { client, server, sendMessages } = await open(custom);
  await client.chat.completions.create({ model: "m", messages });
  expect((await sendMessages()).headers).not.toHaveProperty("x-api-key");
  expect(JSON.stringify(server.requests)).not.toContain("leak");
  expect(process.env.ANTHROPIC_CUSTOM_HEADERS).toBe(headers);
});

test.for([
  ["http://mine.invalid", "http://mine.invalid/v1/messages"],
  ["http://mine.invalid/v1/", "http://mine.invalid/v1/messages"],
  ["http://mine.invalid/v1/messages", "http://mine.invalid/v1/messages"],
  ["http://mine.invalid/anthropic", "http://mine.invalid/anthropic/v1/messages"],
])("under %s, Messages is at %s", async ([baseUrl, url]) => {
  const { sendMessages } = await open({ baseUrl, model: "m" });
  expect((await sendMessages()).url).toBe(url);
});

test("a provider may serve Messages at an address of its own", async () => {
  const { sendMessages } = await open({ provider: "deepseek", apiKey: "made-up" });
  expect((await sendMessages()).url).toBe("https://api.deepseek.com/anthropic/v1/messages");
});
