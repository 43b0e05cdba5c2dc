import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { toJob } from "../src/completion.ts";
import { generate } from "../src/generate.ts";
import { readRequest } from "../src/request.ts";

const messages = [{ role: "user", content: "Hi" }];
const tools = [{ function: { name: "look" } }, { function: { name: "count" } }];
const LOOK = { name: "look", params: {} };
const shaped = (schema) => ({
  response_format: { type: "json_schema", json_schema: { schema: z.toJSONSchema(schema) } },
});

/** Asks a model that writes each of `replies` in turn, in the pieces given. */
async function ask(fields, ...replies) {
  const asked = [];
  const format = {
    sampling: {},
    prompt: () => [1],
    async reply(_sequence, { turns }, options) {
      const { pieces = [], calls = [], cut = false } = replies[asked.length];
      asked.push({ ...options, turns });
      for (const text of pieces) {
        options.signal.throwIfAborted();
        options.onPiece({ kind: "text", text });
      }
      return { text: pieces.join(""), thoughts: "", calls, cut };
    },
  };
  const sequence = {
    contextSize: 999,
    nextTokenIndex: 0,
    tokenMeter: { usedOutputTokens: 0 },
    compareContextTokens: () => ({ firstDifferentIndex: 0 }),
    adaptStateToTokens() {},
  };
  const body = JSON.stringify({ messages, ...fields });
  const job = toJob(
    await readRequest(new Request("http://local.invalid", { method: "POST", body })),
  );
  let streamed = "";
  const onPiece = ({ kind, text }) => {
    if (kind === "text") streamed += text;
  };
  const engine = { sequence, format, adjustThreads() {} };
  const reply = await generate(engine, { ...job, onPiece }, new AbortController().signal);
  return { ...reply, streamed, asked };
}

test("a stop sequence ends the text and is never streamed, however the tokens split it", () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "😀"), minLength: 1, maxLength: 3 });
  return fc.assert(
    fc.asyncProperty(fc.array(word), word, async (pieces, stop) => {
      const { text, streamed } = await ask({ stop }, { pieces });
      expect(text).toBe(pieces.join("").split(stop)[0]);
      expect(text.startsWith(streamed)).toBe(true);
      expect(text.length - streamed.length).toBeLessThan(stop.length);
    }),
  );
});

test("the earliest stop sequence wins, and what would have followed it is dropped", async () => {
  const reply = await ask({ stop: ["3", "2"] }, { pieces: ["1 2 3"], calls: [LOOK], cut: true });
  expect(reply).toMatchObject({ text: "1 ", calls: [], cut: false });
});

test.each([
  ["required", ["look", "count"], false],
  [{ type: "function", function: { name: "count" } }, ["count"], true],
])("the tool_choice %j forces a call to one of %j", async (tool_choice, names, oneCall) => {
  const { asked } = await ask({ tools, tool_choice, ...shaped(z.int()) }, { calls: [LOOK] });
  const mustCall = names.map((name) => ({ function: { name } }));
  expect(asked).toMatchObject([{ mustCall, oneCall, grammar: undefined }]);
});

test.each([
  ["reply must be >= 5", shaped(z.int().min(5)), "4"],
  [
    "reply/code must match pattern",
    shaped(z.object({ code: z.string().regex(/^A/) })),
    '{"code": "B"}',
  ],
  ["it is not JSON", { response_format: { type: "json_object" }, stop: "}" }, "{}"],
])("a reply that does not fit is an error: %s", async (words, fields, text) => {
  await expect(ask(fields, { pieces: [text] })).rejects.toMatchObject({
    status: 422,
    message: expect.stringContaining(words),
  });
});

test("JSON that the token limit cut says so, and is no error", async () => {
  expect(await ask(shaped(z.string()), { pieces: ['"a'], cut: true })).toMatchObject({
    text: '"a',
    cut: true,
  });
});

test("with response_format the model can still call a tool, and its prose is never seen", async () => {
  const fields = { tools, ...shaped(z.int()) };
  const called = await ask(fields, { pieces: ["Let me look."], calls: [LOOK] });
  expect(called).toMatchObject({ text: "", streamed: "", calls: [LOOK] });

  const { asked, ...answered } = await ask(fields, { pieces: ["Seven."] }, { pieces: ["7"] });
  expect(answered).toMatchObject({ text: "7", streamed: "7" });
  expect(asked).toMatchObject([
    { grammar: undefined, turns: [{ text: "Hi" }] },
    {
      grammar: expect.stringContaining("::= integer"),
      turns: [{ text: "Hi" }, { text: "Seven." }, { text: expect.stringContaining('"integer"') }],
    },
  ]);
});
