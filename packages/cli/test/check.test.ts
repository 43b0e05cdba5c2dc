import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { byhand } from "./support.ts";

// It has chapter 1, and no tools.
const CHAT = `
const { OPENAI_BASE_URL, OPENAI_API_KEY, OPENAI_MODEL: model } = process.env;
const response = await fetch(OPENAI_BASE_URL + "/chat/completions", {
  method: "POST",
  headers: { authorization: "Bearer " + OPENAI_API_KEY },
  body: JSON.stringify({ model, messages: [{ role: "user", content: process.argv.at(-1) }] }),
});
console.log((await response.json()).choices[0].message.content);
`;

function project(source = CHAT) {
  return makeFolder({ "a.mjs": source, "package.json": '{"scripts":{"start":"node a.mjs"}}' });
}

test("a folder passes the chapters that it has", async () => {
  const { stdout, code } = await byhand("check", "1", project());
  expect(stdout).toMatch(/✓ 1.answer.*3 of 3 hold\.\n$/s);
  expect(code).toBe(0);
});

test("a command is checked up to its first failing chapter, and told how to go on", async () => {
  const file = path.join(project(), "a.mjs");
  const { stdout, code } = await byhand("check", "3", "--", "node", file);
  expect(code).toBe(1);
  expect(stdout).toMatch(/✗ 2.read.*Expected +read_file among the tools\n +Got +no tools/s);
  expect(stdout).toContain("docs/chapters/02-read-file.md#");
  expect(stdout).toContain("check 2 --only 2.read -- node ");
  expect(stdout).not.toContain("Chapter 3");
  expect(stdout).toContain("5 later checks did not run");
});

test("--only runs one check, and the agent's output is shown as text", async () => {
  const folder = project('console.log("\\x1b[2Jwiped");');
  const { stdout } = await byhand("check", "3", "--only", "2.link", folder);
  expect(stdout).toContain("0 of 1 hold.");
  expect(stdout).toContain("\\u001b[2Jwiped");
});
