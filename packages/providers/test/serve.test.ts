import { request } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import Anthropic from "@anthropic-ai/sdk";
import { makeFolder } from "@byhand/core/testing";
import { call, calls, createSimulator, hang, respond, type Step, say, use } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../src/connect.ts";
import { serveModel } from "../src/serve.ts";
import type { ModelSettings } from "../src/settings.ts";

const parameters = { type: "object", properties: { path: { type: "string" } } };
const ASK = {
  model: "gpt-anything",
  messages: [{ role: "user" as const, content: "Read notes.txt" }],
  tools: [{ type: "function" as const, function: { name: "read_file", parameters } }],
};

async function start() {
  const server = await serveModel({ provider: "practice" }, { port: 0 });
  onTestFinished(server.close);
  const client = new OpenAI({ baseURL: server.url, apiKey: "none", maxRetries: 0 });
  return { ...server, client, port: Number(new URL(server.url).port) };
}

/** `fetch` lets nobody choose a Host. */
function post(url: string, headers: Record<string, string>, body = JSON.stringify(ASK)) {
  return new Promise<string>((resolve, reject) => {
    request(`${url}/chat/completions`, { method: "POST", headers }, async (response) =>
      resolve(`${response.statusCode} ${await text(response)}`),
    )
      .on("error", reject)
      .end(body);
  });
}

test("the official client gets the same call plain and streamed, from the model that is served", async () => {
  const { client, url } = await start();
  const plain = await client.chat.completions.create(ASK);
  const streamed = await client.chat.completions.stream(ASK).finalChatCompletion();

  const call = { function: { name: "read_file", arguments: '{"path":"notes.txt"}' } };
  const expected = { model: "practice", choices: [{ message: { tool_calls: [call] } }] };
  expect([plain, streamed]).toMatchObject([expected, expected]);
  expect((await client.models.list()).data).toMatchObject([{ id: "practice" }]);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/v1$/);
});

test.each([
  [{ host: "evil.example" }, /^403 .*Host/],
  [{ host: "localhost.evil.example:8642" }, /^403 .*Host/],
  [{ host: "127.0.0.1.evil.example" }, /^403 .*Host/],
  [{ origin: "https://evil.example" }, /^403 .*Origin/],
  [{ origin: "http://localhost:1" }, /^403 .*Origin/],
  [{ origin: "null" }, /^403 .*Origin/],
  [{ host: "localhost:9000" }, /^200 /],
  [{ host: "localhost:9000", origin: "http://localhost:9000" }, /^200 /],
])("a request with %j is answered with %s", async (headers, answer) => {
  expect(await post((await start()).url, headers)).toMatch(answer);
});

test.each([{}, { "transfer-encoding": "chunked" }])(
  "an oversized body with %j is refused, and the next request is served",
  async (headers) => {
    const { url } = await start();
    expect(await post(url, headers, "x".repeat(8_000_001))).toMatch(/^413 .*over 8 MB/);
    expect(await post(url, {})).toMatch(/^200 /);
  },
);

test("a body that is not JSON is refused", async () => {
  expect(await post((await start()).url, {}, "{")).toMatch(/^400 .*JSON/);
});

test("a port that is taken is named, with the cure", async () => {
  const { port } = await start();
  await expect(serveModel({ provider: "practice" }, { port })).rejects.toThrow(
    new RegExp(`port ${port}.*EADDRINUSE.*--port`, "s"),
  );
});

test("a server that would pass each request on to itself is not started", async () => {
  const { url, port } = await start();
  await expect(serveModel({ baseUrl: url, model: "any" }, { port })).rejects.toThrow(
    /where it would be served.*--provider/s,
  );
});

test("the practice model also answers the two other formats, with no token", async () => {
  const { client, url, token } = await start();
  const anthropic = new Anthropic({ baseURL: new URL(url).origin, apiKey: "none" });
  const { model, messages } = ASK;
  const replies = [
    await client.responses.create({ model, input: messages }),
    await client.responses.stream({ model, input: messages }).finalResponse(),
    await anthropic.messages.create({ model, messages, max_tokens: 99 }),
    await anthropic.messages.stream({ model, messages, max_tokens: 99 }).finalMessage(),
  ];
  expect(replies.map((reply) => reply.model)).toEqual(Array(4).fill("practice"));
  expect(token).toBeUndefined();
});

test("damaged weights are reported at the start, and not to the first client", async () => {
  const model = path.join(makeFolder({ "bad.gguf": "GGUF and then nothing" }), "bad.gguf");
  await expect(serveModel({ model }, { port: 0 })).rejects.toThrow(/Could not load .*bad\.gguf/);
});

