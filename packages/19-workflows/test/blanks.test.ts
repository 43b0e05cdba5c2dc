import { blocksOf } from "@byhand/core/code";
import { expect, test } from "vitest";
import { blanksIn, fillsIn, withBlanks } from "../src/fix/blanks.ts";

function open(text: string) {
  const source = { path: "a.js", lines: text.split("\n") };
  const blanks = blanksIn(blocksOf(source));
  return {
    shown: withBlanks(source, blanks).lines.join("\n"),
    fills: (code: string) =>
      fillsIn(`\`\`\`\n${code}\n\`\`\``, blanks).map(({ after }) => after.trimEnd()),
  };
}

const inFunction = (...lines: string[]) => `function f(a) {\n  ${lines.join("\n  ")}\n}`;

test.for([
  ["const b = await g(a);", "const b = ???;"],
  ["return a.map((x) => x + 1);", "return ???;"],
  ["if (a >= 1) {", "if (???) {"],
  ["for (let i = 0; i <= a; i++) {", "for (let i = ???) {"],
  ["for (const x of a) {", "for (const x of ???) {"],
  ["this.counts.set(a, 1);", "this.counts.set(???);"],
  ["elif a > 1:", "elif ???:"],
  ["total += a;", "total += ???;"],
])("%s is shown as %s", ([line, blank]) => {
  expect(open(inFunction(line)).shown).toBe(inFunction(blank));
});

test("signatures, comments, data and the start of a longer statement stay", () => {
  const text = `const DAYS = [31, 28];\n${inFunction("// a = 1", "return {", "a,", "};")}`;
  expect(open(text).shown).toBe(text);
  expect(open("const two = (n) => n * 2;").shown).toBe("const two = (n) => ???;");
});

test("a long function has only so many blanks", () => {
  const { shown } = open(inFunction(...Array(40).fill("a += 1;")));
  expect(shown.match(/\?{3}/g)).toHaveLength(12);
});

test("each line that differs is a change of its own, and the whole function comes last", () => {
  const { fills } = open(inFunction("const b = a + 1;", "return b * 2;"));
  expect(fills(inFunction("const b = a - 1;", "return b / 2;"))).toEqual([
    inFunction("const b = a - 1;", "return b * 2;"),
    inFunction("const b = a + 1;", "return b / 2;"),
    inFunction("const b = a - 1;", "return b / 2;"),
  ]);
});

test("a whole function may rename a variable, but may not drop a case that it never saw", () => {
  const renamed = inFunction("const c = a.size;", "return c / 2;");
  const old = ["const b = a.size;", "return b * 2;"];
  expect(open(inFunction(...old)).fills(renamed)).toContain(renamed);
  const guarded = open(inFunction("if (a.locked) return 0;", ...old)).fills(renamed);
  expect(guarded.filter((after) => !after.includes("a.locked"))).toEqual([]);
});

test("a blank that was left open, or another function's line, is no change", () => {
  const { fills, shown } = open(inFunction("return a;"));
  expect([fills(shown), fills("function g(a) {\n  return 1;\n}")]).toEqual([[], []]);
});
