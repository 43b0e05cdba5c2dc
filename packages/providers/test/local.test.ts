import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { createLocalFetch } from "@byhand/local/server";
import OpenAI from "openai";
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { type Generation, generate } from "../../local/src/generate.ts";
import { connect as connectTo } from "../src/connect.ts";
import { serveModel, withHeartbeat } from "../src/serve.ts";

// These tests are about how the local model is reached, so llama.cpp is not run.
vi.mock("../../local/src/generate.ts", () => ({ generate: vi.fn() }));
vi.mock("../../local/src/load.ts", () => ({ loadEngine: async () => ({ format: {} }) }));

// Test files share their modules. These are loaded afresh with the mocks, and dropped afterwards.
vi.hoisted(() => vi.resetModules());
afterAll(() => vi.resetModules());

const HELLO: Generation = {
  text: "Hello",
  thoughts: "",
  calls: [],
  cut: false,
  tokens: { prompt: 10, reused: 4, generated: 2 },
};
const ASK = { model: "any", messages: [{ role: "user" as const, content: "Hi" }] };
const model = path.join(makeFolder({ "tiny.gguf": "GGUF...." }), "tiny.gguf");

async function connectOnPort() {
  const server = await serveModel({ model }, { port: 0 });
  onTestFinished(server.close);
  return new OpenAI({ baseURL: server.url, apiKey: "none", maxRetries: 0 });
}

beforeEach(() => void vi.mocked(generate).mockResolvedValue(HELLO));

describe.each([
  { stream: false, served: false },
  { stream: true, served: false },
  { stream: false, served: true },
])("the time limit, with %o", ({ stream, served }) => {
  /** Asks a model that takes `seconds` over each of four batches, with a limit of ten. */
  async function askTaking(seconds: number) {
    const onReading = vi.fn();
    const fetch = served ? withHeartbeat(createLocalFetch(model, { onReading })) : undefined;
    const { client } = await connectTo({ model, timeout: 10 }, { onReading, fetch });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    vi.mocked(generate).mockImplementation(async (_engine, job, signal) => {
      for (const done of [1, 2, 3, 4]) {
        await vi.advanceTimersByTimeAsync(seconds * 1000);
        signal.throwIfAborted();
        job.onReading?.({ done, total: 4 });
      }
      return HELLO;
    });
    const reply = await client.chat.completions.create({ ...ASK, stream });
    if (Symbol.asyncIterator in reply) for await (const _chunk of reply);
    return onReading.mock.calls.map(([{ done }]) => done);
  }

  test("spares a model that is making progress, which is shown", async () => {
    expect(await askTaking(6)).toEqual([1, 2, 3, 4]);
  });

  test("stops one that is not", async () => {
    await expect(askTaking(11)).rejects.toMatchObject({ status: 408 });
  });
});

test("on a port, a plain reply starts while the model works, and the official client reads it", async () => {
  const { completions } = (await connectOnPort()).chat;
  let finish = (_: Generation) => {};
  vi.mocked(generate).mockImplementation((_engine, job) => {
    job.onReading?.({ done: 1, total: 2 });
    return new Promise((resolve) => (finish = resolve));
  });

  const reply = completions.create(ASK);
  expect((await reply.asResponse()).headers.get("byhand-progress")).toBe("spaces");
  finish(HELLO);
  expect(await reply).toMatchObject({
    model: "tiny.gguf",
    choices: [{ message: { content: "Hello" } }],
  });
});

test("on a port, a stream carries comments while the model works, and says that they mean progress", async () => {
  const { completions } = (await connectOnPort()).chat;
  let finish = (_: Generation) => {};
  vi.mocked(generate).mockImplementation((_engine, job) => {
    job.onReading?.({ done: 1, total: 2 });
    return new Promise((resolve) => (finish = resolve));
  });

  const { headers, body } = await completions.create({ ...ASK, stream: true }).asResponse();
  expect(headers.get("byhand-progress")).toBe("comments");
  for await (const piece of body) {
    if (Buffer.from(piece).includes(": working")) finish(HELLO);
  }
});

test("a failure after the first space still reaches a stage with its cause", async () => {
  vi.mocked(generate).mockImplementation(async (_engine, job) => {
    job.onReading?.({ done: 1, total: 2 });
    throw new Error("out of memory");
  });
  const fetch = withHeartbeat(createLocalFetch("tiny.gguf"));
  const { client } = await connectTo({ baseUrl: "http://any.invalid/v1", model: "any" }, { fetch });
  await expect(client.chat.completions.create(ASK)).rejects.toThrow(/out of memory/);
});

test("a download says to run again when its connection drops, and when the hub is down", async () => {
  const hub = createServer(({ method }, response) => {
    response.writeHead(200, { "content-length": 100, connection: "close" });
    if (method === "HEAD") response.end();
    else response.write("GGUF", () => response.destroy());
  });
  await once(hub.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${hub.address().port}`);
  const download = () => connectTo({ model: "hf:owner/repo/tiny.gguf" });

  await expect(download()).rejects.toThrow(/the connection failed \(\w+\)\. Run again to resume/);
  await once(hub.close(), "close");
  await expect(download()).rejects.toThrow("(ECONNREFUSED). Run again to resume.");
});
