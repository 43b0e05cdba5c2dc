import { expect, test } from "vitest";
import { createAgent, FOUR_TOOLS, tool } from "./agent.ts";

const FILES = {
  "oven.md": "# Oven\nOn Tuesday 3 loaves took 40 minutes.\nHeat it with birch.\n",
  "wood.txt": "Order birch.\n",
};
const [text, integer] = [{ type: "string" }, { type: "integer" }];
const object = (properties: object) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
});

/** The value that it submits, which the test's agent echoes, or else its answer. */
async function submitted(schema: object, prompt: string, files: Record<string, string> = FILES) {
  let value: unknown;
  const ask = createAgent(files, [...FOUR_TOOLS, tool("submit_answer", schema)], {
    compact(messages) {
      const result = /^ran with (.*)/.exec(String(messages.at(-1)?.content))?.[1];
      if (result) value = JSON.parse(result);
      return messages;
    },
  });
  const { answer } = await ask(prompt);
  return value ?? answer;
}

test("it fills a schema from the file, so another file gives another value", async () => {
  const schema = object({ minutes: integer, day: { enum: ["Monday", "Tuesday"] }, file: text });
  const value = { minutes: 40, day: "Tuesday", file: "oven.md" };
  expect(await submitted(schema, "Read oven.md")).toEqual(value);
  const other = await submitted(schema, "Read oven.md", { "oven.md": "Monday: 5 minutes." });
  expect(other).toEqual({ ...value, minutes: 5, day: "Monday" });
});

test("a list has an item for each line that a search found", async () => {
  const list = { type: "array", items: { $ref: "#/$defs/place" } };
  const place = object({ file: text, line: integer, quote: text });
  const schema = { ...object({ value: list }), $defs: { place } };
  expect(await submitted(schema, "Which file mentions birch?")).toEqual({
    value: [
      { file: "oven.md", line: 3, quote: "Heat it with birch." },
      { file: "wood.txt", line: 1, quote: "Order birch." },
    ],
  });
});

test.each(["Read wood.txt", "Read gone.txt", "Hello"])(
  "it makes up no value for: %s",
  async (prompt) => {
    expect(await submitted(object({ minutes: integer }), prompt)).toContain("cannot fill");
  },
);

test("a search that finds nothing is no source of text", async () => {
  expect(await submitted(object({ quote: text }), "Which file mentions rye?")).toContain(
    "cannot fill",
  );
});

test("arguments that are spelt out go as they are", async () => {
  const prompt = 'Call submit_answer with {"minutes": "many"}';
  expect(await submitted(object({ minutes: integer }), prompt)).toEqual({ minutes: "many" });
});
