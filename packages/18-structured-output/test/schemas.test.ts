import { SettingsError } from "@byhand/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { checkAgainstSchema, openSchema, parametersFor } from "../src/output/schema.ts";

const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
const DRAFT_2019 = "https://json-schema.org/draft/2019-09/schema";
const DRAFT_2020 = "https://json-schema.org/draft/2020-12/schema";
const [text, integer] = [{ type: "string" }, { type: "integer" }];
const object = (properties: object, ...required: string[]) => ({
  type: "object",
  properties,
  required,
});
const pet = object({ name: text }, "name");

type Given = Parameters<typeof openSchema>[0];

/** Checks `value` as a model would send it: as the arguments, or inside them. */
async function check(given: Given, value: unknown) {
  const schema = await openSchema(given);
  const isWrapped = JSON.stringify(parametersFor(schema.json).required) === '["value"]';
  return checkAgainstSchema(schema, JSON.parse(JSON.stringify(isWrapped ? { value } : value)));
}

// biome-ignore format: a table reads best with one case to a line.
const CASES: [name: string, schema: Given, right: unknown, wrong: unknown][] = [
  ["a list", { type: "array", items: integer }, [], ["1"]],
  ["a string", { type: "string", maxLength: 2 }, "", "long"],
  ["a boolean", { type: "boolean" }, false, 0],
  ["a number", { type: "number", maximum: 1 }, 0, 1.5],
  ["a union with null", { type: ["string", "null"] }, null, 0],
  ["an enum", { enum: ["up", "down"] }, "up", "Up"],
  ["a choice of objects", { oneOf: [pet, object({ id: integer }, "id")] }, { id: 1 }, { id: 1, name: "Ada" }],
  ["a $ref at the root", { $ref: "#/$defs/pet", $defs: { pet } }, { name: "Ada" }, { name: 1 }],
  ["an anchor", { type: "array", items: { $ref: "#pet" }, $defs: { pet: { $anchor: "pet", ...pet } } }, [{ name: "Ada" }], [{}]],
  ["recursion", object({ id: integer, next: { $ref: "#" } }), { next: { id: 1 } }, { next: { next: { id: "1" } } }],
  ["a list of itself", { type: "array", items: { $ref: "#" } }, [[[]]], [[1]]],
  ["properties with no type", { properties: { id: integer } }, { id: 1 }, { id: 1.5 }],
  ["draft-07", { $schema: DRAFT_7, items: [{ $ref: "#/definitions/pet" }], additionalItems: false, definitions: { pet } }, [{ name: "Ada" }], [{ name: "Ada" }, 1]],
  ["draft-07, spelt loosely", { $schema: "https://json-schema.org/draft-07/schema", ...pet }, { name: "" }, {}],
  ["2019-09", { $schema: DRAFT_2019, ...pet, unevaluatedProperties: false }, { name: "Ada" }, { name: "Ada", id: 1 }],
  ["2020-12", { $schema: DRAFT_2020, type: "array", prefixItems: [text], items: false }, ["a"], [1]],
  ["an old tuple with no dialect", { type: "array", items: [text, integer] }, ["a", 1], [1, "a"]],
  ["a format", { type: "string", format: "date" }, "2024-02-29", "2023-02-29"],
  ["a pattern with a needless escape", { type: "string", pattern: "^\\d\\-\\d$" }, "1-2", "12"],
  ["a price", { type: "number", multipleOf: 0.01 }, 19.99, 19.999],
  ["a field that objects inherit", object({}, "constructor"), { constructor: "Lotus" }, {}],
  ["annotations", { ...pet, title: "Pet", examples: [{}], deprecated: true, "x-order": 1, example: {} }, { name: "Ada" }, {}],
  ["zod", z.array(z.int().min(0)), [0], [-1]],
  ["a zod refinement", z.string().refine(async (word) => word === "yes"), "yes", "no"],
];

test.for(CASES)(
  "%s takes a right value as it is, and no wrong one",
  async ([, schema, right, wrong]) => {
    expect(await check(schema, right)).toStrictEqual({ value: right, problems: [] });
    expect((await check(schema, wrong)).problems).not.toEqual([]);
  },
);

test.for<[string, unknown, RegExp]>([
  ["a misspelt type", object({ id: { type: "interger" } }), /id\/type/],
  ["a $ref to nowhere", object({ id: { $ref: "#/$defs/gone" } }), /gone/],
  ["a $ref to another document", { $ref: "https://schemas.invalid/pet.json" }, /pet\.json/],
  ["a $ref to itself alone", { $ref: "#" }, /cannot be used/],
  ["$async", { $async: true, ...pet }, /\$async/],
  ["$async further in", object({ pet: { $async: true, ...pet } }), /async/],
  ["a broken pattern", { type: "string", pattern: "(" }, /regular expression/],
  ["null", null, /JSON object/],
  ["a zod type that JSON lacks", z.date(), /Date/],
])("%s cannot be used", async ([, schema, cause]) => {
  const opening = openSchema(schema as Given);
  await expect(opening).rejects.toThrow(SettingsError);
  await expect(opening).rejects.toThrow(cause);
});

test("unknown keywords and formats are named, bar those that start with x-", async () => {
  const events: object[] = [];
  const schema = { ...object({ id: { format: "isbn" } }), requierd: ["id"], "x-order": 1 };
  await openSchema(schema, (event) => events.push(event));
  expect(events).toEqual([{ type: "notice", message: expect.stringMatching(/: isbn, requierd$/) }]);
});

describe.for<[string, Given]>([
  [
    "JSON Schema",
    {
      anyOf: [
        text,
        {
          type: "array",
          items: object({ id: integer, note: text, owner: { type: ["string", "null"] } }, "id"),
        },
      ],
    },
  ],
  [
    "zod",
    z.union([
      z.string(),
      z.array(z.object({ id: z.int(), note: z.string().optional(), owner: z.string().nullish() })),
    ]),
  ],
])("with %s", ([, schema]) => {
  test("a null for an optional field is left out, and one that is allowed stays", async () => {
    const { value } = await check(schema, [
      { id: 1, owner: null, note: null },
      { id: 2, note: null },
    ]);
    expect(value).toStrictEqual([{ id: 1, owner: null }, { id: 2 }]);
  });

  test("a null for a required field is wrong, and the field is named", async () => {
    expect((await check(schema, [{ id: null }])).problems.join("\n")).toMatch(/^0\.id: /m);
  });
});

test("a problem says which values are allowed, and which field is not", async () => {
  const schema = { ...object({ day: { enum: ["Monday"] } }), additionalProperties: false };
  const { problems } = await check(schema, { day: "Today", extra: 1 });
  expect(problems.join("\n")).toMatch(/"extra"\nday: .*\["Monday"\]/);
});

test("an answer that is no object goes in `value`, and its references follow it", () => {
  const items = { anyOf: [{ $ref: "#" }, { $ref: "#/$defs/pet" }] };
  const moved = { anyOf: [{ $ref: "#/properties/value" }, { $ref: "#/$defs/pet" }] };
  expect(parametersFor({ $schema: DRAFT_2020, type: "array", items, $defs: { pet } })).toEqual({
    ...object({ value: { type: "array", items: moved } }, "value"),
    $defs: { pet },
  });
});

test("an object that fits is taken without its `value`, and anything else is not", async () => {
  const schema = await openSchema({ anyOf: [pet, text] });
  expect((await checkAgainstSchema(schema, { name: "Ada" })).value).toEqual({ name: "Ada" });
  expect((await checkAgainstSchema(schema, { answer: "Ada" })).problems).toContain(
    "value: is missing",
  );
});
