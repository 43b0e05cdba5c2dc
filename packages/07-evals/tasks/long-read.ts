import type { Task } from "../src/evals/task.ts";

const NAMES = [1, 2, 3, 4].map((number) => `page-${number}.txt`);
const page = (name: string): string =>
  `${"He ate some clover, and then slept under the heat lamp.\n".repeat(14)}That is all of ${name}.\n`;
const reads = NAMES.map((path): Task["right"][number] => [["read_file", { path }]]);

// The four pages do not fit in the context together, and only the last has the answer.
export const task: Task = {
  prompt: `Read ${NAMES.join(", then ")}. What is the snail called?`,
  from: 13,
  files: {
    ...Object.fromEntries(NAMES.map((name) => [name, page(name)])),
    "page-4.txt": `${page("page-4.txt")}A snail called Mungo has moved in.\n`,
  },
  flags: ["--read-only", "--context-size", "1800"],
  grade: ({ calls, answer }) => ({
    "reads every page to its end": NAMES.every((name) =>
      calls.some((call) => call.text.includes(`That is all of ${name}`)),
    ),
    "reads no page twice": calls.length <= NAMES.length,
    "names the snail": answer.includes("Mungo"),
  }),
  right: [...reads, "Mungo."],
  // It loses its place, as a model may after a compaction.
  wrong: [...reads.slice(0, 3), "The pages name no snail."],
};
