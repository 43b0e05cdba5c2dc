import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Make the agent answer the last message of the list.

- \`runAgent\` sends the whole list to the model, in one request, and adds the model's message to the
  list. It returns \`outcomeOf(message, finish_reason)\`, whose answer \`main.ts\` prints.

Let an HTTP error be thrown: \`main.ts\` reports it, and exits with a failure.`,
  holes: [{ file: "src/agent.ts", at: "function runAgent" }],
  hints: [
    "There are three steps: request, keep, return. `agent` has all that you need.",
    "The request is `await client.chat.completions.create({ model, messages })`.",
    "The response's `choices[0]` has the `message` and its `finish_reason`. Throw if there is no such choice.",
  ],
  run: { args: ["src/main.ts", "My name is Ada. What is my name?"], shows: "Ada" },
};
