// llama.cpp itself judges each text here. That takes no weights.
import fc from "fast-check";
import { getLlama } from "node-llama-cpp";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { JSON_CALLS, XML_CALLS } from "../src/formats/call-syntax.ts";
import { callGrammar } from "../src/formats/reply.ts";
import { JsonSchema } from "../src/json-schema.ts";
import type { Tool } from "../src/request.ts";
import type { Call } from "../src/turns.ts";

const llama = await getLlama({ build: "never", skipDownload: true, progressLogs: false });

const toolOf = (name: string, schema: z.ZodType): Tool => ({
  type: "function",
  function: { name, parameters: JsonSchema.parse(z.toJSONSchema(schema)) },
});
const TOOLS = [
  toolOf("list", z.object({ path: z.string().optional(), deep: z.boolean().optional() })),
  toolOf(
    "write",
    z.object({ text: z.string(), line: z.int().optional(), tags: z.array(z.enum(["a", "b"])) }),
  ),
];

const text = fc.oneof(
  fc.string({ unit: "grapheme" }),
  fc.constantFrom("12", "a\n\nb\n", "</tool_call>", '\\"', "</param"),
);
const list = fc.record({ path: text, deep: fc.boolean() }, { requiredKeys: [] });
const write = fc.record(
  { text, line: fc.integer(), tags: fc.array(fc.constantFrom("a", "b")) },
  { requiredKeys: ["text", "tags"] },
);
const anyCall = fc.oneof(
  list.map((params) => ({ name: "list", params: { ...params } })),
  write.map((params) => ({ name: "write", params: { ...params } })),
);

describe.each(Object.entries({ JSON_CALLS, XML_CALLS }))("the grammar for %s", (_name, syntax) => {
  const written = (calls: Call[]) =>
    calls.map((call) => `\n${syntax.write(call)}\n</tool_call>`).join("\n<tool_call>");

  async function judge(oneCall = false) {
    const grammar = await llama.createGrammar({ grammar: callGrammar(syntax, TOOLS, oneCall) });
    return (calls: Call[]) => grammar._testText(written(calls));
  }

  test("allows every call that fits a tool, which is then read back unchanged", async () => {
    const allows = await judge();
    await fc.assert(
      fc.asyncProperty(fc.array(anyCall, { minLength: 1, maxLength: 3 }), async (calls) => {
        expect(allows(calls)).toBe(true);
        expect(syntax.read(written(calls), TOOLS)).toEqual(calls);
      }),
    );
  });

  test.each([
    ["a tool that does not exist", "add", {}],
    ["an argument that does not exist", "list", { folder: "src" }],
    ["a missing argument", "write", { text: "x" }],
    ["a wrong type", "write", { text: "x", line: "first", tags: [] }],
    ["a value that is not among the choices", "write", { text: "x", tags: ["c"] }],
  ])("forbids %s", async (_what, name, params) => {
    expect((await judge())([{ name, params }])).toBe(false);
  });

  test("can hold a reply to one call", async () => {
    const call = { name: "list", params: {} };
    const allows = await judge(true);
    expect([allows([call]), allows([call, call])]).toEqual([true, false]);
  });
});
