import { describe, expect, test } from "vitest";
import { z } from "zod";
import { dropNulls, toDocumentation, toFunctions } from "../src/formats/library/functions.ts";
import { toHistory } from "../src/formats/library/history.ts";
import { JsonSchema } from "../src/json-schema.ts";

test("the steps after a question are one response, in which each step starts a chunk", () => {
  const call = (result: string) => ({ name: "read_file", params: {}, result });
  const history = toHistory([
    { role: "user", text: "Compare them.", calls: [] },
    { role: "assistant", text: "Reading.", calls: [call("A"), call("B")] },
    { role: "assistant", text: "", calls: [call("C")] },
  ]);
  expect(history).toMatchObject([
    { type: "user", text: "Compare them." },
    {
      type: "model",
      response: [
        "Reading.",
        { result: "A", startsNewChunk: true },
        { result: "B", startsNewChunk: false },
        { result: "C", startsNewChunk: true },
      ],
    },
  ]);
});

describe("a tool's parameters", () => {
  const parse = (schema: z.ZodType) => JsonSchema.parse(z.toJSONSchema(schema));
  const functionsOf = (schema: z.ZodType) =>
    toFunctions([{ type: "function", function: { name: "tool", parameters: parse(schema) } }]);
  const shownOf = (schema: z.ZodType) => toDocumentation(functionsOf(schema)).tool.params;

  test("can be left out in any combination where they are optional", () => {
    const schema = z.object({ path: z.string(), from: z.int().optional(), to: z.int().optional() });
    const { oneOf } = functionsOf(schema).tool.params as { oneOf: { properties: object }[] };
    const variants = oneOf.map(({ properties }) => Object.keys(properties).join());
    expect(variants).toEqual(["path,from,to", "path,from", "path,to", "path"]);
  });

  test("are shown to the model once, with their bounds in words", () => {
    const offset = z.int().min(1).optional().describe("First line");
    expect(shownOf(z.object({ path: z.string().min(1), offset }))).toEqual({
      type: "object",
      required: ["path"],
      properties: {
        path: { type: "string" },
        offset: {
          oneOf: [{ type: "integer" }, { type: "null" }],
          description: "First line (at least 1, optional)",
        },
      },
    });
  });

  test("keep their unions, choices and lists", () => {
    const schema = z.object({ a: z.string().nullable(), b: z.array(z.enum(["x", "y"])) });
    expect(shownOf(schema)).toMatchObject({
      properties: {
        a: { oneOf: [{ type: "string" }, { type: "null" }] },
        b: { type: "array", items: { enum: ["x", "y"] } },
      },
    });
  });

  test("lose the nulls that stand for absence, at any depth, and no others", () => {
    const item = z.object({ note: z.string().optional(), parent: z.string().nullable() });
    const schema = parse(z.object({ limit: z.int().optional(), items: z.array(item).optional() }));
    expect(dropNulls({ limit: null, items: [{ note: null, parent: null }] }, schema)).toEqual({
      items: [{ parent: null }],
    });
  });
});
