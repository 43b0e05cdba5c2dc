import type { Task } from "../../src/evals/task.ts";
import { task as original } from "../../tasks/search.ts";

export const task: Task = {
  ...original,
  prompt: "Where in this project does the word cuttlebone appear?",
};
