import { once } from "node:events";
import { createServer } from "node:http";
import type { AgentEvent } from "@byhand/core";
import {
  call,
  calls,
  createSimulator,
  respond,
  type Step,
  type StreamOptions,
  say,
} from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../src/index.ts";
import { chunk, complete, on, rethrowExplained, WIRES } from "./bench.ts";

const CHAT = { model: "m", messages: [{ role: "user" as const, content: "Hi" }] };

/** The same through a real socket, whose body is read by other code. */
async function overSocket(...[fetch, settings, options]: Parameters<typeof on>) {
  const server = await serve(fetch);
  onTestFinished(server.close);
  return connect({ baseUrl: server.url, model: "m", ...settings }, options);
}
const ROUTES = [
  ["a fetch", on],
  ["a socket", overSocket],
] as const;

const playing = (step: Step) => createSimulator(() => step).fetch;
const breaking = (breakOff: StreamOptions["breakOff"]) =>
  playing(say("One two three four five six", { stream: { breakOff } }));

const read = (connection, onChunk?) =>
  complete(connection, { stream: true }, { onChunk }).catch(rethrowExplained);

/** The same server, with its requests or its replies changed on the way. */
const ignoringStream =
  (fetch: typeof globalThis.fetch): typeof fetch =>
  (url, init) =>
    fetch(url, {
      ...init,
      body: JSON.stringify({
        ...JSON.parse(String(init?.body)),
        stream: false,
        stream_options: undefined,
      }),
    });
const byteByByte =
  (fetch: typeof globalThis.fetch): typeof fetch =>
  async (url, init) => {
    const bytes = Buffer.from((await (await fetch(url, init)).text()).replaceAll("\n", "\r\n"));
    const body = ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)));
    return new Response(body, { headers: { "content-type": "application/json" } });
  };

const list = [call("read", { path: "é😀" }), call("list")];
const busy = playing(
  calls(list, { text: "Hi 😀!", reasoning: "Hm, so.", stream: { cut: [1, 3] } }),
);

test("Anthropic's SDK gets a stream of its own format untranslated", async () => {
  const client = await (await on(busy)).anthropic();
  const request = { ...CHAT, max_tokens: 99 };
  const plain = await client.messages.create(request);
  expect(await client.messages.stream(request).finalMessage()).toMatchObject(plain);
});

describe.each(WIRES)("on %s", (wire) => {
  test.each([
    ["streams", busy],
    ["ignores stream: true", ignoringStream(busy)],
  ])("a server that %s gives the SDK's own helper the plain reply", async (_name, fetch) => {
    const plain = await (await on(busy, { wire })).client.chat.completions.create(CHAT);
    const { client } = await on(fetch, { wire });
    const stream = client.chat.completions.stream({
      ...CHAT,
      stream_options: { include_usage: true },
    });
    const { choices, usage } = await stream.finalChatCompletion();
    const { content, tool_calls } = plain.choices[0].message;
    expect(choices[0]).toMatchObject({
      finish_reason: "tool_calls",
      message: { content, tool_calls },
    });
    expect(usage).toEqual(plain.usage);
  });

  test("a stream is read whatever its content type, line endings and packets", async () => {
    const fetch = playing(say("Hi 😀"));
    expect(await read(await on(byteByByte(fetch), { wire }))).toEqual(
      await read(await on(fetch, { wire })),
    );
  });

  test.each(ROUTES)("through %s, Ctrl-C stops a stream midway with its reason", async (_, open) => {
    const stop = new AbortController();
    const connection = await open(
      breaking({ after: 5, by: "stall" }),
      { wire },
      { currentSignal: () => stop.signal },
    );
    const reason = new Error("Interrupted");
    await expect(read(connection, () => stop.abort(reason))).rejects.toBe(reason);
  });

  test.each(ROUTES)("through %s, a silence is a timeout", async (_, open) => {
    const connection = await open(breaking({ after: 3, by: "stall" }), { wire, timeout: 0.05 });
    await expect(read(connection)).rejects.toMatchObject({ kind: "timeout" });
  });

  test("a socket that is dropped is a lost connection", async () => {
    const connection = await overSocket(breaking({ after: 3, by: "drop" }), { wire });
    await expect(read(connection)).rejects.toMatchObject({ kind: "connection" });
  });

  test.each([
    ["error", undefined, "server"],
    ["failed", "rate_limit_exceeded", "rate_limit"],
    ["error", "insufficient_quota", "billing"],
    ["failed", "context_length_exceeded", "rejected"],
  ] as const)("an event '%s' with code %s is a failure of kind %s", async (by, code, kind) => {
    const connection = await on(breaking({ after: 3, by, code, message: "Not now" }), { wire });
    const message = expect.stringContaining(": Not now\n");
    await expect(read(connection)).rejects.toMatchObject({
      name: "ModelError",
      kind,
      message,
    });
  });

  test("the trace shows the stream, but not a key that came in pieces", async () => {
    const events: AgentEvent[] = [];
    const fetch = playing(say("ZZZZ-QQQQ-ZZZZ!", { stream: { cut: [5] } }));
    const onTraffic = (event: AgentEvent) => events.push(event);
    await read(await on(fetch, { wire, apiKey: "ZZZZ-QQQQ-ZZZZ" }, { onTraffic }));
    expect(events).toMatchObject([{}, { body: expect.stringMatching(/data: .*"\[key\]"/) }]);
    expect(JSON.stringify(events)).not.toMatch(/ZZ|QQ/);
  });
});

