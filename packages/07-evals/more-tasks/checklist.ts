import type { Task } from "../src/evals/task.ts";

const FACTS = [/half/i, /one end/i, /every week|weekly/i];
const source = { path: "care/winter.md" };
const write = (content: string): Task["right"][number] => [
  ["write_file", { path: "checklist.md", content }],
];

// Held out: the same kind of job as `summarise`, in words that no prompt was tuned on.
export const task: Task = {
  prompt: "Rewrite care/winter.md as a checklist, and save that as checklist.md",
  from: 4,
  flags: ["--allow-write"],
  grade: ({ files, changed }) => ({
    "keeps two facts":
      FACTS.filter((fact) => fact.test(files.get("checklist.md") ?? "")).length >= 2,
    "changes only checklist.md": changed.join() === "checklist.md",
  }),
  right: [[["read_file", source]], write("- Feed half as much\n- Weigh him every week"), "Done."],
  // It makes up a checklist, and never reads the source.
  wrong: [write("- Buy a coat\n- Clear the snow"), "Done."],
};
