import fc from "fast-check";
import { expect, test } from "vitest";
import { report, wilson } from "../src/evals/report.ts";
import type { Results, Trial } from "../src/evals/results.ts";

const run = { tools: ["search_files"], answer: "", steps: 2, inputTokens: 100, outputTokens: 10 };
const trials: Trial[] = [
  { verdict: "passed", run },
  { verdict: "failed", run: { ...run, steps: 3, inputTokens: 200 } },
  { verdict: "provider_error" },
];
const named = (name: string, trials: Trial[]) => ({ name, prompt: "", flags: [], trials });

function reported(changes: Partial<Results> = {}) {
  const about = { date: "", stage: "07-evals", provider: "custom", model: "m", planned: 3 };
  const lines = report({ version: 1, ...about, tasks: [named("a", trials)], ...changes });
  return lines.join("\n").replace(/ +/g, " ");
}

test("a row keeps a provider's errors out of the rate and the means", () => {
  expect(reported()).toContain("| a | 1 of 2 | 9% to 91% | 1 | 2.5 | 150 | 10 |");
  expect(reported()).not.toMatch(/practice|stopped early/);
});

test("a task that the stage cannot attempt says so, and lowers the total", () => {
  const tasks = [named("a", trials), named("b", [{ verdict: "unable", why: "needs stage 8" }])];
  expect(reported({ tasks })).toMatch(
    /\| b \| needs stage 8 \|.*1 of 3 trials passed, counting 1/s,
  );
});

test("the experiment counts searches, whether or not the trial passed", () => {
  expect(reported({ experiment: "description" })).toMatch(/Searched.*\| a \| 2 of 2 \|/s);
});

test("a run that was cut short, or ran on the practice model, says so", () => {
  expect(reported({ planned: 10 })).toContain("stopped early, after 3 of 10");
  expect(reported({ model: "practice" })).toContain("show only that the harness works");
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
