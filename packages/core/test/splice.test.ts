import { expect, test } from "vitest";
import { editsIn } from "../src/code/splice.ts";

const SUMS = `import { a } from "./a.js";

/** Adds. */
export function add(x, y) {
  const sum = x - y;
  return a(sum);
}

export function sub(x, y) {
  return x - y;
}
`;
const BOX = `class Box {
  put(item) {
    this.item = null;
  }

  take() {
    return this.item;
  }
}

module.exports = { Box };
`;
const PYTHON = `class Box:
    def put(self, item):
        self.item = None

    def take(self):
        return self.item
`;
const ADD = "function add(x, y) {\n  const sum = x + y;\n  return a(sum);\n}";
const PUT = "put(item) {\n  this.item = item;\n}";
const PLUS = ["sum = x - y", "sum = x + y"];

/** Each file's text after the edits that this code leads to, made as edit_file makes them. */
function after(code: string, ...texts: string[]) {
  const sources = texts.map((text, at) => ({ path: `${at}`, lines: text.trimEnd().split("\n") }));
  const edits = editsIn(`Why.\n\`\`\`js\n${code}\n\`\`\`\nDone.`, sources);
  return texts.map((text, at) => {
    const edit = edits.find(({ path }) => path === `${at}`);
    if (edit) expect(text.split(edit.old_text)).toHaveLength(2);
    const edited = edit ? text.replace(edit.old_text, () => edit.new_text) : text;
    expect(edited).toBe(edit?.after ?? text);
    return edited;
  });
}

// biome-ignore format: a table reads best with one case to a line.
test.for<[string, string, string, string[]]>([
  ["the whole file", SUMS, SUMS.replace("sum = x - y", "sum = x + y"), PLUS],
  ["one function, which keeps its export and its comment", SUMS, ADD, PLUS],
  ["one line", SUMS, "const sum = x + y;", PLUS],
  ["a function, and a note for the rest of the file", SUMS, `${ADD}\n// ... rest unchanged`, PLUS],
  ["a function with its end left out", SUMS, "function add(x, y) {\n  const sum = x + y;\n  // ...\n}", PLUS],
  ["the wrong version and then the right one", SUMS, `${ADD.replace("+", "*")}\n${ADD}`, PLUS],
  ["an example of a call", SUMS, `${ADD}\nconst result = add(1, 2);\nconsole.log(result);`, PLUS],
  ["the test as well", SUMS, `import test from "node:test";\nimport { add } from "../sums.js";\n${ADD}\ntest("adds", () => {});`, PLUS],
  ["only new comments", SUMS, "function sub(x, y) {\n  // Right.\n  return x - y; // Yes.\n}", ["", ""]],
  ["a line that is also in another function", SUMS, "function sub(x, y) {\n  return y - x;\n}", ["return x - y", "return y - x"]],
  ["a longer import", SUMS, 'import { b, a } from "./a.js";', ["{ a }", "{ b, a }"]],
  ["another module", SUMS, 'import { a } from "./b.js";', ["./a.js", "./b.js"]],
  ["a new import", SUMS, 'import { b } from "./b.js";', ["import", 'import { b } from "./b.js";\nimport']],
  ["a new helper", SUMS, "const no = (n) => -n;\nfunction sub(x, y) {\n  return x + no(y);\n}", ["export function sub(x, y) {\n  return x - y", "const no = (n) => -n;\n\nexport function sub(x, y) {\n  return x + no(y)"]],
  ["a missing export", BOX, "module.exports = { Box, Lid };", ["{ Box }", "{ Box, Lid }"]],
  ["a method alone", BOX, PUT, ["null", "item"]],
  ["a class with only that method", BOX, `class Box {\n${PUT.replace(/^/gm, "  ")}\n}`, ["null", "item"]],
  ["a Python method", PYTHON, "def put(self, item):\n    self.item = item", ["None", "item"]],
  ["a missing brace", SUMS.replace("sum);\n}", "sum);"), ADD.replace("+", "-"), ["sum);", "sum);\n}"]],
  ["TypeScript", "export const one = (n: number): number => 2;\n", "const one = (n: number): number => 1;", ["2", "1"]],
])("a reply may have %s", ([_name, text, code, [from, to]]) => {
  expect(after(code, text)).toEqual([text.replace(from, to)]);
});

test("the code goes to the file that it came from", () => {
  expect(after(PUT, SUMS, BOX)).toEqual([SUMS, BOX.replace("null", "item")]);
});

test("one file's import is not copied into another that has no use for it", () => {
  const code = `import { a } from "./a.js";\n${PUT}`;
  expect(after(code, SUMS, BOX)).toEqual([SUMS, BOX.replace("null", "item")]);
});

test("a CommonJS function keeps its export", () => {
  const [text] = after("const one = () => 1;", "exports.one = () => 2;\n");
  expect(text).toBe("const one = () => 1;\nexports.one = one;\n");
});

test("a block that was cut off changes nothing", () => {
  expect(editsIn(`\`\`\`js\n${ADD}`, [{ path: "a", lines: SUMS.split("\n") }])).toEqual([]);
});