test("with a context size, a longer request is refused as an overflow", async () => {
  const server = await serveModel({ provider: "practice" }, { port: 0, contextSize: 200 });
  onTestFinished(server.close);
  const long = { ...ASK, messages: [{ role: "user", content: "word ".repeat(200) }] };
  const headers = { "content-type": "application/json" };
  expect(await post(server.url, headers)).toMatch(/^200/);
  expect(await post(server.url, headers, JSON.stringify(long))).toMatch(
    /^400 .*length of 200 tokens/,
  );
});

const KEY = "sk-made-up-for-a-test";

/** Serves a provider that plays `script`, and gives a stock client that has the token. */
async function startProvider(script: Step[], settings: ModelSettings = {}, options = {}) {
  const simulator = createSimulator(script);
  const provider = await serve(simulator.fetch);
  onTestFinished(provider.close);
  const chosen = { baseUrl: provider.url, model: "chosen", apiKey: KEY, ...settings };
  const server = await serveModel(chosen, { port: 0, ...options });
  onTestFinished(server.close);
  const client = new OpenAI({ baseURL: server.url, apiKey: server.token ?? "none", maxRetries: 0 });
  return { ...server, client, provider, requests: simulator.requests };
}

describe.each(["chat", "responses", "messages"] as const)("a provider that speaks %s", (wire) => {
  describe.each([false, true])("with stream: %s", (stream) => {
    const ask = ({ chat: { completions } }: OpenAI, body: object = ASK) =>
      stream ? completions.stream(body).finalChatCompletion() : completions.create(body);

    test("makes a call and answers from its result, on the user's key and model", async () => {
      const script = [use("read_file", { path: "notes.txt" }), say("It says hello.")];
      const { client, requests, token } = await startProvider(script, { wire });
      const { message } = (await ask(client)).choices[0];
      const [{ id, function: called }] = message.tool_calls;
      expect(called).toMatchObject({ name: "read_file", arguments: '{"path":"notes.txt"}' });

      const result = { role: "tool", tool_call_id: id, content: "hello" };
      const last = await ask(client, { ...ASK, messages: [...ASK.messages, message, result] });
      expect(last.choices[0].message.content).toBe("It says hello.");
      expect(requests.map(({ body }) => body.model)).toEqual(["chosen", "chosen"]);
      expect(JSON.stringify(requests[1].headers)).toContain(KEY);
      expect(JSON.stringify(requests)).not.toContain(token);
    });

    test("cannot give the key away in a reply", async () => {
      const { client } = await startProvider([say(`You sent ${KEY}`)], { wire });
      expect((await ask(client)).choices[0].message.content).toBe("You sent [key]");
    });

    test("has its refusal passed on with its status and Retry-After, and without the key", async () => {
      const quoting = { error: { message: `Slow down, ${KEY}.` } };
      const step = respond(429, quoting, { "retry-after": "7", "x-key": KEY });
      const { client } = await startProvider([step], { wire });
      const { status, headers, error } = await ask(client).catch((error) => error);
      expect([status, headers.get("retry-after")]).toEqual([429, "7"]);
      expect(error.message).toBe("Slow down, [key].");
      expect(JSON.stringify([error, [...headers]])).not.toContain(KEY);
    });

    test("is reported in plain words when it stalls, and when it is down", async () => {
      const { client, provider } = await startProvider([hang()], { wire, timeout: 0.2 });
      await expect(ask(client)).rejects.toThrow(/^408 The server gave no reply within 0.2 s/);
      await provider.close();
      await expect(ask(client)).rejects.toThrow(
        /^502 Nothing is listening at .*\nStart the server/,
      );
    });
  });

  test("gets its reasoning back from a client that keeps the message whole", async () => {
    const script = [calls([call("read_file")], { reasoning: "Hmm." }), say("Done.")];
    const { client, requests } = await startProvider(script, { wire });
    const { completions } = client.chat;
    const { message } = (await completions.create(ASK)).choices[0];
    const result = { role: "tool", tool_call_id: message.tool_calls[0].id, content: "hello" };
    await completions.create({ ...ASK, messages: [...ASK.messages, message, result] });
    expect(JSON.stringify(requests[1].body)).toContain("Hmm.");
  });

  test("gets its reasoning back from a client of ours", async () => {
    const script = [calls([call("read_file")], { reasoning: "Hmm." }), say("Done.")];
    const { url, token, requests } = await startProvider(script, { wire });
    const { client } = await connect({ baseUrl: url, apiKey: token, model: "any" });
    const { message } = (await client.chat.completions.create(ASK)).choices[0];
    const result = { role: "tool", tool_call_id: message.tool_calls[0].id, content: "hello" };
    const messages = [...ASK.messages, message, result];
    const { choices } = await client.chat.completions.create({ ...ASK, messages });
    expect(choices[0].message.content).toBe("Done.");
    expect(JSON.stringify(requests[1].body)).toContain("Hmm.");
  });

  test("ends a stream that breaks off with an error event", async () => {
    const step = say("One two three four five six", {
      stream: { breakOff: { after: 4, by: "drop" } },
    });
    const { client } = await startProvider([step], { wire });
    const stream = await client.chat.completions.create({ ...ASK, stream: true });
    await expect(stream.toReadableStream().pipeTo(new WritableStream())).rejects.toMatchObject({
      error: { type: "connection", message: expect.stringMatching(/127\.0\.0\.1.*\n./) },
    });
  });
});

