import type { Change } from "@byhand/core";
import fc from "fast-check";
import picocolors from "picocolors";
import { expect, test, vi } from "vitest";
import { drawQuestion, parseAnswer } from "../src/question.ts";

const colors = picocolors.createColors(false);
const asked = { tool: "save", needs: ["write"], input: {} } as const;

async function draw(change: Change, width = 80) {
  const { body, foot } = drawQuestion({ ...asked, change }, { colors, width });
  return [...body, ...foot];
}

const diff = async (before: string, after: string) =>
  (await draw({ path: "a", before, after })).slice(1, -1);

const numbered = (count: number, word: string) =>
  Array.from({ length: count }, (_, at) => `${word} ${at + 1}\n`).join("");

const TRICKS = [
  ...'\x1b\b\r\n\t\x7f\x9b\u00a0\u00ad\u0301\u200b\u202e\u2028\u2800\u3164\ufe0f\ufeff\u{e0041}"a 日⟨⟩⇥',
  ...["\r\n", "│ 1 + ", "└ Let it", "⟨CR⟩", "⟨no newline⟩", " ".repeat(50), "x".repeat(30)],
];
const tricky = fc.string({ unit: fc.constantFrom(...TRICKS) });

/** Reads the signs as a person who knows them would. */
function unsign(text: string) {
  return text.replace(/⇥ |⟨(.*?)⟩/g, (_, name = "tab") => {
    if (name.startsWith("U+")) return String.fromCodePoint(Number.parseInt(name.slice(2), 16));
    const named: Record<string, string> = { tab: "\t", CR: "\r", LF: "\n" };
    return named[name] ?? " ".repeat(Number.parseInt(name, 10));
  });
}

test("a change is shown among its neighbours, and the question repeats path and counts", async () => {
  const before = numbered(9, "line");
  expect(await draw({ path: "a.txt", before, after: before.replace("line 8", "x\ny") })).toEqual([
    '┌ save wants to change "a.txt"',
    "│      ⟨4 lines unchanged⟩",
    "│  5   line 5",
    "│  6   line 6",
    "│  7   line 7",
    "│  8 - line 8",
    "│  8 + x",
    "│  9 + y",
    "│ 10   line 9",
    '└ Let it change "a.txt"? 2 lines added, 1 removed.',
  ]);
});

test("the path and every character of a new file can be read back from the screen", async () => {
  const property = fc.asyncProperty(tricky, tricky, async (path, after) => {
    const shown = (await draw({ path, after }, 40)).join("\n");
    const [head = "", ...rest] = shown.split(/\n(?!┆)/);
    let [text, line, ending] = ["", "", "\n"];
    for (const row of rest.slice(0, -1)) {
      const [, added] = /^│ +\d+ \+ (.*)$/.exec(row.replace(/\n┆ +\+ /g, "")) ?? [];
      if (added !== undefined) {
        const [own = "", cut] = added.split("⟨no newline⟩");
        line = unsign(own) + (cut === undefined ? ending : "");
        text += line;
      } else if (row.includes("CRLF")) ending = "\r\n";
      else text += line.repeat(Number(/again, (\d+)/.exec(row)?.[1]));
    }
    const [, named = ""] = head.replaceAll("\n┆ ", "").split('"');
    expect([unsign(named), text]).toEqual([path, after]);
  });
  await fc.assert(property, { numRuns: 500 });
});

test("every row is visible, fits the window and starts with our margin", async () => {
  const property = fc.asyncProperty(tricky, tricky, tricky, async (path, before, after) => {
    const page = { colors, width: 30 };
    const bare = drawQuestion({ ...asked, tool: path, input: { [before]: after } }, page);
    for (const rows of [await draw({ path, before, after }, 30), [...bare.body, ...bare.foot]]) {
      expect(rows.map((row) => row[0]).join("")).toMatch(/^┌[│┆]*└┆*$/);
      for (const row of rows) {
        expect(row.replaceAll("日", "xx")).toMatch(/^[ -~┌│┆└⟨⟩⇥]{1,30}$/);
      }
    }
  });
  await fc.assert(property, { numRuns: 200 });
});

test.each([
  ["the last newline", "a\n", "a", ["│ 1 - a", "│ 1 + a⟨no newline⟩"]],
  ["a line ending", "a\n", "a\r\n", ["│ 1 - a", "│ 1 + a⟨CR⟩"]],
  ["a space at the end", "a\n", "a \n", ["│ 1 - a", "│ 1 + a⟨1 space⟩"]],
  ["how an accent is stored", "é\n", "e\u0301\n", ["│ 1 - é", "│ 1 + e⟨U+0301⟩"]],
])("a change to %s alone can be seen", async (_, before, after, rows) => {
  expect(await diff(before, after)).toEqual(rows);
});

test("ordinary text in any script is left alone, and CRLF is said once", async () => {
  const rows = ["│     ⟨lines end in CRLF⟩", "│ 1 +   café 日本 हिन्दी 🐢"];
  expect(await diff("", "  café 日本 हिन्दी 🐢\r\n")).toEqual(rows);
});

test("blank lines cannot push a change out of sight", async () => {
  expect(await diff("", `${"\n".repeat(5000)}here\n`)).toEqual([
    "│    1 + ",
    "│        ⟨that line again, 4999 times⟩",
    "│ 5001 + here",
  ]);
});

test("a diff that takes too long gives way to both texts in full, and says so", async () => {
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 600));
  const rows = await diff("a\nb\n".repeat(10), "a\na\nb\nb\n".repeat(5));
  clock.mockRestore();
  expect(rows[0]).toContain("too different to compare");
  expect(rows.filter((row) => /[-+] [ab]$/.test(row))).toHaveLength(40);
});

test("a tool with no preview shows its arguments uncut", async () => {
  const input = { text: "z".repeat(5000) };
  const { body } = drawQuestion({ ...asked, input }, { colors, width: 80 });
  expect(body.join("").match(/z/g)).toHaveLength(5000);
});

test.each([
  ["Y", { choice: "yes" }],
  ["always", { choice: "always" }],
  ["no.", { choice: "no" }],
  ["n too long", { choice: "no", reason: "The user said no: too long" }],
  ["", undefined],
  ["y\ny", undefined],
  ["a different file", undefined],
  ["nice", undefined],
])("the answer %j is read as %j", (typed, answer) => {
  expect(parseAnswer(typed)).toEqual(answer);
});

test("a tool that writes and also acts outside shows its arguments as well as its diff", async () => {
  const change = { path: "a", before: undefined, after: "new\n" };
  const question = {
    ...asked,
    needs: ["write", "external"],
    input: { to: "vet" },
    change,
  } as const;
  const { body, foot } = drawQuestion(question, { colors, width: 80 });
  expect(body.join("\n")).toMatch(/"to": "vet".*\+ new/s);
  expect(foot.join("\n")).toMatch(/Let it create "a".*It acts outside the workspace\./s);
});
