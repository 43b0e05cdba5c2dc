import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Write the subagent behind \`explore\`.

- \`createSubagent\` makes a second \`Agent\`, with the steps and the listener that it is handed. Its
  history is its own, and starts with \`SYSTEM_PROMPT\`. It has only those of the parent's tools that
  read, so it cannot write. It has the parent's context window, so that it compacts a long job too.
- \`runSubagent\` gives such an agent the question, runs its parent's \`runAgent\` on it, and returns its
  answer as the \`text\`. Nothing else that the subagent saw may enter its parent's list.`,
  holes: [
    { file: "src/tools/explore.ts", at: "async function runSubagent" },
    { file: "src/tools/explore.ts", at: "function createSubagent" },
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
