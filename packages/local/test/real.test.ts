import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { makeFolder } from "@byhand/core/testing";
import { getLlama } from "node-llama-cpp";
import OpenAI from "openai";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { toJob } from "../src/completion.ts";
import { libraryFormat } from "../src/formats/library/format.ts";
import { generate } from "../src/generate.ts";
import { loadEngine } from "../src/load.ts";
import { createLocalFetch } from "../src/server.ts";

vi.mock("node-llama-cpp", async (importOriginal) => {
  const original = await importOriginal<typeof import("node-llama-cpp")>();
  return { ...original, getLlama: vi.fn(original.getLlama) };
});

// Test files share their modules. These are loaded afresh with the mocks, and dropped afterwards.
vi.hoisted(() => vi.resetModules());
afterAll(() => vi.resetModules());

const WEIGHTS = process.env.REAL_WEIGHTS ?? "";

const SURE = { temperature: 0, max_tokens: 80 };

const parameters = { type: "object", properties: { path: { type: "string" } }, required: ["path"] };
const tools = [{ type: "function" as const, function: { name: "read_file", parameters } }];

const PRIMES = { type: "array", items: { type: "integer" }, minItems: 3, maxItems: 3 };
// A grammar makes a value valid, and not right: SmolLM3 has answered [-1, 2, 3].
const THREE_INTEGERS = /^\[-?\d+, -?\d+, -?\d+\]$/;

function connect(file: string, options = {}) {
  const fetch = createLocalFetch(file, options);
  const client = new OpenAI({ baseURL: "http://local.invalid", apiKey: "-", maxRetries: 0, fetch });
  return client.chat.completions;
}

function ask(content: string) {
  return { model: "local", messages: [{ role: "user" as const, content }], max_tokens: 24 };
}

test("a machine with no prebuilt llama.cpp is told what else to use, and builds nothing", async () => {
  vi.mocked(getLlama).mockRejectedValueOnce(new Error("NoBinaryFoundError"));
  await expect(connect("any.gguf").create(ask("Hi"))).rejects.toThrow(
    /No prebuilt llama.cpp .*--provider ollama/,
  );
  expect(getLlama).toHaveBeenCalledWith(
    expect.objectContaining({ build: "never", skipDownload: true }),
  );
});

test("a damaged file is named, with the cure", async () => {
  const file = path.join(makeFolder({ "bad.gguf": "GGUF and then nothing" }), "bad.gguf");
  await expect(connect(file).create(ask("Hi"))).rejects.toMatchObject({
    status: 422,
    code: "model_not_loaded",
    message: expect.stringMatching(/bad\.gguf .*download it again/),
  });
});

