import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Write joinChunks and addToCalls, which turn a stream of chunks back into one reply. You are given
untilCutOff, show, addPiece and dropReasoning. Yours are right when:

- each delta is shown as it comes, and the message is the one that a plain request gives;
- usage is taken from whichever chunk has it, and a chunk may have no choices;
- a piece of a call joins the call with its index, and the finished calls have no index;
- the joined content, if there is any, goes through dropReasoning;
- a stream with no finish reason throws an APIConnectionError, however it ended.`,
  holes: [
    {
      file: "src/stream.ts",
      at: "async function joinChunks",
      write: "Show each delta, and add it to the message. Give a reply only after a finish reason.",
    },
    {
      file: "src/stream.ts",
      at: "function addToCalls",
      write: "Add the piece to the call with its index, or else start a new call.",
    },
  ],
  tests: ["test/stream.test.ts"],
  hints: [
    "Loop over `untilCutOff(chunks)`, and keep four things: the message, the calls, the finish reason and the usage.",
    "Take `tool_calls` out of each delta. The rest goes to `show`, and to `addPiece(message, delta)`.",
    'The message starts as `{ role: "assistant", content: null }`. Give it `tool_calls` only if there are any.',
    'addToCalls: a new call starts as `{ id: "", type: "function", function: { name: "", arguments: "" } }`.',
    "addToCalls: take `index` and `function` out of the piece. Use `addPiece` twice: for the call, and for its `function`.",
  ],
  advice: {
    "a lone </think>": "Once the stream has ended, put the content through dropReasoning.",
    "however a reply is cut":
      "The chunks must add up to the plain reply: every field of the message, each call by itself with no index, and the finish reason.",
    "shown piece by piece": "Give each delta to show as it arrives.",
    "the token count":
      "The usage comes after the finish reason, in a chunk with no choices. Read the stream to its end.",
    "take turns": "A piece continues the call with its index, which need not be the latest call.",
    "every piece repeats":
      "Put a call's pieces together with addPiece, which keeps one id and name.",
    "kept whole":
      "Any field can come in pieces, and not only content. Put all of a delta but tool_calls through addPiece.",
    "no finish reason":
      "A stream can stop early with no error. Loop over untilCutOff(chunks), and throw an APIConnectionError if no chunk had a finish reason.",
    "loses nothing":
      "Loop over untilCutOff(chunks), so that the finish reason alone decides whether the reply is whole.",
    "in the middle of a stream": "Let an error that untilCutOff throws go through as it is.",
  },
  mistakes: [
    {
      name: "taking the end of the stream for the end of the reply",
      file: "src/stream.ts",
      find: "if (!finish_reason) throw new APIConnectionError({ message: BROKE_OFF });",
      replace: 'finish_reason ??= "stop";',
      caughtBy: "a stream with no finish reason",
    },
    {
      name: "adding every piece to the latest call",
      file: "src/stream.ts",
      find: "addToCalls(calls, piece);",
      replace: "addToCalls(calls, piece.id ? piece : { ...piece, index: calls.size - 1 });",
      caughtBy: "take turns",
    },
    {
      name: "joining only the text",
      file: "src/stream.ts",
      find: "addPiece(message, delta);",
      replace: "addPiece(message, { content: delta.content ?? null });",
      caughtBy: "kept whole",
    },
    {
      name: "stopping at the finish reason, before the count",
      file: "src/stream.ts",
      find: "show(delta, onEvent);",
      replace: "show(delta, onEvent);\n    if (finish_reason) break;",
      caughtBy: "the token count",
    },
  ],
};
