import type { Exercise } from "@byhand/core";

const FILE = "src/fix/fix.ts";

export const exercise: Exercise = {
  task: `
Write the workflow, from the parts that the other files in \`src/fix/\` give you.

\`askForCode\` sends one request, with no tools, and gives the reply's text.

\`runWorkflow\` runs the command. If that fails, it gathers the evidence, and makes at most \`tries\` tries. It ends with
\`answered\` only if the command has passed, and otherwise with \`not_fixed\`.`,
  holes: [
    {
      file: FILE,
      at: "async function runWorkflow",
      write: "Run the command, find the suspects, and try changes until one passes.",
    },
    {
      file: FILE,
      at: "async function askForCode",
      write: "Send one request with no tools, and give the reply's text.",
    },
  ],
  hints: [
    "runWorkflow: `runWith(job, [])` runs the command as it is. Given edits, it makes them first, and takes them back unless the command passes.",
    "runWorkflow: `gatherEvidence(job, output)` is needed only once. In each try, `questionFor(evidence, tried)` gives the messages, and a function that turns the reply into changes. Test each change by itself.",
    "askForCode: send the messages with `getReply`, as `askModel` does in `src/agent.ts`, so that a rate limit is waited for.",
    "runWorkflow: `tried` needs one list for each try, of the changes that failed, so that the next question differs. Give the edits that passed as the outcome's `changes`.",
  ],
  run: {
    args: [
      "src/main.ts",
      "-w",
      "sample",
      "--allow-write",
      "--allow-command",
      "node",
      "--fix",
      "node --test",
    ],
    shows: "ration / 2",
  },
};