test.each([
  ["half an event", respond(200, 'data: {"choi'), "connection"],
  ["no event", respond(200, ""), "connection"],
  ["an event that is not JSON", respond(200, "data: oops\n\n"), "bad_reply"],
  ["a web page", respond(200, "<title>Hello</title>"), "wrong_url"],
  ["a refusal", respond(429, { error: "Slow down" }), "rate_limit"],
])("%s in answer to a stream request is explained", async (_name, step, kind) => {
  await expect(read(await on(playing(step)))).rejects.toMatchObject({ kind });
});

test.each(ROUTES)(
  "through %s, a silence after the finish reason loses nothing",
  async (_, open) => {
    const last = { choices: [{ index: 0, delta: { content: "Hi" }, finish_reason: "stop" }] };
    const bytes = Buffer.from(`data: ${JSON.stringify(last)}\n\n`);
    const fetch = async () =>
      new Response(new ReadableStream({ start: (body) => body.enqueue(bytes) }));
    const connection = await open(fetch, { timeout: 1 });
    // The time runs out only once the event has come, however busy the machine is.
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const passTime = ({ content }) => content && setImmediate(() => vi.advanceTimersByTime(1000));
    expect(await read(connection, passTime)).toMatchObject({ message: { content: "Hi" } });
  },
);

test("a reader that leaves early closes the request", async () => {
  let signal: AbortSignal | null | undefined;
  const { client } = await on((url, init) => {
    signal = init?.signal;
    return breaking({ after: 3, by: "stall" })(url, init);
  });
  for await (const _ of await client.chat.completions.create({ ...CHAT, stream: true })) break;
  expect(signal?.aborted).toBe(true);
});

test("one connection serves stream after stream, though each body ends after its last event", async () => {
  let connections = 0;
  const server = createServer((request, response) => {
    request
      .resume()
      .on("end", () =>
        response.write(`${chunk({}, "stop")}data: [DONE]\n\n`, () => response.end()),
      );
  }).on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  const connection = await connect({ baseUrl, model: "m" });
  // With the clock stopped, a busy machine cannot make the wait for the body's end run out.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  for (let step = 0; step < 3; step++) {
    await read(connection);
    // Node's `fetch` frees a connection one turn of the event loop after its body ends.
    await new Promise(setImmediate);
  }
  expect(connections).toBe(1);
});
