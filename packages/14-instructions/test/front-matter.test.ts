import fc from "fast-check";
import { expect, test } from "vitest";
import yaml from "yaml";
import { parseFrontMatter } from "../src/instructions/front-matter.ts";

const SEEDED = { seed: 14, numRuns: 300 };

const descriptionIn = async (header: string) =>
  (await parseFrontMatter(`---\nname: bath\n${header}\nlicense: MIT\n---\nSteps`)).field(
    "description",
  );

test.each([
  ["description: Wash him", "Wash him"],
  ['description: "Wash: \\"gently\\""', 'Wash: "gently"'],
  ["description: >-\n  Wash\n  him", "Wash him"],
  ["description: |\n  Wash\n  ---\n  # gently", "Wash --- # gently"],
  ["description:\n  Wash\n  him", "Wash him"],
  ["description: Wash him # a comment", "Wash him"],
  ["description: Wash him\n# a comment", "Wash him"],
  ['"description": Wash him', "Wash him"],
  ["description: 1.10", "1.10"],
  ["metadata:\n  description: Not this", ""],
])("YAML is read as YAML: %j", async (header, expected) => {
  expect(await descriptionIn(header)).toBe(expected);
});

test.each([
  ["description: Use when: he is muddy", "Use when: he is muddy"],
  ["description: Wash him.\n  Triggers: mud, dust", "Wash him. Triggers: mud, dust"],
  ["description:\n  Use when: muddy", "Use when: muddy"],
  ["description: Wash him as\nhttps://example.com says", "Wash him as https://example.com says"],
  ["description: Use pen #2 for this", "Use pen #2 for this"],
  ['description: "Use for "bath" requests"', '"Use for "bath" requests"'],
  ["description: [beta] Wash him", "[beta] Wash him"],
  ["description: `wash` him", "`wash` him"],
  ["description: *Always* wash him", "*Always* wash him"],
  ["description: !important Wash him", "!important Wash him"],
  ["description: &then wash him", "&then wash him"],
  ["description: ! Wash him", "! Wash him"],
  ["description: #1 way to wash him", "#1 way to wash him"],
  ["Description:Wash him", "Wash him"],
  ["description:\u00a0Wash\u00a0him", "Wash him"],
  ["argument-hint: [a] [b]\ndescription: Wash him", "Wash him"],
])("what YAML would refuse or misread is read as typed: %j", async (header, expected) => {
  expect(await descriptionIn(header)).toBe(expected);
});

const words = fc.constantFrom(
  "wash",
  "é",
  "甲",
  "🐢",
  "when:",
  "#2",
  "#",
  "---",
  '"',
  "'",
  "[a]",
  "-",
  "*",
  "\\",
  "\n",
);
const sentences = fc.array(words, { maxLength: 30 }).map((list) => list.join(" "));

test("any description that a YAML library writes comes back, and so does the body", async () => {
  const styles = fc.constantFrom(
    "PLAIN",
    "QUOTE_SINGLE",
    "QUOTE_DOUBLE",
    "BLOCK_FOLDED",
    "BLOCK_LITERAL",
  );
  const endings = fc.constantFrom("\n", "\r\n", "\r");
  const property = fc.asyncProperty(
    sentences,
    styles,
    endings,
    async (description, style, ending) => {
      const options = { defaultStringType: style, defaultKeyType: "PLAIN", lineWidth: 30 } as const;
      const header = yaml.stringify({ description, name: "bath" }, options);
      const text = `---\n${header}---\n\nOne\n---\nname: two\n`;
      const { field, body, bodyLine } = await parseFrontMatter(text.replaceAll("\n", ending));

      expect(field("description")).toBe(description.split(/\s+/).join(" ").trim());
      expect([field("name"), body]).toEqual(["bath", "One\n---\nname: two"]);
      expect(text.split("\n")[bodyLine - 1]).toBe("One");
    },
  );
  await fc.assert(property, SEEDED);
});

test("no line of a description can spoil another field", async () => {
  const property = fc.asyncProperty(fc.string({ unit: "grapheme" }), async (typed) => {
    const { field } = await parseFrontMatter(`---\ndescription: ${typed}\nname: bath\n---`);
    expect(field("description")).not.toContain("\n");
    expect(field("name")).toBe("bath");
  });
  await fc.assert(property, SEEDED);
});
