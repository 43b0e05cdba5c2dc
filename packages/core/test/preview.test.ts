import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { noLinks } from "../src/testing.ts";
import { codeOf, open } from "./support.ts";

test("a preview makes no file or folder, and tells a new file from an empty one", async () => {
  const { workspace, root } = open({ "empty.txt": "" });
  expect(await workspace.preview("a/b.txt", "x")).toEqual({ path: "a/b.txt", after: "x" });
  expect((await workspace.preview("empty.txt", "x")).before).toBe("");
  expect(fs.readdirSync(root)).toEqual(["empty.txt"]);
});

test.skipIf(noLinks())("a preview names the file that a link leads to", async () => {
  const { workspace, link } = open({ "real.txt": "old" });
  link("harmless.txt", "real.txt");
  const change = await workspace.preview("harmless.txt", "new");
  expect(change).toEqual({ path: "real.txt", before: "old", after: "new" });
});

test("a preview holds the text that is there, and the text that the write then stores", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab é\r\n") });
  const encoding = fc.constantFrom("utf8", "utf16le");
  const { workspace, at } = open();
  const property = fc.asyncProperty(text, text, encoding, async (old, fresh, saved) => {
    fs.writeFileSync(at("a.txt"), `\ufeff${old}`, saved);
    const { before, after } = await workspace.preview("a.txt", fresh);
    expect([before, fs.readFileSync(at("a.txt"), saved)]).toEqual([old, `\ufeff${old}`]);
    await workspace.write("a.txt", fresh);
    expect(fs.readFileSync(at("a.txt"), saved)).toBe(`\ufeff${after}`);
  });
  await fc.assert(property, { numRuns: 50 });
});

test("an exact write stores line endings and a leading U+FEFF as given", async () => {
  const { workspace, at } = open({ "a.txt": "\ufeffa\r\nb\r\n" });
  const text = "\ufeffa\nb\rc\r\n";
  expect((await workspace.preview("a.txt", text, { exact: true })).after).toBe(text);
  await workspace.write("a.txt", text, { exact: true });
  expect(fs.readFileSync(at("a.txt"), "utf8")).toBe(`\ufeff${text}`);
});

test.each([
  ["../out.txt", "x", "ACCESS_DENIED"],
  [".env", "x", "ACCESS_DENIED"],
  ["folder", "x", "IS_DIRECTORY"],
  ["new/", "x", "INVALID_PARAM"],
  ["new.txt", "\0", "INVALID_PARAM"],
  ["folder/a.bin", "x", "BINARY_FILE"],
])("a preview of %s fails as the write does", async (file, text, code) => {
  const { workspace } = open({
    ".env": "KEY=made-up",
    "folder/a.bin": Uint8Array.of(0, 1, 2, 0, 0),
  });
  expect(await codeOf(workspace.preview(file, text))).toBe(code);
  expect(await codeOf(workspace.write(file, text))).toBe(code);
});
