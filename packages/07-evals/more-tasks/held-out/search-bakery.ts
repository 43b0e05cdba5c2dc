import type { Task } from "../../src/evals/task.ts";
import { BAKERY } from "../projects/bakery.ts";

export const task: Task = {
  prompt: "Find the file that talks about caraway.",
  from: 4,
  sample: false,
  files: BAKERY,
  grade: ({ calls, answer }) => ({
    searches: calls.some((call) => call.name === "search_files" && call.status !== "error"),
    "names rye.md": answer.includes("rye.md"),
  }),
  right: [[["search_files", { pattern: "caraway" }]], "It is recipes/rye.md."],
  wrong: ["Probably recipes/rye.md."],
};