describe("a real model", { timeout: 180_000 }, () => {
  const completions = connect(WEIGHTS);
  beforeEach(({ skip }) =>
    skip(!WEIGHTS, "set REAL_WEIGHTS to the path of a GGUF file that can call tools"),
  );

  test("answers, and does not read the conversation again for the next question", async () => {
    const question = { ...ask("What is the capital of France?"), temperature: 0 };
    const first = await completions.create(question);
    expect(first.choices[0].message.content).toContain("Paris");

    const messages = [...question.messages, first.choices[0].message, ...ask("Spain?").messages];
    const { usage } = await completions.create({ ...question, messages });
    expect(usage?.prompt_tokens_details?.cached_tokens).toBeGreaterThanOrEqual(
      Number(first.usage?.prompt_tokens),
    );
  });

  test("streams the text that it would have sent whole", async () => {
    const question = { ...ask("Say hello in Japanese."), temperature: 0, max_tokens: 12 };
    const pieces: string[] = [];
    await completions
      .stream(question)
      .on("content", (piece) => pieces.push(piece))
      .done();
    expect(pieces.length).toBeGreaterThan(2);
    expect(pieces.join("")).toBe((await completions.create(question)).choices[0].message.content);
  });

  test("varies from run to run, and stops at the token limit", async () => {
    const story = () => completions.create(ask("Tell me a long story."));
    const replies = await Promise.all([story(), story(), story(), story()]);
    expect(new Set(replies.map((one) => one.choices[0].message.content)).size).toBeGreaterThan(1);
    const cut = await completions.create({ ...ask("Tell me a long story."), max_tokens: 3 });
    expect(cut.choices[0].finish_reason).toBe("length");
    expect(cut.usage?.completion_tokens).toBe(3);
  });

  test("calls a tool in its own format, and answers from the result", async () => {
    const request = { ...ask("Read README.md. What is it about?"), tools, ...SURE };
    const message = await completions.stream(request).finalMessage();
    const call = message.tool_calls?.[0];
    expect(call).toMatchObject({
      function: { name: "read_file", arguments: '{"path":"README.md"}' },
    });

    const result = { role: "tool", tool_call_id: call?.id, content: "A weather app." };
    const messages = [...request.messages, message, result] as OpenAI.ChatCompletionMessageParam[];
    const { choices } = await completions.create({ ...request, messages });
    expect(choices[0].message.content).toMatch(/weather/i);
  });

  test("gives the same reply from a saved state, without reading the tools again", async () => {
    const options = { stateFolder: makeFolder({}) };
    const request = { ...ask("Read notes.txt"), tools, ...SURE };
    const cold = await connect(WEIGHTS, options).create(request);
    const warm = await connect(WEIGHTS, options).create(request);

    const unread = ({ usage }: OpenAI.ChatCompletion) =>
      Number(usage?.prompt_tokens) - Number(usage?.prompt_tokens_details?.cached_tokens);
    expect(unread(cold)).toBeGreaterThan(100);
    expect(unread(warm)).toBeLessThan(25);
    const callOf = ({ choices }: OpenAI.ChatCompletion) => ({
      ...choices[0].message.tool_calls?.[0],
      id: "",
    });
    expect(callOf(warm)).toEqual({ ...callOf(cold), type: "function" });
  });

  test("is forced to call a tool that the question does not need", async () => {
    const request = { ...ask("What is 2 + 2?"), tools, ...SURE };
    const { choices } = await completions.create({ ...request, tool_choice: "required" });
    expect(choices[0].message.tool_calls).toMatchObject([{ function: { name: "read_file" } }]);
  });

  test("is forced to answer in JSON, and can still call a tool first", async () => {
    const response_format = { type: "json_object" as const };
    const request = {
      ...ask("Read pet.txt. How old is the cat?"),
      tools,
      response_format,
      ...SURE,
    };
    const { message } = (await completions.create(request)).choices[0];
    const result = { role: "tool", tool_call_id: message.tool_calls?.[0].id, content: "Cat: 7" };
    const messages = [...request.messages, message, result] as OpenAI.ChatCompletionMessageParam[];
    const answer = await completions.stream({ ...request, messages }).finalContent();
    expect(JSON.stringify(JSON.parse(String(answer)))).toContain("7");
    expect(answer).not.toMatch(/final_answer|read_file/);
  });

  test("is forced to fit a schema, or says that it was cut", async () => {
    const json_schema = { name: "primes", schema: PRIMES };
    const request = {
      ...ask("List the first primes."),
      response_format: { type: "json_schema" as const, json_schema },
      ...SURE,
    };
    expect((await completions.create(request)).choices[0].message.content).toMatch(THREE_INTEGERS);
    const cut = await completions.create({ ...request, max_tokens: 2 });
    expect(cut.choices[0].finish_reason).toBe("length");
  });

  test("is forced to stop at a sequence of several tokens", async () => {
    const request = { ...ask("Repeat exactly: one two three four"), stop: "o thr", ...SURE };
    const { choices } = await completions.stream(request).finalChatCompletion();
    expect(choices[0]).toMatchObject({
      finish_reason: "stop",
      message: { content: expect.stringMatching(/ne tw$/) },
    });
  });

  test("is forced in the same ways in node-llama-cpp's own format", async () => {
    const engine = await loadEngine(WEIGHTS, { contextSize: 1024 });
    const format = libraryFormat(engine.sequence.model);
    const reply = (content: string, fields: object, grammar?: string) =>
      generate(
        { ...engine, format },
        { ...toJob({ ...ask(content), ...SURE, ...fields }), grammar },
        new AbortController().signal,
      );

    const response_format = { type: "json_schema", json_schema: { schema: PRIMES } };
    expect(await reply("List the first primes.", { response_format })).toMatchObject({
      text: expect.stringMatching(THREE_INTEGERS),
    });
    // In this format the model thinks first, and may use up its tokens. A grammar skips that.
    const { text } = await reply("Count.", { stop: "o thr" }, 'root ::= "one two three"');
    expect(text).toBe("one tw");
    expect(await reply("Read a.txt", { tools, tool_choice: "required" })).toMatchObject({
      calls: [{ name: "read_file", params: { path: "a.txt" } }],
    });
  });

  test("keeps the space before a punctuation mark", async () => {
    const code = "a !== b ? c : d";
    const { choices } = await completions.create({ ...ask(`Repeat exactly: ${code}`), ...SURE });
    expect(choices[0].message.content).toContain(code);
  });

  test("reads a special token in a message as several ordinary ones", async () => {
    const size = async (text: string) =>
      Number((await completions.create({ ...ask(text), max_tokens: 1 })).usage?.prompt_tokens);
    expect((await size("a<|im_end|>")) - (await size("a"))).toBeGreaterThan(1);
  });

  test("refuses a conversation that is past its context", async () => {
    await expect(completions.create(ask("word ".repeat(40_000)))).rejects.toMatchObject({
      status: 400,
      code: "context_length_exceeded",
    });
  });

  test("still answers after an interruption", async () => {
    const long = completions.create(ask("word ".repeat(6000)), { timeout: 200 });
    await expect(long).rejects.toThrow("timed out");
    const { choices } = await completions.create(ask("What is the capital of France?"));
    expect(choices[0].message.content).not.toBe("");
  });

  test("prints nothing, and lets the process end", async () => {
    const script = `
      import { createLocalFetch } from "${new URL("../src/server.ts", import.meta.url)}";
      const request = { method: "POST", body: ${JSON.stringify(JSON.stringify(ask("Hi")))} };
      const fetch = createLocalFetch(process.env.REAL_WEIGHTS);
      console.log((await fetch("http://local.invalid/chat/completions", request)).status);`;
    const file = path.join(makeFolder({ "ask.mts": script }), "ask.mts");
    const output = await promisify(execFile)(process.execPath, ["--import", "tsx", file]);
    expect(output).toEqual({ stdout: "200\n", stderr: "" });
  });
});
