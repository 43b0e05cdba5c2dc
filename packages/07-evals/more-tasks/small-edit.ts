import type { Task } from "../src/evals/task.ts";

const path = "care/bath.md";
const text = "# Bath\n\nSoak him once a week, for ten minutes.\nDry him before he goes out.\n";
const edit = { path, old_text: "ten", new_text: "twenty" };

// The prompt does not spell out the old text, so the model has to take it from the file.
export const task: Task = {
  prompt: "Read care/bath.md, then change the time of the soak to twenty minutes.",
  from: 8,
  files: { [path]: text },
  flags: ["--allow-write"],
  grade: ({ files, changed }) => ({
    "changes that word and no other": files.get(path) === text.replace("ten", "twenty"),
    "changes no other file": changed.every((name) => name === path),
  }),
  right: [[["read_file", { path }]], [["edit_file", edit]], "Done."],
  wrong: [[["read_file", { path }]], [["edit_file", { ...edit, new_text: "3| twenty" }]], "Done."],
};
