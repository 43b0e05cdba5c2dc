import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { byhand, typeNpmStartIn } from "./support.ts";

const folder = makeFolder({ "a.txt": "one two\n\x1b[2J\n", "../outside.txt": "decoy" });
const tool = (...args: string[]) => byhand("tool", "-w", folder, ...args);

test("it prints what a model would be sent, with control codes spelled out", async () => {
  const { code, stdout } = await tool("read_file", '{"path": "a.txt"}');
  expect({ code, stdout }).toEqual({ code: 0, stdout: "1| one two\n2| \\u001b[2J\n" });
});

test("a relative path starts from where npm start was typed, as in every command", async () => {
  typeNpmStartIn(makeFolder({ "mine/b.txt": "quince" }));
  const { stdout } = await byhand("tool", "-w", "mine", "read_file", '{"path": "b.txt"}');
  expect(stdout).toContain("quince");
});

test("--json prints the envelope, and word_count is there too", async () => {
  const { stdout } = await tool("word_count", '{"path": "a.txt"}', "--json");
  expect(JSON.parse(stdout)).toMatchObject({ status: "success", data: { lines: 2, words: 3 } });
});

test("the limits hold, and a partial result is no failure", async () => {
  const result = await tool("read_file", '{"path": "a.txt"}', "--max-tool-output", "12");
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining("[Partial") });
});

test.each([
  ["read_file", '{"path": "../outside.txt"}', "ACCESS_DENIED"],
  ["read_file", "{path", "INVALID_PARAM"],
  ["raed_file", "{}", "UNKNOWN_TOOL"],
])("%s %s exits 1 with %s", async (name, json, code) => {
  expect(await tool(name, json)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(code),
  });
});
