import type { Exercise } from "@byhand/core";

const FILE = "src/tools/explore.ts";

export const exercise: Exercise = {
  task: `
Write the subagent behind \`explore\`.

\`createSubagent\` makes a second \`Agent\`, with the steps and the listener that it is handed. It has:

- a history of its own, which starts with \`SYSTEM_PROMPT\`;
- only those of the parent's tools that read, so it cannot write;
- the parent's context window, so that it compacts a long job as its parent would.

\`runSubagent\` gives such an agent the question, runs its parent's \`runAgent\` on it, and returns its answer as the
\`text\`. Nothing else that the subagent saw may enter its parent's list.`,
  holes: [
    {
      file: FILE,
      at: "async function runSubagent",
      write: "Run the loop on a subagent, and return only its answer.",
    },
    {
      file: FILE,
      at: "function createSubagent",
      write: "Make an Agent with a new history, and only the tools that read.",
    },
  ],
  hints: [
    "createSubagent is a small `createAgent`: look at the object that `src/stage.ts` returns. The model, the workspace and the access are the parent's.",
    "createSubagent: `parent.tools.filter(onlyReads)` gives the tools. Make its `schemas` from those, and give it a new lock, new repeats and no skills.",
    "createSubagent: its context is `{ ...parent.context, estimator: createEstimator() }`. One from `createContext({})` has no size, and never compacts.",
    'runSubagent: `addPrompt(subagent.history, question)`, and then `await parent.runAgent(subagent, signal)`. If its `reason` is not "answered", say so in `gaps`.',
    "runSubagent: lend it at most `MOST_STEPS`, and take those that it used from `parent.steps.left`. Otherwise ten subagents of ten steps would make a hundred.",
  ],
  run: {
    args: [
      "src/main.ts",
      "-w",
      "sample",
      "Explore this question: 'Which file mentions cuttlebone?'",
    ],
    shows: "care/diet.md",
  },
};
