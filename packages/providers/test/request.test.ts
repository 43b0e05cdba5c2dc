import { createSimulator, say } from "@byhand/practice";
import { expect, test } from "vitest";
import { connect } from "../src/index.ts";

const BODY = { model: "m", messages: [{ role: "user", content: "Hi" }], max_tokens: 9 };

async function open(settings = { baseUrl: "http://any.invalid/v1", model: "m" }) {
  const sent = [];
  const simulator = createSimulator(() => say("Hello"));
  const fetch = (url, init) => {
    sent.push(init.body);
    return simulator.fetch(url, init);
  };
  return { sent, ...(await connect(settings, { fetch })) };
}

test("a caller's own fetch is given the body as text, from either SDK", async () => {
  const { client, anthropic, sent } = await open();
  await client.chat.completions.create(BODY);
  await (await anthropic()).messages.create(BODY);
  expect(sent).toEqual([JSON.stringify(BODY), JSON.stringify(BODY)]);
});

test("a field that is undefined does not displace the one that a provider demands", async () => {
  const { client, sent } = await open({
    provider: "openai",
    model: "gpt-6",
    wire: "chat",
    apiKey: "made-up",
  });
  const tools = [{ type: "function", function: { name: "look", parameters: { type: "object" } } }];
  await client.chat.completions.create({ ...BODY, tools, reasoning_effort: undefined });
  expect(JSON.parse(sent[0]).reasoning_effort).toBe("none");
});

test("half a surrogate pair is replaced", async () => {
  const { client, sent } = await open();
  await client.chat.completions.create({
    ...BODY,
    messages: [{ role: "user", content: "a\ud83d" }],
  });
  expect(JSON.parse(sent[0]).messages[0].content).toBe("a\ufffd");
});

test.for([
  ["{", "no JSON object"],
  ['{"model":"m","messages":[{"role":"user","content":7}]}', "messages.0.content"],
])("the body %s is refused with its fault, and not sent", async ([body, fault]) => {
  const { fetch, sent } = await open();
  const response = await fetch("http://any.invalid/v1/chat/completions", { method: "POST", body });
  expect([response.status, sent]).toEqual([400, []]);
  expect((await response.json()).error.message).toContain(fault);
});

test("a request goes to the chosen server, whatever host it names, and may come as bytes", async () => {
  const server = createSimulator([say("Hello")]);
  const { fetch } = await connect({ baseUrl: "http://mine.invalid/v1", model: "m" }, server);
  const body = new TextEncoder().encode(JSON.stringify(BODY));
  await fetch("http://other.invalid/v1/chat/completions", { method: "POST", body });
  expect(server.requests).toMatchObject([
    { url: "http://mine.invalid/v1/chat/completions", body: BODY },
  ]);
  expect((await fetch("http://mine.invalid/v1/files")).status).toBe(404);
});

test("the server's models are listed", async () => {
  const server = createSimulator([], { models: ["big"] });
  const { client } = await connect({ baseUrl: "http://mine.invalid/v1" }, server);
  expect((await client.models.list()).data).toMatchObject([{ id: "big" }]);
});
