import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { runSuite } from "../src/evals/suite.ts";
import type { Run } from "../src/evals/task.ts";
import { type Harness, runTrial } from "../src/evals/trial.ts";
import { done, harnessWith, printed, task } from "./support.ts";

const printing = (events: object[], exitCode = 0) => harnessWith(() => printed(events, exitCode));
const answering = (stage?: number) => harnessWith(() => printed([done("42")]), stage);

async function shownToGrader(harness: Harness) {
  let shown: Run | undefined;
  const grade = (run: Run) => {
    shown = run;
    return { ran: true };
  };
  await runTrial({ ...task, grade }, harness);
  return shown;
}

test("a trial gives its verdict, with the steps and tokens that it took", async () => {
  expect(await runTrial(task, answering())).toEqual({
    verdict: "passed",
    run: { tools: [], answer: "42", steps: 2, inputTokens: 90, outputTokens: 7 },
  });
});

test("each trial gets a fresh workspace and home, and leaves nothing behind", async () => {
  const found: string[] = [];
  const harness = harnessWith(({ workspace }) => {
    const file = path.join(workspace, "notes.txt");
    found.push(readFileSync(file, "utf8"), readFileSync(path.join(workspace, "a/b.txt"), "utf8"));
    writeFileSync(file, "spoilt");
    return printed([done("42")]);
  });
  const withFile = { ...task, files: { "a/b.txt": "laid over" } };
  await runTrial(withFile, harness);
  await runTrial(withFile, harness);
  expect(found).toEqual(["old\r\n", "laid over", "old\r\n", "laid over"]);
  expect(new Set(harness.seen.map(({ home }) => home)).size).toBe(2);
  expect(harness.seen.filter(({ workspace }) => existsSync(workspace))).toEqual([]);
});

test("the grader sees each call with its step and result, even one with broken JSON", async () => {
  const step = (json: string) => [
    { type: "reply", text: "", usage: { inputTokens: 0, outputTokens: 0 } },
    { type: "tool_call", id: "1", name: "read_file", arguments: json },
    { type: "of_a_later_stage" },
    { type: "tool_result", id: "1", name: "read_file", status: "error", text: "No." },
  ];
  const events = [...step('{"path": "a"}'), ...step('{"pa'), done("42")];
  expect((await shownToGrader(printing(events)))?.calls).toEqual([
    { name: "read_file", input: { path: "a" }, step: 1, status: "error", text: "No." },
    { name: "read_file", input: {}, step: 2, status: "error", text: "No." },
  ]);
});

test("the grader sees what was added, removed or changed by one byte", async () => {
  const harness = harnessWith(({ workspace }) => {
    writeFileSync(path.join(workspace, "notes.txt"), "old\n");
    writeFileSync(path.join(workspace, ".hidden"), "");
    rmSync(path.join(workspace, "care"), { recursive: true });
    return printed([done("42")]);
  });
  expect((await shownToGrader(harness))?.changed).toEqual([".hidden", "care/diet.md", "notes.txt"]);
});

test("a link that a run leaves is neither followed nor emptied", async () => {
  const outside = makeFolder({ "decoy.txt": "decoy" });
  const harness = harnessWith(({ workspace }) => {
    symlinkSync(outside, path.join(workspace, "out"), "junction");
    return printed([done("42")]);
  });
  expect((await shownToGrader(harness))?.changed).toEqual(["out"]);
  expect(existsSync(path.join(outside, "decoy.txt"))).toBe(true);
});

test("a failed request is the provider's error, and is not graded", async () => {
  const harness = printing([{ type: "error", message: "429" }], 1);
  expect(await runTrial(task, harness)).toEqual({ verdict: "provider_error", why: "429" });
});

test("a crash or a wrong flag stops the eval, and is never scored", async () => {
  const crashing = harnessWith(() => ({ exitCode: 1, stdout: "", stderr: "SyntaxError" }));
  await expect(runTrial(task, crashing)).rejects.toThrow(/crashed:\nSyntaxError/);
  const misused = printing([{ type: "error", message: "Unknown option" }], 2);
  await expect(runTrial(task, misused)).rejects.toMatchObject({ name: "SettingsError" });
});

test("a crash stops the eval when the stage reports it, or when it follows the answer", async () => {
  const reported = printing([{ type: "error", message: "x is not a function", kind: "other" }], 1);
  await expect(runTrial(task, reported)).rejects.toThrow(/crashed:\nx is not/);
  await expect(runTrial(task, printing([done("42")], 1))).rejects.toThrow("crashed");
});

test("a full context is a failure, with the steps and tokens that led to it", async () => {
  const reply = { type: "reply", text: "", usage: { inputTokens: 90, outputTokens: 7 } };
  const full = { type: "error", message: "Too long", kind: "overflow" };
  expect(await runTrial(task, printing([reply, reply, full], 1))).toEqual({
    verdict: "failed",
    why: "stopped: overflow",
    run: { tools: [], answer: "", steps: 2, inputTokens: 180, outputTokens: 14 },
  });
});

test("a stage that is too early for a task is not started", async () => {
  const harness = answering(3);
  expect(await runTrial(task, harness)).toEqual({ verdict: "unable", why: "needs stage 4" });
  expect(harness.seen).toEqual([]);
});

test("--allow-write goes only to a stage that knows it", async () => {
  const [early, late] = [answering(5), answering(6)];
  const writing = { ...task, flags: ["--allow-write"] };
  for (const harness of [early, late]) await runTrial(writing, harness);
  expect(early.seen[0]?.args).not.toContain("--allow-write");
  expect(late.seen[0]?.args).toContain("--allow-write");
});

test("the tasks of a suite take turns", async () => {
  const suite = new Map(Object.entries({ a: task, b: task }));
  const order: string[] = [];
  for await (const [name] of runSuite(suite, 2, (task) => runTrial(task, answering())))
    order.push(name);
  expect(order).toEqual(["a", "b", "a", "b"]);
});

test("a grader is shown the code of a call that failed", async () => {
  const result = { name: "read_file", status: "error", text: "No.", code: "NOT_FOUND" };
  const harness = printing([{ type: "tool_result", id: "a", ...result }, done("")]);
  expect((await shownToGrader(harness))?.calls).toMatchObject([result]);
});

test("an earlier prompt runs first, and the task's prompt continues it in the same home", async () => {
  const harness = harnessWith(({ args }) =>
    printed([done(args.includes("--continue") ? "42" : "OK")]),
  );
  const trial = await runTrial({ ...task, earlier: "Hello" }, harness);
  expect(trial.verdict).toBe("passed");
  expect(harness.seen.map(({ args }) => args.at(-1))).toEqual(["Hello", task.prompt]);
  expect(new Set(harness.seen.map(({ home }) => home)).size).toBe(1);
});

test("a provider's error on the earlier prompt ends the trial there", async () => {
  const harness = printing([{ type: "error", message: "Busy" }], 1);
  const trial = await runTrial({ ...task, earlier: "Hello" }, harness);
  expect([trial.verdict, harness.seen.length]).toEqual(["provider_error", 1]);
});
