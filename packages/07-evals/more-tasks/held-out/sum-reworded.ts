import type { Task } from "../../src/evals/task.ts";
import { task as original } from "../../tasks/sum.ts";

export const task: Task = {
  ...original,
  prompt: "Add twenty-five to seventeen, and give the result in digits.",
};
