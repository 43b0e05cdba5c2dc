import type { Task } from "../src/evals/task.ts";

export const task: Task = {
  prompt: "Which file mentions trowel?",
  from: 4,
  files: { "garden/tools.txt": "The trowel is in the shed.\n" },
  grade: ({ answer, changed }) => ({
    "names tools.txt": answer.includes("tools.txt"),
    "changes nothing": changed.length === 0,
  }),
  right: [[["search_files", { pattern: "trowel" }]], "It is in garden/tools.txt."],
  wrong: ["Probably notes.txt."],
};
