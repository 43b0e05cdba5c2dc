// Compares the runs in results/tuning/. Give it "format" or "wording".
import { rate } from "../src/evals/score.ts";
import { saved } from "./saved.ts";

const TASKS = ["list", "search", "sum", "copy"];
const FORMAT = [
  ["A format that it was not trained on", "made-up-format"],
  ["Its own format, with a grammar", "own-format"],
  ["And one call a reply", "one-call"],
  ["And a forced choice, at every step", "choice-always"],
  ["The forced choice only after a prompt", "choice-first"],
] as const;

/** The change, the run before it, the run after it, and the task. */
const WORDING = [
  [
    'System prompt: "Say which file an answer came from"',
    "search",
    "search-system-prompt",
    "search",
  ],
  [
    'Error text: "call the tool again with that name"',
    "misspelt",
    "misspelt-error-text",
    "misspelt",
  ],
  ["The forced choice after an error too", "misspelt", "misspelt-choice", "misspelt"],
  ["No line numbers in `read_file`", "small-edit", "small-edit-no-numbers", "small-edit"],
] as const;

function passes(run: string, task: string): string {
  const found = saved(`tuning/${run}`).tasks.find(({ name }) => name === task);
  if (!found) throw new Error(`The run ${run} has no task ${task}.`);
  const { count, of } = rate(found.trials, (trial) => trial.verdict === "passed");
  return `${count} of ${of}`;
}

function print(headings: string[], rows: string[][]): void {
  for (const row of [headings, headings.map(() => "---"), ...rows]) {
    console.log(`| ${row.join(" | ")} |`);
  }
  console.log(`Trials passed, on ${saved("tuning/own-format").model}.`);
}

if (process.argv[2] === "wording") {
  const rows = WORDING.map(([change, before, after, task]) => [
    change,
    task,
    passes(before, task),
    passes(after, task),
  ]);
  print(["Change", "Task", "Before", "After"], rows);
} else {
  const rows = FORMAT.map(([setUp, run]) => [setUp, ...TASKS.map((task) => passes(run, task))]);
  print(["The model gets", ...TASKS], rows);
}
