import { expect, test } from "vitest";
import { makeFolder } from "../src/testing.ts";
import { Workspace } from "../src/workspace/workspace.ts";

const INI = "[web]\nport = 80\n";

/** Writes `text` to a.txt, which holds `before` if that is given, after a read of source.ini. */
async function write(before: string | undefined, text: string) {
  const files = { "source.ini": INI, ...(before === undefined ? {} : { "a.txt": before }) };
  const workspace = new Workspace(makeFolder(files));
  await workspace.withOutputLimit(300).read("source.ini");
  const outcome = await workspace.write("a.txt", text).catch((error) => error);
  const kept = await workspace.read("a.txt").catch(() => undefined);
  return { code: outcome.code, message: outcome.message, text: kept?.text };
}

test.each([
  ["a file as it was shown", INI, "1| [web]\n2| port = 80\n"],
  ["every line changed", INI, "1| [mail]\n2| port = 25\n"],
  ["one edited line", INI, "[web]\n2| port = 81\n"],
  ["one edited line that is indented", "a:\n  b: 1\n", "a:\n  2|   b: 2\n"],
  ["a line that has moved", INI, "# Top\n[web]\n2| port = 80\n"],
  ["a copy of another file", undefined, "1| [web]\r\n2| port = 80\r\n"],
  ["a numbered file, numbered twice", "1| Ann\n", "1| 1| Ann\n"],
  ["a page's notice", INI, "[web]\n[Partial: Lines 1 to 1 of 2. Go on with offset 2.]\n"],
  ["a notice in mid-line", INI, "a([Partial: Lines 1 to 1 of 2. Go on with offset 2.]);\nb\n"],
  ["the mask's notice", INI, "a\n// [Shortened to save room. Read it again if you need\nb\n"],
  ["the cut in a command's output", undefined, "a\n[… 512 bytes left out …]\nb\n"],
  ["the cut in an error", undefined, "a\n[The rest is left out.]\nb\n"],
  ["a secret's stand-in", undefined, "key = ghp_[secret hidden]\n"],
  ["a second notice", "[secret hidden]\n", "[secret hidden]\n[secret hidden]\n"],
])("what read_file adds is not saved: %s", async (_name, before, text) => {
  const message = expect.stringMatching(/line number|notice/);
  expect(await write(before, text)).toEqual({ code: "INVALID_PARAM", message, text: before });
});

test.each([
  ["a new table", undefined, "1| Ann\n2| Bob\n"],
  ["a changed table", "1| Ann\n2| Bob\n", "1| Ann\n2| Cy\n3| Di\n"],
  ["a quoted result", "Notes\n", "Notes\nIt printed:\n12| let a;\nEnd\n"],
  ["a notice that was there", "a\n[Partial: so it said.]\n", "b\n[Partial: so it said.]\n"],
  ["code that makes a notice", undefined, 'say("[Partial: " + gap + "]");\n'],
  ["a Markdown table", "Old\n", "1 | a\n2|b\n"],
])("a file that really looks like that is written: %s", async (_name, before, text) => {
  expect(await write(before, text)).toEqual({ text });
});
