import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSequence } from "../src/sequence/parse.ts";
import { wrap } from "../src/sequence/text.ts";
import { render } from "./support.ts";

const fence = (...lines: string[]) => render(["```sequence", ...lines, "```"].join("\n"));

test("participants come in order of appearance, and a loop holds its steps", () => {
  const source =
    "title: T\nYour program: thinks\nloop again\nModel --> Your program: a: b -> c\nend";
  const message = { kind: "message", from: "Model", to: "Your program", dashed: true };
  expect(parseSequence(source)).toEqual({
    title: "T",
    participants: ["Your program", "Model"],
    steps: [
      { kind: "note", on: "Your program", text: "thinks" },
      { kind: "loop", text: "again", steps: [{ ...message, text: "a: b -> c" }] },
    ],
  });
});

test("a diagram has a name and its steps in words, and its labels stay text", () => {
  const html = fence("title: One call", "A -> B: <b>{{ x }}");
  expect(html).toContain('role="img" aria-label="One call"');
  expect(html).toContain("<li>A to B: &lt;b&gt;{{ x }}</li>");
  expect(html).toMatch(/^<figure[^>]* v-pre>/);
  expect(html).not.toContain("<b>");
});

test("a mistake in a diagram fails the page", () => {
  expect(() => fence("A -> B: hello")).toThrow("title");
  expect(() => fence("title: T", "A => B: hello")).toThrow('"A => B: hello" is not');
  expect(() => fence("title: T", "loop for ever", "A: waits")).toThrow('no "end"');
  expect(() => fence("title: T", "A: waits", "end")).toThrow('"end" is not');
});

test("a wrapped label fits its room and loses nothing", () => {
  const labels = fc.string({ minLength: 1, maxLength: 200, size: "max" });
  const property = fc.property(labels, fc.integer({ min: 40, max: 400 }), (text, room) => {
    const { lines, width } = wrap(text, room);
    expect(width).toBeLessThanOrEqual(room);
    expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
  });
  return fc.assert(property);
});
