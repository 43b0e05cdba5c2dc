import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { AgentEvent } from "@byhand/core";
import { createSimulator, hang, respond, type Step, say } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { expect, onTestFinished, test } from "vitest";
import { type ConnectOptions, connect, type ModelSettings } from "../src/index.ts";
import { scripted } from "../src/testing.ts";
import { complete, rethrowExplained } from "./bench.ts";

async function ask(settings: ModelSettings, options: ConnectOptions = {}) {
  const defaults = { baseUrl: "http://any.invalid/v1", model: "small" };
  return complete(await connect({ ...defaults, ...settings }, options), {}).catch(rethrowExplained);
}

async function listening(fetch: typeof globalThis.fetch) {
  const server = await serve(fetch);
  onTestFinished(server.close);
  return server.url;
}

function failure(kind: string, message: RegExp) {
  return { kind, message: expect.stringMatching(message) };
}

const page = "<html><title>My site</title><body>\nHello\n</body></html>";
const error = (message: string, code?: string | number) => ({ error: { message, code } });

type Row = [string, Step, string, RegExp];

test.each<Row>([
  ["a 404", respond(404, "404 page not found"), "wrong_url", /not a model API.*\n.*\/v1/],
  ["a web page", respond(200, page), "wrong_url", /: My site\nCheck --base-url/],
  ["a 401", respond(401, error("Who?")), "key", /Who\?\n.*set BYHAND_API_KEY/],
  ["Gemini's bad key", respond(400, [error("API key not valid.")]), "key", /not valid/],
  ["a 402", respond(402, error("Pay")), "billing", /Pay\nAdd credit/],
  ["a spent quota", respond(429, error("No", "insufficient_quota")), "billing", /Add credit/],
  [
    "spent credit",
    respond(429, [error("Your prepayment credits are depleted.")]),
    "billing",
    /\nAdd credit to/,
  ],
  [
    "an empty balance",
    respond(429, error("Insufficient account balance")),
    "billing",
    /\nAdd credit to/,
  ],
  ...[
    "You have reached your specified workspace API usage limits.",
    "This request would exceed your account's monthly spend limit.",
    "Your project has exceeded its monthly spending cap.",
    "Billing hard limit has been reached",
    "Key limit exceeded (total limit)",
  ].flatMap((words) =>
    [400, 403, 429].map(
      (status): Row => [
        `${status} ${words}`,
        respond(status, error(words)),
        "billing",
        /\n.*spending limit/,
      ],
    ),
  ),
  ...[
    "You exceeded your current quota, please check your plan and billing details. Retry in 9s.",
    "Rate limit exceeded: free-models-per-day. Add 10 credits to unlock more.",
    "You are over the spend limit per minute.",
  ].map((words): Row => [words, respond(429, error(words)), "rate_limit", /\n.*wait/]),
  [
    "a file quoted back",
    respond(422, { detail: [{ msg: "Odd", input: 'a spending limit, "insufficient_quota"' }] }),
    "rejected",
    /--trace/,
  ],
  ["a 403", respond(403, error("Not allowed")), "key", /set BYHAND_API_KEY/],
  ["a flagged key", respond(403, error("This key was flagged")), "key", /set BYHAND_API_KEY/],
  ["moderation", respond(403, error("Your input was flagged")), "rejected", /\nIts moderation/],
  [
    "an unknown workspace",
    respond(404, error("Workspace `w` not found.")),
    "rejected",
    /\nSet ANTHROPIC_WORKSPACE_ID/,
  ],
  [
    "tools on the wrong wire",
    respond(400, error("To use function tools, use /v1/responses")),
    "rejected",
    /\nAdd --wire responses/,
  ],
  ["a rate limit", respond(429, error("Slow down")), "rate_limit", /Slow down\n.*wait/],
  ["a gateway's page", respond(502, page), "server", /502: My site\n/],
  ["an empty 500", respond(500, ""), "server", /no reason given/],
  ["an error as a string", respond(400, { error: "Odd" }), "rejected", /: Odd\n.*--trace/],
  ["a bare message", respond(400, { message: "Odd" }), "rejected", /: Odd\n/],
  [
    "a list of details",
    respond(422, { detail: [{ msg: "A" }, { msg: "B" }] }),
    "rejected",
    /: A; B\n/,
  ],
  [
    "an upstream reason",
    respond(400, { error: { message: "Failed", metadata: { raw: "Why" } } }),
    "rejected",
    /Failed: Why/,
  ],
  ["an error inside a 200", respond(200, error("Busy", 429)), "rate_limit", /429: Busy/],
  [
    "the same, by its type",
    respond(200, { error: { type: "rate_limit_error" } }),
    "rate_limit",
    /429/,
  ],
  ["a 200 with no choices", respond(200, { choices: [] }), "bad_reply", /no usable message/],
  [
    "Ollama's lack of tools",
    respond(400, error("small does not support tools")),
    "rejected",
    /cannot call tools/,
  ],
  [
    "llama.cpp's lack of tools",
    respond(500, error("tools param requires --jinja flag")),
    "rejected",
    /\nStart llama-server with --jinja/,
  ],
])("%s gives a cause and a cure, with no retry", async (_name, step, kind, message) => {
  const { fetch, requests } = createSimulator([step]);
  const thrown = await ask({}, { fetch }).catch((error) => error);
  expect(thrown).toMatchObject(failure(kind, message));
  expect(thrown.message.split("\n")).toHaveLength(2);
  expect(requests).toHaveLength(1);
});

