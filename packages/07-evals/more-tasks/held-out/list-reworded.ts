import type { Task } from "../../src/evals/task.ts";
import { task as original } from "../../tasks/list.ts";

export const task: Task = { ...original, prompt: "Show me what is in this folder." };
