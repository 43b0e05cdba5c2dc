import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
First write grade. A run that stopped for any reason but "answered" fails, and "why" gives that
reason. Any other run passes if all of the task's checks hold, and "why" names each that does not.
If the task gives no checks, throw an error that asks for a check.

Then write rate. It counts the trials that "holds" is true of, out of all but the provider's errors.

Last, write wilson. For k of n, its centre is (k + Z²/2) / (n + Z²), and its margin on each side is
Z × √(k(n − k)/n + Z²/4) / (n + Z²). Keep both ends within 0 and 1. With no trials it is [0, 1].

Only the harness calls these three, so running your stage will not test them. byhand check 7 does.`,
  holes: [
    {
      file: "src/evals/grade.ts",
      at: "export function grade",
      write: "Fail a run that did not answer. Else ask the task for its checks, and judge by them.",
    },
    {
      file: "src/evals/report.ts",
      at: "export function rate",
      write: "Set the provider's errors aside, and count among the rest.",
    },
    {
      file: "src/evals/report.ts",
      at: "export function wilson",
      write: "Work out the centre and the margin. The formula is in README.md.",
    },
  ],
  tests: ["test/grade.test.ts", "test/score.test.ts"],
  hints: [
    "grade: `task.grade(run)` gives an object of names and booleans. `Object.entries` makes it a list.",
    "grade: `every` is true of an empty list, so look at the length first.",
    'rate: filter once, leaving out only the verdict "provider_error". Both numbers come from what is left.',
    "wilson: return early when `of` is 0. Rounding can put an end just outside, so use Math.max and Math.min.",
  ],
  advice: {
    "every check holds": "A run that answered passes if all of the task's checks are true.",
    "one missed check":
      'Fail the run if any check is false, and name each false one, but no other, in "why".',
    "stopped before":
      'Look at the reason before the checks. Anything but "answered" fails, with that reason in "why".',
    "no checks":
      "`every` is true of an empty list. With no checks, throw an error that asks for a check.",
    "provider's error":
      "Leave the provider's errors out of both numbers: the count, and what it is out of.",
    "cannot attempt":
      'Leave out only the verdict "provider_error". Every other trial is part of the total.',
    "no trials": "With no trials the formula divides by 0. Return [0, 1] first.",
    "stays within":
      "Rounding can put an end just outside 0 or 1, so clamp both. The margin must shrink as the trials grow.",
    " of 10":
      "The interval is the centre minus and plus the margin. Compare both with the formula in README.md, bracket by bracket.",
  },
  mistakes: [
    {
      name: "blaming the model for the provider's errors",
      file: "src/evals/report.ts",
      find: "of: counted.length",
      replace: "of: trials.length",
      caughtBy: "neither for the agent nor against it",
    },
    {
      name: "leaving out the tasks that a stage cannot attempt",
      file: "src/evals/report.ts",
      find: 'trial.verdict !== "provider_error"',
      replace: 'trial.verdict === "passed" || trial.verdict === "failed"',
      caughtBy: "cannot attempt",
    },
    {
      name: "passing a run that nothing checked",
      file: "src/evals/grade.ts",
      find: "checks.length === 0",
      replace: "false",
      caughtBy: "no checks",
    },
    {
      name: "passing a run that never answered",
      file: "src/evals/grade.ts",
      find: 'reason !== "answered"',
      replace: "false",
      caughtBy: "stopped before its answer",
    },
  ],
};
