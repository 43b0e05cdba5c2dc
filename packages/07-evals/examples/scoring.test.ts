// The tests of exercise 7. In the exercise's folder, `npm test` runs them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { grade } from "../src/evals/grade.ts";
import { rate, wilson } from "../src/evals/report.ts";
import type { Trial } from "../src/evals/results.ts";

function gradeOf(checks: Record<string, boolean>, reason = "answered"): Trial {
  const run = { answer: "42", calls: [], files: new Map(), changed: [] };
  return grade({ grade: () => checks }, run, reason);
}

function rateOf(...verdicts: Trial["verdict"][]): object {
  const trials = verdicts.map((verdict) => ({ verdict }));
  return rate(trials, ({ verdict }) => verdict === "passed");
}

function percentages(count: number, of: number): number[] {
  return wilson({ count, of }).map((end) => Math.round(Math.abs(end) * 100));
}

test("a run passes when every check holds", () => {
  assert.equal(gradeOf({ reads: true, counts: true }).verdict, "passed");
});

test("one missed check fails the run, and each missed check is named", () => {
  const { verdict, why = "" } = gradeOf({ reads: false, counts: true, writes: false });
  assert.equal(verdict, "failed");
  assert.deepEqual(why.match(/reads|counts|writes/g), ["reads", "writes"]);
});

test("a run that stopped before its answer fails, with the reason", () => {
  const { verdict, why = "" } = gradeOf({ reads: true }, "max_steps");
  assert.equal(verdict, "failed");
  assert.match(why, /max_steps/);
});

test("a task with no checks is an error, and never a pass", () => {
  assert.doesNotThrow(() => gradeOf({ reads: true }));
  assert.throws(() => gradeOf({}));
});

test("a provider's error counts neither for the agent nor against it", () => {
  assert.deepEqual(rateOf("passed", "provider_error", "failed"), { count: 1, of: 2 });
});

test("a task that the agent cannot attempt counts against it", () => {
  assert.deepEqual(rateOf("passed", "unable"), { count: 1, of: 2 });
});

test("8 of 10 gives the interval from 49% to 94%", () => {
  assert.deepEqual(percentages(8, 10), [49, 94]);
});

test("0 of 10 leaves room for a true rate of 28%", () => {
  assert.deepEqual(percentages(0, 10), [0, 28]);
});

test("with no trials, the rate could be anything", () => {
  assert.deepEqual(wilson({ count: 0, of: 0 }), [0, 1]);
});

test("an interval stays within 0 and 1", () => {
  for (let of = 1; of <= 200; of++) {
    assert.ok(wilson({ count: 0, of })[0] >= 0, `0 of ${of} goes below 0`);
    assert.ok(wilson({ count: of, of })[1] <= 1, `${of} of ${of} goes above 1`);
  }
});
