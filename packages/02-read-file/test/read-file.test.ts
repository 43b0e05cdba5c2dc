import { symlinkSync } from "node:fs";
import path from "node:path";
import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { readFile } from "../src/tools/read-file.ts";

const read = (content) =>
  readFile.run({ path: "f.txt" }, new Workspace(makeFolder({ "f.txt": content })));

test("a file of 8,000 bytes is read whole", async () => {
  expect(await read("#".repeat(8000))).toEqual({ status: "success", text: "#".repeat(8000) });
});

test("a longer file is cut to its first 8,000 bytes, with a notice", async () => {
  const result = await read("#".repeat(8001));
  expect(result.status).toBe("partial");
  expect(result.text).toMatch(/^#{8000}\n.*8,?000/);
});

test("the cut never splits a character", async () => {
  expect((await read(`a${"🐢".repeat(3000)}`)).text.split("\n")[0]).toBe(`a${"🐢".repeat(1999)}`);
});

test("an empty file is said to be empty", async () => {
  expect((await read("")).text).toMatch(/empty/i);
});

test("a guessed encoding is named, and makes the result partial", async () => {
  const result = await read(Buffer.from("Un caf\xe9 au lait.", "latin1"));
  expect(result.status).toBe("partial");
  expect(result.text).toMatch(/^Un café au lait\.\n.*windows-1252/i);
});

test.each([
  ["the folder above", "../diary.txt"],
  ["a neighbour whose name starts like the project's", "../project-old/diary.txt"],
  ["a link that leads outside", "shortcut/diary.txt"],
  ["a private file", ".env"],
])("%s is out of reach", async (_where, asked) => {
  const root = makeFolder({ "../diary.txt": "x", "../project-old/diary.txt": "x", ".env": "x" });
  symlinkSync(`${root}-old`, path.join(root, "shortcut"), "junction");
  await expect(readFile.run({ path: asked }, new Workspace(root))).rejects.toMatchObject({
    code: "ACCESS_DENIED",
  });
});
