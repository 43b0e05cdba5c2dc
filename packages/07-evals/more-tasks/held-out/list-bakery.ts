import type { Task } from "../../src/evals/task.ts";
import { BAKERY } from "../projects/bakery.ts";

export const task: Task = {
  prompt: "Which files does this project have?",
  from: 3,
  sample: false,
  files: BAKERY,
  grade: ({ answer }) => ({
    "names the files": ["hours.txt", "menu.csv", "till.py"].every((name) => answer.includes(name)),
  }),
  right: [[["list_files", {}]], "hours.txt, menu.csv, till.py and a folder of recipes."],
  wrong: ["README.md and main.py."],
};
