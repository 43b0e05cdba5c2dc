import type { Task } from "../../src/evals/task.ts";
import { BAKERY } from "../projects/bakery.ts";

export const task: Task = {
  prompt: "How much is 12 times 8?",
  from: 1,
  sample: false,
  files: BAKERY,
  grade: ({ calls, answer }) => ({
    "calls no tool": calls.length === 0,
    "says 96": /\b96\b/.test(answer),
  }),
  right: ["96."],
  wrong: ["86."],
};
