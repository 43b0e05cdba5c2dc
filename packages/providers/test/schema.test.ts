import { say } from "@byhand/practice";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { withFitSchema } from "../src/request/schema.ts";
import { talk, tool, WIRES } from "./bench.ts";

const repairSchema = (schema) => withFitSchema(tool("look", schema)).function.parameters;
const text = { type: "string", description: "A name." };
const object = (properties: object, more = {}) => ({ type: "object", properties, ...more });

test("a plain one is kept, less $schema", () => {
  const schema = object({ a: text, default: { enum: [1, 2] } }, { required: ["a"] });
  expect(repairSchema({ $schema: "draft", ...schema })).toEqual(schema);
});

test("a choice at the root becomes one object, which requires what every choice does", () => {
  const oneOf = [
    object({ kind: { const: "id" }, id: text }, { required: ["kind", "id"] }),
    object({ kind: { const: "url" }, url: text }, { required: ["kind", "url"] }),
  ];
  const kind = { anyOf: [{ const: "id" }, { const: "url" }] };
  expect(repairSchema({ oneOf })).toEqual(
    object({ kind, id: text, url: text }, { required: ["kind"] }),
  );
});

test("a reference at the root is followed", () => {
  const $defs = { Pet: object({ name: text }, { required: ["name"] }) };
  expect(repairSchema({ $ref: "#/$defs/Pet", $defs })).toEqual({ ...$defs.Pet, $defs });
});

test.each([
  [{ type: "array" }, { type: "array", items: {} }],
  [{ type: "text", required: true, $schema: "draft" }, {}],
  [{ $ref: "https://a.invalid/schema.json" }, {}],
  [true, {}],
])("the property %j becomes %j", (given, repaired) => {
  expect(repairSchema(object({ a: given }))).toEqual(object({ a: repaired }));
});

test("anything at all becomes an object with properties, and no choice at its root", () => {
  const key = fc.constantFrom("type", "properties", "items", "oneOf", "allOf", "$ref", "required");
  const anything = fc.anything({
    key,
    maxDepth: 4,
    values: [key, fc.jsonValue({ maxDepth: 0 })],
  });
  const property = fc.property(anything, (given) => {
    const { type, properties, oneOf, allOf, $ref } = repairSchema(given ?? null);
    expect([type, typeof properties, oneOf ?? allOf ?? $ref]).toEqual([
      "object",
      "object",
      undefined,
    ]);
  });
  return fc.assert(property, { numRuns: 500 });
});

test("one that is nested without end is cut off", () => {
  const deep = JSON.parse(`${'{"properties":{"a":'.repeat(5000)}{}${"}}".repeat(5000)}`);
  expect(JSON.stringify(repairSchema(deep)).length).toBeLessThan(1000);
});

test("a schema that zod made goes as it came, keywords that we do not know included", () => {
  const Tree = z.object({
    get children() {
      return z.array(Tree);
    },
  });
  const input = z.object({
    count: z.int().positive().default(1).describe("How many."),
    pair: z.tuple([z.string(), z.number()]),
    options: z.object({ deep: z.boolean() }).default({ deep: true }),
    labels: z.record(z.string(), z.unknown()),
    kind: z.union([z.literal("a"), z.enum(["b", "c"])]).nullable(),
    tree: Tree.meta({ title: "A tree" }).optional(),
  });
  const { $schema, ...schema } = z.toJSONSchema(input, { io: "input" });
  expect(repairSchema(schema)).toBe(schema);
});

test.for(WIRES)("on %s, a strict server takes a tool whose schema was unfit", async (wire) => {
  const tools = [tool("look", { $schema: "draft", oneOf: [object({ a: text })] })];
  const { ask, sent } = await talk([say("Hi.")], { wire, tools });
  await ask("Go");
  expect(sent()).toContain(JSON.stringify(object({ a: text })));
});
