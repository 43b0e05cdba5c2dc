import { readFileSync, writeFileSync } from "node:fs";
import { makeFolder } from "@byhand/core/testing";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { checksOf } from "../src/exercise/checks.ts";
import { judge } from "../src/exercise/judge.ts";
import { agent, exercise, mine, progress, solution, stage } from "../test/first-exercise.ts";
import { byhand } from "../test/support.ts";

beforeEach(() => void vi.stubEnv("BYHAND_WORK", makeFolder()));

test("an exercise keeps the hints and tests that it was set with", async () => {
  await byhand("exercise", "1");
  const checks = JSON.parse(readFileSync(mine(".checks.json"), "utf8"));
  const testFiles = {
    [checks.tests[0]]: 'import { test } from "vitest";\ntest("of old", () => {});',
  };
  writeFileSync(mine(".checks.json"), JSON.stringify({ ...checks, hints: ["Old."], testFiles }));
  expect((await byhand("hint", "1")).stdout).toBe("Hint 1 of 1. Old.\n");
  expect((await byhand("check", "1")).stdout).toMatch(/\n {2}✓ of old\n\n1 of 1 hold/);
});

test("check gives the server's refusal of your request, and your line that sent it", async () => {
  await byhand("exercise", "1");
  writeFileSync(mine("src/agent.ts"), agent.replace("model, messages }", "model, messages: [] }"));
  const { code, stdout } = await byhand("check", "1");
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /✗ .*\n.*\n +The server refused your request.*\n +At .*src\/agent.ts:\d+\n/,
  );
  expect(await progress()).toMatch(/ 0 of 6 hold; new task: 0 of 7 hold$/);
});

test("check names a result that was sent without its call", async () => {
  await byhand("exercise", "1");
  const stray = 'messages: [...messages, { role: "tool", tool_call_id: "a", content: "" }] }';
  writeFileSync(mine("src/agent.ts"), agent.replace("model, messages }", `model, ${stray}`));
  expect((await byhand("check", "1")).stdout).toContain("A tool result was sent without its call.");
});

test("check names the file and line of a syntax error", async () => {
  await byhand("exercise", "1");
  writeFileSync(mine("src/agent.ts"), "\n\nconst = 1;\n");
  const stdout = expect.stringMatching(/Syntax error at .*01-chat\/src\/agent.ts:3\n/);
  expect(await byhand("check", "1")).toMatchObject({ code: 1, stdout });
});

describe("check", () => {
  test("is calm when nothing is written, even where runCall hides the hole's error", async () => {
    await byhand("exercise", "4");
    const { code, stdout } = await byhand("check", "4");
    expect(code).toBe(1);
    expect(stdout).toContain("\none schema\n  · refuses a missing argument, and names it\n");
    expect(stdout).not.toMatch(/✗|Expected/);
    expect(stdout).toMatch(/Not written yet: .*src\/arguments.ts:\d+\n/);
  });

  test("gives each failure a reason in words, under a heading", async () => {
    await byhand("exercise", "1");
    const wrong = agent
      .replace("messages.push(", "void (")
      .replace("message, finish_reason)", 'message, "stop")');
    writeFileSync(mine("src/agent.ts"), wrong);
    const { stdout } = await byhand("check", "1");
    expect(stdout).toContain("\nchat\n  ✓ a prompt takes one request");
    expect(stdout).toMatch(/✗ the model's message is kept.*\n +The model remembers nothing/);
    expect(stdout).toMatch(/✗ a reply that was cut off.*\n +A reply can end early.*\n +Expected/);
  });

  test("gives a crash once, with its line, and no advice that is beside the point", async () => {
    await byhand("exercise", "1");
    writeFileSync(mine("src/agent.ts"), agent.replace("push(message)", "push(massage)"));
    const { stdout } = await byhand("check", "1");
    expect(stdout).toMatch(
      /crashed\.\n +ReferenceError: massage is not defined\n +At .*agent.ts:20/,
    );
    expect(stdout.match(/The same reason as above/g)).toHaveLength(5);
  });

  test("does not blame your code for a test's own crash", async () => {
    await byhand("exercise", "1");
    writeFileSync(mine("src/agent.ts"), "export const runAgent = async () => ({});");
    const { stdout } = await byhand("check", "1");
    expect(stdout).toMatch(/✗ the request holds.*\n +The request must carry.*\n +TypeError/);
    expect(stdout).not.toContain("crashed");
  });
});

describe("the new task", () => {
  const file = "new-task/trim-history.ts";
  const trimHistory = solution.get(file) ?? "";

  test("can be checked first, even while the other task has a syntax error", async () => {
    await byhand("exercise", "1");
    writeFileSync(mine(file), trimHistory);
    writeFileSync(mine("src/agent.ts"), "const = 1;");
    const stdout = expect.stringContaining("7 of 7 hold. You have written it by hand.");
    expect(await byhand("check", "1")).toMatchObject({ code: 1, stdout });
    expect(await progress()).toMatch(/new task: ✓ done$/);
  });

  test("counts towards the exit code once it is begun", async () => {
    await byhand("exercise", "1");
    writeFileSync(mine("src/agent.ts"), agent);
    writeFileSync(mine(file), trimHistory.replace("slice(nextTurn)", "slice(1)"));
    expect((await byhand("check", "1")).code).toBe(1);
    writeFileSync(mine(file), trimHistory);
    expect((await byhand("check", "1")).code).toBe(0);
    expect(await progress()).toMatch(/✓ done; new task: ✓ done$/);
  });
});

test("process.exit and an endless loop each count against the test that met them", async () => {
  const trap = "if (++runs === 1) process.exit(0);\nwhile (true);\nconst { choices";
  const files = new Map(solution).set(
    "src/agent.ts",
    `let runs = 0;\n${agent.replace("const { choices", trap)}`,
  );
  const { behaviours } = await judge(
    { stage, checks: checksOf(stage, exercise), files },
    { patienceMs: 4000 },
  );
  expect(behaviours.slice(0, 3)).toMatchObject([
    { state: "missing", reason: { why: expect.stringContaining("called process.exit") } },
    { state: "missing", reason: { why: expect.stringContaining("a loop that never ends") } },
    { state: "untried" },
  ]);
});
