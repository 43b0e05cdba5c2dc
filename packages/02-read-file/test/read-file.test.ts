import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { readFile } from "../src/tools/read-file.ts";

const read = (content) =>
  readFile.run({ path: "f.txt" }, new Workspace(makeFolder({ "f.txt": content })));

test("a file of 8,000 bytes is read whole", async () => {
  expect(await read("#".repeat(8000))).toEqual({ status: "success", text: "#".repeat(8000) });
});

test("a longer file is cut to its first 8,000 bytes, between characters, with a notice", async () => {
  const result = await read(`${"#".repeat(7997)}🐢`);
  expect(result.status).toBe("partial");
  expect(result.text).toMatch(/^#{7997}\n.*8,?000/);
});

test("an empty file is said to be empty", async () => {
  expect((await read("")).text).toMatch(/empty/i);
});

test("a guessed encoding is named, and makes the result partial", async () => {
  const result = await read(Buffer.from("Un caf\xe9 au lait.", "latin1"));
  expect(result.status).toBe("partial");
  expect(result.text).toMatch(/^Un café au lait\.\n.*windows-1252/i);
});
