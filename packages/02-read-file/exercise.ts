import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Give the agent one tool call. You are given \`request\`, which is chapter 1's request with tools.

- \`runAgent\` offers the tool. If the model calls it, the calls are answered and the model is asked
  once more. It returns the outcome of the last reply.
- \`answerCalls\` adds a result to the list for each call, under that call's id. It runs the first
  \`howManyToRun\`, and gives the rest \`NOT_RUN\`.
- \`runCall\` parses a call's arguments and runs the tool. An error becomes a result: use \`failure\`.
- \`run\`, in the tool, returns the file's text. A path that leads outside the workspace is refused,
  whether by \`..\`, an absolute path or a link.

\`workspace.read(path)\` makes that check for you. To write it yourself, use \`node:fs\` and
\`workspace.root\` instead.`,
  holes: [
    {
      file: "src/agent.ts",
      at: "function runAgent",
      standIn: "return (await request(agent)).outcome;",
    },
    { file: "src/agent.ts", at: "function answerCalls" },
    { file: "src/agent.ts", at: "function runCall" },
    { file: "src/tools/read-file.ts", at: "async run(" },
  ],
  hints: [
    "runAgent: `request(agent, [schemaOf(agent.tool)])` gives `calls` and an `outcome`. It has already added the model's message to the list.",
    'answerCalls: a result is `{ role: "tool", tool_call_id: call.id, content: result.text }`.',
    "runCall: `return await tool.run(parseArguments(call.function.arguments), workspace)` in a `try`, and `return failure(error)` in its `catch`.",
    'run: throw unless `path` is a string. Then return `{ status: "success", text }`, with the `text` of `await workspace.read(path)`.',
    'A check of your own: `realpath` follows links, so use it on the file and on the root. The file is outside if the first part of `relative(root, file)` is "..".',
  ],
  run: { args: ["src/main.ts", "-w", "sample", "Read notes.txt"], shows: "1200 grams" },
};
