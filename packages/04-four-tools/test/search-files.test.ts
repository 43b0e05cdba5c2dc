import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { searchFiles } from "../src/tools/search-files.ts";

const files = { "a.ts": "getPen(1)\n", "b.md": "getPen\n" };
const search = (input: Parameters<typeof searchFiles.run>[0]) =>
  searchFiles.run(input, new Workspace(makeFolder(files)));

test("it takes a regular expression and a glob", async () => {
  const { text } = await search({ pattern: "^get\\w+", regex: true, glob: "*.ts" });
  expect(text).toBe("a.ts:1: getPen(1)");
});

test.each(["get\\w+", "get|set", "get.*", "^get"])(
  "%s as plain text names regex",
  async (pattern) => {
    const gaps = [expect.stringContaining("set regex")];
    expect(await search({ pattern })).toMatchObject({ text: "Nothing found so far.", gaps });
  },
);

test.each([{ pattern: "pen.size(2)" }, { pattern: "set\\w+", regex: true }])(
  "%o has no matches, and needs no advice",
  async (input) => {
    expect(await search(input)).toMatchObject({ text: "No matches.", gaps: [] });
  },
);
