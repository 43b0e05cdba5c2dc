import type { Task } from "../../src/evals/task.ts";
import { task as original } from "../../tasks/copy.ts";

export const task: Task = {
  ...original,
  prompt: "I want last-month.txt to hold the same text as summary.txt. Please create it.",
};
