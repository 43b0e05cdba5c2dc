import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Take the client out of the loop, so that the loop knows a model only as a function.

- \`createModel\` returns a \`Model\`: a function that sends one request, and returns its \`Reply\`.
- \`runAgent\` is chapter 3's loop, on \`agent.model\`. You are given \`runCall\`.

Seen from outside, nothing changes: all that chapters 1 to 4 ask for must still hold.`,
  holes: [
    { file: "src/model.ts", at: "export function createModel" },
    { file: "src/agent.ts", at: "function runAgent" },
  ],
  hints: [
    "createModel: return `async ({ messages, tools, signal }) => { … }`. The second argument of `create` takes `{ signal }`.",
    "createModel: `choices[0]` has the message and the finish reason. `usage` is beside `choices`.",
    "runAgent: a step starts with `await model({ messages, tools: agent.schemas, onEvent, signal })`.",
    'runAgent: push the message, and then a result for each call. With no calls, return `outcomeOf(message, finish_reason)`. After the loop, return `{ reason: "max_steps", answer: "" }`.',
  ],
  run: { args: ["src/main.ts", "-w", "sample", "Read notes.txt"], shows: "1200 grams" },
};
