import { runInProcess } from "@byhand/terminal/testing";
import { expect, test } from "vitest";
import { MEASURES } from "../examples/compare/measures.ts";
import { playTo } from "../examples/compare/trial.ts";
import { RUNNERS, type Runner } from "../examples/runners/create-runner.ts";
import { createStage } from "../src/stage.ts";

const measure = (label: string, runner: Runner) => MEASURES[label]?.(playTo(runner));

test.each([
  ["Unknown tool", /^Tells the model .*UNKNOWN_TOOL.*, and lists the tools$/],
  ["A tool crashes", /^Tells the model .*On fire/],
  ["A cap of 3", /^Stops after 3 requests$/],
  ["Reasoning in a reply", /^Sends it back$/],
  ["An unknown field on a call", /^Sends it back$/],
  ["Two calls in a reply", /^Runs them in turn$/],
])("%s: our loop is seen to do what chapter 03 says", async (label, expected) => {
  expect(await measure(label, RUNNERS.hand)).toMatch(expected);
});

test.each([
  ["hand", /^Sends the broken call back/],
  ["openai", /^Sends the broken call back/],
  ["ai-sdk", /^Tells the model/],
] as const)("%s is measured on bad JSON with none of our repairs", async (name, expected) => {
  expect(await measure("Bad JSON", RUNNERS[name])).toMatch(expected);
});

test("a cell changes when the runner does", async () => {
  const deaf: Runner = { create: (setup) => createStage({ ...setup, maxSteps: 100 }) };
  expect(await measure("A cap of 3", deaf)).toBe("Still going after 30 requests");

  const hasty: Runner = { create: (setup) => createStage({ ...setup, maxSteps: 1 }) };
  expect(await measure("Bad JSON", hasty)).toBe("Stops, and tells the model nothing");
});

test("--markdown prints a cell for each runner in each row", async () => {
  const file = new URL("../examples/compare.ts", import.meta.url);
  const { code, stdout } = await runInProcess(file, ["--markdown"]);
  const rows = stdout.split("\n").filter((line) => line.startsWith("|"));
  expect(code).toBe(0);
  expect(rows).toHaveLength(Object.keys(MEASURES).length + 4);
  for (const row of rows) expect(row).toMatch(/^(\| [^|]+ ){5}\|$/);
});
