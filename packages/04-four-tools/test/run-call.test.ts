import { describe, expect, test } from "vitest";
import { z } from "zod";
import { parseArguments } from "../src/arguments.ts";
import { parametersOf } from "../src/tool.ts";
import { runTool } from "./run-tool.ts";

const input = z.object({
  word: z.string().describe("Any word"),
  times: z.number().optional(),
  colour: z.string().nullable().optional(),
});
const giving = (output) => ({ name: "probe", description: "", input, run: async () => output });
const probe = giving({ text: "ok", data: { list: [1] }, path: "a.txt" });

describe("one schema", () => {
  test("gives the JSON Schema that the model sees, with no $schema", () => {
    const parameters = parametersOf(probe);
    expect(parameters).toMatchObject({
      type: "object",
      properties: { word: { type: "string", description: "Any word" } },
      required: ["word"],
    });
    expect(parameters).not.toHaveProperty("$schema");
  });

  test("shows the model only the bounds that the tool's author set", () => {
    const counts = z.object({ any: z.int(), few: z.int().min(1).max(9) });
    expect(parametersOf({ ...probe, input: counts }).properties).toEqual({
      any: { type: "integer" },
      few: { type: "integer", minimum: 1, maximum: 9 },
    });
  });

  test.each([
    ["a missing argument", {}, "word"],
    ["an argument of the wrong type", { word: "a", times: "two" }, "times"],
    ["a misspelt argument", { word: "a", tims: 2 }, "tims"],
  ])("refuses %s, and names it", async (_mistake, args, name) => {
    const result = await runTool(probe, args);
    expect(result.code).toBe("INVALID_PARAM");
    expect(result.text.split("\n").slice(1).join()).toContain(name);
  });

  test("takes null for an argument that was left out, unless null is allowed", async () => {
    const result = await runTool(probe, { word: "a", times: null, colour: null });
    expect(result.input).toStrictEqual({ word: "a", colour: null });
  });

  test("takes any arguments for a tool with a JSON Schema of its own, which is sent as it is", async () => {
    const jsonSchema = { type: "object", properties: { city: { $ref: "#/$defs/city" } } };
    const foreign = { ...probe, input: z.looseObject({}), jsonSchema };
    expect(parametersOf(foreign)).toEqual(jsonSchema);
    expect((await runTool(foreign, { city: null })).input).toStrictEqual({ city: null });
  });
});

describe("an argument in another form", () => {
  const input = z
    .object({ n: z.int(), on: z.boolean(), list: z.array(z.string()), word: z.string() })
    .partial();
  const run = (args) => runTool({ ...probe, input }, args);

  test("is taken where it has one meaning, and text stays text", async () => {
    const { input } = await run({ n: " 3", on: "false", list: '["a"]', word: 404 });
    expect(input).toEqual({ n: 3, on: false, list: ["a"], word: "404" });
    expect((await run({ word: "3" })).input).toEqual({ word: "3" });
  });

  test.each([
    { n: "" },
    { n: "3.5" },
    { n: "3 or 4" },
    { n: "null" },
    { on: "no" },
    { on: 0 },
    { word: 1.1 },
  ])("is refused where it has none, or two: %j", async (args) =>
    expect((await run(args)).code).toBe("INVALID_PARAM"),
  );
});

describe("a number", () => {
  const parse = (number) => parseArguments(`{"n":${number}}`);

  test.each([
    "7300112233445566771",
    "-9007199254740993",
    "7300112233445567000",
    "7.300112233445567e+21",
    "0.1234567890123456789",
    "1e400",
    "1e-400",
    '["\\\\",{"id":7300112233445566771}]',
  ])("is refused if its digits may have changed: %s", (number) => {
    expect(() => parse(number)).toThrow("Put it in quotes");
  });

  test.each([
    "9007199254740991",
    "0.30000000000000004",
    "1.10",
    "0.0",
    "6.02E23",
    '"\\"7300112233445566771"',
  ])("is taken if they are safe: %s", (number) =>
    expect(parse(number)).toEqual({ n: JSON.parse(number) }),
  );

  test("in a quoted list is not rounded either", async () => {
    const list = z.object({ ids: z.array(z.number()) });
    const result = await runTool({ ...probe, input: list }, { ids: "[7300112233445566771]" });
    expect(result.code).toBe("INVALID_PARAM");
  });
});

test("a tool knows its call, and can report events", async () => {
  const run = async (_input, _workspace, _signal, { id, onEvent }) => {
    onEvent({ type: "notice", message: `Call ${id} is half done.` });
    return { text: "ok" };
  };
  const heard = [];
  await runTool({ ...probe, run }, { word: "a" }, {}, {}, (event) => heard.push(event));
  expect(heard).toEqual([{ type: "notice", message: "Call 1 is half done." }]);
});

describe("a result", () => {
  test("carries the status, text, data, input, path and time", async () => {
    expect(await runTool(probe, { word: "a" })).toEqual({
      status: "success",
      text: "ok",
      data: { list: [1] },
      input: { word: "a" },
      path: "a.txt",
      durationMs: expect.any(Number),
    });
  });

  test("cannot be changed, at any depth", async () => {
    const result = await runTool(probe, { word: "a" });
    expect(() => Object.assign(result, { text: "no" })).toThrow(TypeError);
    expect(() => result.data.list.push(2)).toThrow(/not extensible/);
  });

  test("with a gap is partial, and its text says so", async () => {
    const result = await runTool(giving({ text: "half", gaps: ["More to come."] }), { word: "a" });
    expect(result).toMatchObject({ status: "partial", text: "half\n[Partial: More to come.]" });
  });

  test("is cut even if it is an error", async () => {
    const run = () => Promise.reject(new Error("é".repeat(30_000)));
    const { code, text } = await runTool({ ...probe, run }, { word: "a" });
    expect([code, Math.floor(Buffer.byteLength(text) / 1000)]).toEqual(["EXECUTION_ERROR", 20]);
    expect(text).toMatch(/é\n\[The rest is left out.\]$/);
  });

  test("is cut at the output limit, whichever tool made it", async () => {
    const long = giving({ text: "é".repeat(100) });
    const result = await runTool(long, { word: "a" }, {}, { maxToolOutput: 11 });
    expect(result.status).toBe("partial");
    expect(result.text).toMatch(/^é{5}\n\[Partial: .*11 bytes/);
  });
});
