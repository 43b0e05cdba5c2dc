import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { bundle, runFile } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

const EVAL = await bundle(new URL("../examples/eval.ts", import.meta.url));

async function scoreOf(source: string) {
  const agent = path.join(makeFolder({ "agent.cjs": source }), "agent.cjs");
  const { stdout } = await runFile(EVAL, [agent]);
  return stdout.trim().split("\n").at(-1);
}

test("each trial has the task's files, and nothing that an earlier trial left", async () => {
  const agent = `
    const fs = require("node:fs");
    if (!fs.existsSync("left.txt")) console.log(fs.readdirSync(".").join());
    fs.writeFileSync("left.txt", "");`;
  expect(await scoreOf(agent)).toBe("5 of 5 passed.");
});

test.each([
  ["a wrong answer", 'console.log("notes.txt");'],
  ["a right answer from a run that failed", 'console.log("diet.md"); process.exitCode = 1;'],
])("%s does not pass", async (_name, agent) => {
  expect(await scoreOf(agent)).toBe("0 of 5 passed.");
});
