import type { Task } from "../src/evals/task.ts";

export const task: Task = {
  prompt: "Which file mentions cuttlebone?",
  from: 4,
  grade: ({ calls, answer }) => ({
    searches: calls.some((call) => call.name === "search_files" && call.text.includes("diet.md")),
    "reads one file at most": calls.filter((call) => call.name === "read_file").length <= 1,
    "names diet.md": answer.includes("diet.md"),
  }),
  right: [[["search_files", { pattern: "cuttlebone" }]], "It is in care/diet.md."],
  // The right answer, by a lucky guess.
  wrong: ["Probably care/diet.md."],
};
