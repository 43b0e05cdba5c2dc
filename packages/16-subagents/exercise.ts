import type { Exercise } from "@byhand/core";

const FILE = "src/tools/explore.ts";

export const exercise: Exercise = {
  task: `
Write createSubagent, which makes a second Agent. It has:

- a new history that starts with SYSTEM_PROMPT, a lock and repeats of its own, and no skills;
- only those of the parent's tools that need "read" and nothing else;
- the parent's model, workspace and access, and a copy of its context with a new estimator;
- the steps and the listener that it is handed.

Then write runSubagent. It must:

- lend a subagent MOST_STEPS, or the parent's steps that are left less STEPS_KEPT_BACK. If that is
  under 1, throw a ToolError with the code NOT_RUN;
- run it with runAgent and the signal, on the question, and take the steps that it used from the parent;
- return its answer as the text. If it stopped for another reason, add a line to \`gaps\` that names
  the reason. If it also has no answer, spend one step of the parent's to summarise its messages,
  less the system prompt, and return that;
- if runAgent throws or there is no summary, return an excerpt of its messages, with a line in \`gaps\`.
  Throw the error on only if the signal is aborted, or the excerpt is empty.`,
  tryWith: `"Explore this question: 'Which file mentions cuttlebone?'"`,
  holes: [
    {
      file: FILE,
      at: "async function runSubagent",
      write: "Lend a subagent some steps, run the loop on it, and return only its answer.",
    },
    {
      file: FILE,
      at: "function createSubagent",
      write: "Make an Agent with a new history, and only the tools that read.",
    },
  ],
  tests: ["test/explore.test.ts"],
  only: ["a subagent"],
  hints: [
    "createSubagent is a small `createAgent`: look at the object that `src/stage.ts` returns.",
    "Chapter 10's `onlyReads` is true only of a tool that needs `read` and nothing else.",
    "After `runAgent`, the subagent has used what you lent it, less `subagent.steps.left`.",
    "`summarise(messages, context.limit * LOG_SHARE, { model, estimator, onEvent, signal })` gives a summary, or undefined.",
  ],
  advice: {
    "only its answer": "Return { text: answer }, and nothing of the subagent's own history.",
    "question alone": "Make a new history at each call, and add only the question to it.",
    "only read":
      'Keep a tool only if "read" is its one need. includes("read") lets others through.',
    "permission check": "Give the subagent its parent's workspace and access.",
    "at its cap": "When the reason is not answered, return a summary, with the reason in gaps.",
    "parent's steps": "Keep STEPS_KEPT_BACK out of what you lend.",
    "count against": "After its run, take the steps that it used from parent.steps.left.",
    "too few steps": "Work out what you can lend first, and throw NOT_RUN if it is under 1.",
    "Ctrl-C": "Hand the signal to runAgent.",
  },
  mistakes: [
    {
      name: "offering any tool that reads",
      file: FILE,
      find: "filter(onlyReads)",
      replace: 'filter(({ needs }) => needs.includes("read"))',
      caughtBy: "it can only read",
    },
    {
      name: "keeping no steps back",
      file: FILE,
      find: "parent.steps.left - STEPS_KEPT_BACK",
      replace: "parent.steps.left",
      caughtBy: "leaves one for the answer",
    },
    {
      name: "not counting its steps as its parent's",
      file: FILE,
      find: "parent.steps.left -= lent - subagent.steps.left;",
      replace: "",
      caughtBy: "its steps count against",
    },
    {
      name: "passing an unfinished report off as whole",
      file: FILE,
      find: 'nothing to report.", gaps }',
      replace: 'nothing to report." }',
      caughtBy: "as partial",
    },
  ],
};