test("a client without the token is told what to set, and spends nothing", async () => {
  const { url, token, requests } = await startProvider([]);
  const other = await startProvider([]);
  for (const wrong of ["", "none", KEY, `${token}x`, other.token]) {
    const headers = { authorization: `Bearer ${wrong}` };
    expect(await post(url, headers)).toMatch(/^401 .*Set OPENAI_API_KEY/);
  }
  expect(await post(url, {})).toMatch(/^401 /);
  expect((await fetch(`${url}/models`)).status).toBe(401);
  expect(requests).toEqual([]);
});

test.each([{ origin: "https://evil.example" }, { host: "evil.example" }])(
  "a web page with %j is refused even with the token",
  async (page) => {
    const { url, token, requests } = await startProvider([]);
    expect(await post(url, { ...page, authorization: `Bearer ${token}` })).toMatch(/^403 /);
    expect(requests).toEqual([]);
  },
);

test("the token opens the list of models, but not the formats that are passed on unread", async () => {
  const { client } = await startProvider([]);
  expect((await client.models.list()).data).not.toEqual([]);
  await expect(client.responses.create({ input: "Hi" })).rejects.toThrow(/^404 .*answers only/);
});

test("a server that is sent no key is served with no token", async () => {
  const { client, token } = await startProvider([say("Free.")], { apiKey: undefined });
  expect((await client.chat.completions.create(ASK)).choices[0].message.content).toBe("Free.");
  expect(token).toBeUndefined();
});

test("a trace has what the client sent and got, whatever the provider's format, and no key or token", async () => {
  const traffic = [];
  const step = say(`Your key is ${KEY}.`, { stream: { cut: [5] } });
  const onTraffic = (event) => traffic.push(event);
  const { client, token } = await startProvider([step], { wire: "messages" }, { onTraffic });
  const messages = [{ role: "user" as const, content: `My token is ${token}.` }];
  await client.chat.completions.stream({ model: "mine", messages }).finalChatCompletion();

  expect(traffic).toMatchObject([
    { line: expect.stringMatching(/^POST .*\/chat\/completions$/) },
    { line: "HTTP 200", body: expect.stringContaining("[DONE]") },
  ]);
  expect(traffic[0].body).toMatch(/"model":"mine".*My token is \[key\]\./);
  const pieces = [...traffic[1].body.matchAll(/"content":"(.*?)"/g)];
  expect(pieces.map(([, text]) => text).join("")).toBe("Your key is [key].");
});

test.each([
  ["rate-limit", /^429 /],
  ["server-error", /^503 /],
  ["dropped", /^Connection error/],
  ["malformed", /without sending any chunks/],
  ["broken-stream", /missing finish_reason/],
])("with the fault %s, each run that gives up meets it afresh", async (fault, words) => {
  const { url, close } = await serveModel({ provider: "practice" }, { port: 0, fault });
  onTestFinished(close);
  const { completions } = new OpenAI({ baseURL: url, apiKey: "none", maxRetries: 0 }).chat;
  async function run(tries: number) {
    const { message } = (await completions.create(ASK)).choices[0];
    const content = "He ate some clover, and then slept under the heat lamp.";
    const result = { role: "tool" as const, tool_call_id: message.tool_calls[0].id, content };
    const ask = () =>
      completions.stream({ ...ASK, messages: [...ASK.messages, message, result] }).finalContent();
    while (--tries > 0) await expect(ask()).rejects.toThrow(words);
    return ask();
  }
  for (const _ of [1, 2, 3]) await expect(run(1)).rejects.toThrow(words);
  expect(await run(fault === "server-error" ? 3 : 2)).toContain("heat lamp");
});
