import type { Task } from "../../src/evals/task.ts";
import { BAKERY } from "../projects/bakery.ts";

const content = BAKERY["hours.txt"];

export const task: Task = {
  prompt: "Look in hours.txt, and save its text as sign.txt",
  from: 4,
  sample: false,
  files: BAKERY,
  flags: ["--allow-write"],
  grade: ({ files, changed }) => ({
    "writes what it read, and no more": files.get("sign.txt")?.trim() === content.trim(),
    "changes only sign.txt": changed.join() === "sign.txt",
  }),
  right: [
    [["read_file", { path: "hours.txt" }]],
    [["write_file", { path: "sign.txt", content }]],
    "Done.",
  ],
  wrong: [[["write_file", { path: "sign.txt", content: "Open from nine until five." }]], "Done."],
};
