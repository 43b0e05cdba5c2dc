import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Write the loop.

- \`runAgent\` asks the model, offering it \`agent.schemas\`, and adds its message to the list. Each
  call in that message gets one result, in order, and then the model is asked again.
  At a reply with no calls, it returns \`outcomeOf(message, finish_reason)\`. After \`maxSteps\`
  requests with no answer, it returns \`{ reason: "max_steps", answer: "" }\`.
- \`runCall\` runs one call, and never throws. An unknown tool, bad JSON and a missing file all
  become results that the model can read.`,
  holes: [
    { file: "src/agent.ts", at: "function runAgent" },
    { file: "src/agent.ts", at: "function runCall" },
  ],
  hints: [
    "runAgent: one step is chapter 1's request with `agent.schemas` as its `tools`. Put it in a `for` loop.",
    'Push `message` first. Then, for each call whose `type` is "function", push `{ role: "tool", tool_call_id: call.id, content: result.text }`.',
    "runCall: `findTool`, `parseArguments` and the tool can each throw. `failure(error)` makes a result of any of them.",
    "runCall: inside a `try`, write `return await`. Without the `await`, a rejection goes past your `catch`.",
    'To watch the calls as they happen, send `onEvent({ type: "tool_call", id: call.id, ...call.function })` before each.',
  ],
  run: {
    args: ["src/main.ts", "-w", "sample", "Read notes.txt and summary.txt"],
    shows: "1200 grams",
  },
};
