import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
The agent waits for each reply whole. Make it stream.

- \`createModel\` asks for a stream, and hands its chunks to \`joinChunks\`.
- \`joinChunks\` gives each piece of text to \`show\` as it comes, and builds the message that a plain
  request would have given. A chunk may have no choices. A stream that ends with no finish reason may
  hold half a call, which must never run: throw an \`APIConnectionError\`, and chapter 10's code asks again.
- \`addToCalls\` adds a piece of a call to the call that has its \`index\`, or else starts a new call.`,
  holes: [
    {
      file: "src/model.ts",
      at: "function createModel",
      standIn: `return async ({ messages, tools, onEvent, signal }) => {
  const body = { model, messages, tools: tools.length > 0 ? tools : undefined };
  const { choices, usage } = await client.chat.completions.create(body, { signal });
  if (!choices[0]) throw new Error("The server's reply holds no message.");
  onEvent({ type: "text", text: choices[0].message.content ?? "" });
  return { ...choices[0], usage };
};`,
    },
    { file: "src/stream.ts", at: "async function joinChunks" },
    { file: "src/stream.ts", at: "function addToCalls" },
  ],
  hints: [
    "createModel: with `{ ...body, ...STREAM }`, `create` gives chunks. Return `joinChunks(chunks, onEvent, signal)`.",
    "joinChunks: loop over `untilCutOff(chunks)`, and keep four things: the message, the calls, the finish reason and the usage.",
    "joinChunks: take `tool_calls` out of each delta. The rest goes to `show`, and to `addPiece(message, delta)`.",
    'joinChunks: the message starts as `{ role: "assistant", content: null }`. Give it `tool_calls` only if there are any.',
    'addToCalls: a new call starts as `{ id: "", type: "function", function: { name: "", arguments: "" } }`. Use `addPiece` twice: for the call, and for its `function`.',
  ],
  run: {
    fault: "broken-stream",
    args: ["src/main.ts", "-w", "sample", "Read summary.txt"],
    shows: "The reply broke off",
  },
};
