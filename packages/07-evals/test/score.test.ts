import fc from "fast-check";
import { expect, test } from "vitest";
import { rate, wilson } from "../src/evals/report.ts";

const passed = ({ verdict }: { verdict: string }) => verdict === "passed";

test("a provider's error counts neither for the agent nor against it", () => {
  const verdicts = ["passed", "provider_error", "failed", "provider_error"] as const;
  const trials = verdicts.map((verdict) => ({ verdict }));
  expect(rate(trials, passed)).toEqual({ count: 1, of: 2 });
});

test("a task that the stage cannot attempt counts against it", () => {
  expect(rate([{ verdict: "passed" }, { verdict: "unable" }], passed)).toEqual({ count: 1, of: 2 });
});

test("8 of 10 gives the interval from 49% to 94%", () => {
  expect(wilson({ count: 8, of: 10 })).toEqual([expect.closeTo(0.49), expect.closeTo(0.943)]);
});

test("0 of 10 leaves room for a true rate of 28%", () => {
  expect(wilson({ count: 0, of: 10 })).toEqual([expect.closeTo(0), expect.closeTo(0.278)]);
});

test("with no trials, the rate could be anything", () => {
  expect(wilson({ count: 0, of: 0 })).toEqual([0, 1]);
});

test("an interval stays within 0 and 1, and narrows with more trials", async () => {
  const counts = fc.tuple(fc.nat(200), fc.nat(200)).filter(([yes, no]) => yes + no > 0);
  await fc.assert(
    fc.asyncProperty(counts, async ([count, failed]) => {
      const [low, high] = wilson({ count, of: count + failed });
      const [lower, upper] = wilson({ count: count * 2, of: (count + failed) * 2 });
      expect(low).toBeGreaterThanOrEqual(0);
      expect(high).toBeLessThanOrEqual(1);
      expect(upper - lower).toBeLessThan(high - low);
    }),
  );
});
