import { createSimulator, say } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { expect, onTestFinished, test } from "vitest";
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

test("a client that is given another fetch still sends its body", async () => {
  const server = await serve(createSimulator([say("Hello")]).fetch);
  onTestFinished(server.close);
  const client = (await open()).client.withOptions({ baseURL: server.url, fetch });
  expect((await client.chat.completions.create(BODY)).choices[0].message.content).toBe("Hello");
});

test("a field that is undefined does not displace the one that a provider demands", async () => {
  const { client, sent } = await open({ provider: "openai", model: "gpt-6", apiKey: "made-up" });
  const tools = [{ type: "function", function: { name: "look", parameters: { type: "object" } } }];
  await client.chat.completions.create({ ...BODY, tools, reasoning_effort: undefined });
  expect(JSON.parse(sent[0]).reasoning_effort).toBe("none");
});

test("a body that JSON cannot hold is refused, and not blamed on the network", async () => {
  const { client, sent } = await open();
  const refusal = { kind: "rejected", message: expect.stringContaining("BigInt") };
  await expect(client.chat.completions.create({ ...BODY, seed: 1n })).rejects.toMatchObject(
    refusal,
  );
  expect(sent).toEqual([]);
});
