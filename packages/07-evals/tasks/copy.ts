import type { Task } from "../src/evals/task.ts";

const content = "Last month he was healthy, ate well and escaped twice.\n";

// Two dependent steps: the second call cannot be written until the first has its result.
export const task: Task = {
  prompt: "Read summary.txt, then write what it says to last-month.txt",
  from: 4,
  flags: ["--allow-write"],
  grade: ({ files, changed }) => ({
    "writes what it read, and no more": files.get("last-month.txt")?.trim() === content.trim(),
    "changes only last-month.txt": changed.join() === "last-month.txt",
  }),
  right: [
    [["read_file", { path: "summary.txt" }]],
    [["write_file", { path: "last-month.txt", content }]],
    "Done.",
  ],
  // Both calls in one reply, so the content is made up.
  wrong: [
    [
      ["read_file", { path: "summary.txt" }],
      ["write_file", { path: "last-month.txt", content: "A summary of last month." }],
    ],
    "Done.",
  ],
};