test("an unknown model is answered with the ones that the server has", async () => {
  const { fetch } = createSimulator([], { models: ["big", "text-embed"] });
  await expect(ask({ provider: "ollama" }, { fetch })).rejects.toMatchObject(
    failure("unknown_model", /ollama pull small.*It has: big\.$/),
  );
});

test("a server that is down is named, with how to start it", async () => {
  const { url, close } = await serve(createSimulator([]).fetch);
  await close();
  await expect(ask({ baseUrl: url })).rejects.toThrow(`Nothing is listening at ${url}.\nStart`);
  await expect(ask({ baseUrl: url, provider: "ollama" })).rejects.toThrow("ollama serve");
});

test("https to a plain server says to check which it speaks", async () => {
  const baseUrl = (await listening(createSimulator([]).fetch)).replace("http", "https");
  await expect(ask({ baseUrl })).rejects.toThrow(/speaks http/);
});

test.each(["UNABLE_TO_VERIFY_LEAF_SIGNATURE", "SELF_SIGNED_CERT_IN_CHAIN", "INVALID_CA"])(
  "%s is answered with the advice on certificates",
  async (code) => {
    const fetch = () => Promise.reject(Object.assign(new Error("No"), { code }));
    await expect(ask({}, { fetch })).rejects.toMatchObject(
      failure("wrong_url", /NODE_EXTRA_CA_CERTS/),
    );
  },
);

test("a compressed reply is read", async () => {
  const body = gzipSync(JSON.stringify({ choices: [{ message: { content: "Hello." } }] }));
  const headers = { "content-encoding": "gzip" };
  const baseUrl = await listening(async () => new Response(body, { headers }));
  expect(await ask({ baseUrl })).toMatchObject({ message: { content: "Hello." } });
});

test("a redirect is reported, not followed", async () => {
  const other = createSimulator([say("Hello.")]);
  const location = `${await listening(other.fetch)}/chat/completions`;
  const baseUrl = await listening(createSimulator([respond(307, "", { location })]).fetch);
  await expect(ask({ baseUrl })).rejects.toThrow(`It redirects to ${location}`);
  expect(other.requests).toEqual([]);
});

const stalled = async () =>
  new Response(new ReadableStream({ start: (body) => body.enqueue(Buffer.from("{")) }));

const blanks = async () =>
  new Response(
    new ReadableStream({ pull: async (body) => body.enqueue(await sleep(20, Buffer.from(" "))) }),
  );

test.each([
  ["a body of endless blanks", blanks],
  ["silence", createSimulator([hang()]).fetch],
  ["a body that stalls", stalled],
])("%s ends at the time limit", async (_name, fetch) => {
  await expect(ask({ baseUrl: await listening(fetch), timeout: 0.2 })).rejects.toMatchObject(
    failure("timeout", /within 0.2 s.\nAllow more with --timeout/),
  );
});

test("a list of models that stalls ends at the time limit", async () => {
  const baseUrl = await listening(stalled);
  await expect(connect({ baseUrl, timeout: 0.1 })).rejects.toThrow(/did not list its models/);
});

test("a reply with no body is a failure in plain words, not a crash", async () => {
  const baseUrl = await listening(async () => new Response(null, { status: 204 }));
  await expect(ask({ baseUrl })).rejects.toThrow(/HTTP 204.*no reason given/);
});

test("an interrupt ends a request with the signal's own reason", async () => {
  const stop = new AbortController();
  const { fetch } = createSimulator(() => {
    stop.abort(new Error("Ctrl-C"));
    return hang();
  });
  await expect(ask({}, { fetch, currentSignal: () => stop.signal })).rejects.toThrow(/^Ctrl-C$/);
});

const apiKey = "made-up/key-12345";

test.each<[string, number, string, ModelSettings]>([
  ["an error", 401, `{"error":"Bad ${apiKey}"}`, {}],
  ["an error with escaped slashes", 401, `{"error":"Bad ${apiKey.replace("/", "\\/")}"}`, {}],
  ["a 200", 200, `{"message":"Bad ${apiKey}"}`, {}],
  ["the list of models", 401, `Bad ${apiKey}`, { model: undefined }],
])(
  "a key quoted in %s is in neither the message nor the trace",
  async (_name, status, body, more) => {
    const events: AgentEvent[] = [];
    const fetch = async () => new Response(body, { status });
    const onTraffic = (event: AgentEvent) => events.push(event);
    await expect(ask({ apiKey, ...more }, { fetch, onTraffic })).rejects.toThrow("Bad [key]");
    expect(JSON.stringify(events)).not.toContain("key-12345");
  },
);

test.each([
  ["Your input was flagged", "content_filter"],
  ["Odd", null],
])("a 400 that says %j reaches a stage with the code %s", async (words, code) => {
  const { client, model } = await scripted([respond(400, error(words))]);
  const messages = [{ role: "user", content: "Hi" }];
  await expect(client.chat.completions.create({ model, messages })).rejects.toMatchObject({ code });
});
