import type { Exercise } from "@byhand/core";

const FILE = "src/output/submit.ts";

export const exercise: Exercise = {
  task: `
Write the two functions that decide what counts as an answer.

\`submitAnswer\` is given a call to \`submit_answer\`. If its value fits the schema, keep that in \`output.accepted\`.
If not, add one to \`output.mistakes\`, and return a failure that names each wrong field. It never throws.

\`askAgain\` is given a reply that has no call, which is a mistake too. It returns how the run ends, or else adds a
message that asks for the call, and returns \`undefined\`. Prose must never become the answer.`,
  holes: [
    {
      file: FILE,
      at: "export async function submitAnswer",
      write: "Accept a value that fits. Otherwise count a mistake, and say what is wrong.",
    },
    {
      file: FILE,
      at: "export function askAgain",
      write:
        "Count a mistake. End the run if that was the last try, and otherwise ask for the call.",
    },
  ],
  hints: [
    "submitAnswer: `parseArguments(call.function.arguments)` gives an object, or throws. `checkAgainstSchema(output.schema, input)` then gives its `value` and its `problems`.",
    'submitAnswer: with no problems, set `output.accepted = { value }` and return `{ status: "success", text: "Accepted." }`. Otherwise throw `wrong(problems)`, and let one `catch` count the mistake and return `failure(error)`.',
    "askAgain: after counting, `outcomeFor(output)` says whether the tries are used up. If they are not, `addPrompt(history, …)` asks for the call.",
  ],
  examples: ["examples/weight.json"],
  run: {
    args: [
      "src/main.ts",
      "-w",
      "sample",
      "--output-schema",
      "examples/weight.json",
      "Read notes.txt. What does he weigh?",
    ],
    shows: "Accepted.",
  },
};
