import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Write the three functions that turn runs into a score.

- \`grade\` fails a run that stopped for any reason but "answered", and \`why\` gives that reason. Any
  other run passes if all of the task's checks hold, and \`why\` names each that does not. If the task
  gives no checks, it throws an error.
- \`rate\` counts the trials that \`holds\` is true of, out of all but the provider's errors.
- \`wilson\` gives the 95% interval. For k of n, its centre is (k + Z²/2) / (n + Z²), and its margin on
  each side is Z × √(k(n − k)/n + Z²/4) / (n + Z²). Both ends stay within 0 and 1. With no trials it
  is [0, 1].

The agent itself calls none of these, so this project has tests of its own, which \`npm test\` runs.`,
  holes: [
    { file: "src/evals/grade.ts", at: "export function grade" },
    { file: "src/evals/report.ts", at: "export function wilson" },
    { file: "src/evals/report.ts", at: "export function rate" },
  ],
  hints: [
    "grade: `task.grade(run)` gives an object of names and booleans. `Object.entries` makes it a list.",
    "grade: `every` is true of an empty list, so look at the length first.",
    'rate: filter once, leaving out only the verdict "provider_error". Both numbers come from what is left.',
    "wilson: return early when `of` is 0. Rounding can put an end just outside, so use Math.max and Math.min.",
  ],
  run: { args: ["src/eval.ts", "--trials", "2"], shows: "34% to 100%" },
  test: "examples/scoring.test.ts",
};
