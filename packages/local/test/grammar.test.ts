// llama.cpp itself judges each text here. That takes no weights.
import fc from "fast-check";
import { getLlama } from "node-llama-cpp";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { oneToolGrammar } from "../src/formats/aids.ts";
import { JSON_CALLS, XML_CALLS } from "../src/formats/call-syntax.ts";
import { createGrammar, spacedJson } from "../src/formats/grammar.ts";
import { callGrammar } from "../src/formats/reply.ts";
import { compile } from "../src/formats/writer.ts";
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

const toJson = (given) => (given instanceof z.ZodType ? z.toJSONSchema(given) : given);
const Tree = z.object({
  get kids() {
    return z.array(Tree);
  },
});
const Pet = {
  properties: { age: { type: "integer" }, friend: { allOf: [{ $ref: "#/definitions/A%20pet" }] } },
};
const kind = (name, fields) => z.object({ kind: z.literal(name), ...fields });

/** A schema, a value that fits it, and one that does not. */
const SHAPES = [
  ["a number", z.int(), 3, 1.5],
  ["a constant", z.literal("yes"), "yes", "no"],
  ["a choice or null", z.enum(["a", "b"]).nullable(), null, "c"],
  ["OpenAPI's nullable", { type: "integer", nullable: true }, null, true],
  ["a choice of objects", { enum: [{ a: [1, 2] }] }, { a: [1, 2] }, { a: [] }],
  ["a string or a number", z.union([z.string(), z.number()]), 12, true],
  [
    "a union",
    z.discriminatedUnion("kind", [kind("a", {}), kind("b", { n: z.int() })]),
    { kind: "b", n: 1 },
    { kind: "a", n: 1 },
  ],
  ["a record", z.record(z.string(), z.int()), { a: 1, b: 2 }, { a: "1" }],
  ["a record with set keys", z.record(z.enum(["a", "b"]), z.int()), { a: 1, b: 2 }, { a: 1 }],
  ["a tuple", z.tuple([z.string(), z.int()]), ["a", 1], [1, "a"]],
  ["a short list", z.array(z.int()).min(2).max(3), [1, 2], [1]],
  ["a list of one", z.array(z.int()).max(1), [], [1, 2]],
  [
    "recursion in $defs",
    z.object({ top: Tree }),
    { top: { kids: [{ kids: [] }] } },
    { top: { kids: [{}] } },
  ],
  [
    "recursion in definitions",
    { $ref: "#/definitions/A%20pet", definitions: { "A pet": Pet } },
    { friend: { age: 2 } },
    { friend: { age: "2" } },
  ],
  [
    "an intersection",
    { allOf: [toJson(kind("a", {})), toJson(z.object({ n: z.int() }))] },
    { kind: "a", n: 1 },
    { n: 1 },
  ],
];

function grammarFor(given) {
  const grammar = createGrammar();
  return compile({ llama }, grammar.toText(grammar.json(JsonSchema.parse(toJson(given)))));
}

test.each([...SHAPES, ["a root that holds itself", Tree, { kids: [{ kids: [] }] }, { kids: [1] }]])(
  "a whole reply can be %s",
  async (_what, given, good, bad) => {
    const grammar = await grammarFor(given);
    expect([good, bad].map((value) => grammar._testText(spacedJson(value)))).toEqual([true, false]);
  },
);

test("a reference that leads only to itself is the request's fault", async () => {
  await expect(grammarFor({ $ref: "#" })).rejects.toMatchObject({ status: 400 });
});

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

  test.each(SHAPES)("takes %s as an argument", async (_what, given, good, bad) => {
    const { $defs, definitions, ...value } = toJson(given);
    const parameters = JsonSchema.parse({ properties: { value }, $defs, definitions });
    const tools = [{ type: "function" as const, function: { name: "submit", parameters } }];
    const grammar = await llama.createGrammar({ grammar: callGrammar(syntax, tools, true) });
    const calling = (value) => [{ name: "submit", params: { value } }];
    expect(grammar._testText(written(calling(good)))).toBe(true);
    expect(syntax.read(written(calling(good)), tools)).toEqual(calling(good));
    expect(grammar._testText(written(calling(bad)))).toBe(false);
  });

  test("takes a record as all the arguments", async () => {
    const tools = [toolOf("count", z.record(z.string(), z.int()))];
    const grammar = await llama.createGrammar({ grammar: callGrammar(syntax, tools, true) });
    const calls = [{ name: "count", params: { hens: 2, cats: 1 } }];
    expect(grammar._testText(written(calls))).toBe(true);
    expect(syntax.read(written(calls), tools)).toEqual(calls);
  });

  test("can hold a reply to one call", async () => {
    const call = { name: "list", params: {} };
    const allows = await judge(true);
    expect([allows([call]), allows([call, call])]).toEqual([true, false]);
  });
});

test("a small model may call one tool again in a reply, but no other, and may submit only once", async () => {
  const tools = ["read", "write", "submit_answer"].map((name) => toolOf(name, z.object({})));
  const grammar = await llama.createGrammar({ grammar: oneToolGrammar(tools, 3) });
  const call = (name) => `\n${JSON_CALLS.write({ name, params: {} })}\n</tool_call>`;
  const allows = (...names) => grammar._testText(names.map(call).join("\n<tool_call>"));
  expect(allows("read", "read", "read", "read")).toBe(false);
  expect([allows("read", "read", "read"), allows("submit_answer")]).toEqual([true, true]);
  expect([allows("read", "write"), allows("submit_answer", "submit_answer")]).toEqual([
    false,
    false,
  ]);
});
