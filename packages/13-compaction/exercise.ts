import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
A long job fills the context window, and the run ends. Make room before it does, and keep the prompt.

- \`makeRoom\` runs before each request. If \`tokensIn(agent)\` is over \`FULL\` of \`context.limit\`, it calls
  \`compact(agent, goalsFor(agent), signal)\`. It says whether the conversation now fits.
- \`compact\` makes the older messages shorter, leaves the recent ones whole, and says whether it could.
  It saves the new list, less the system message, with \`record(history, { type: "compacted", messages })\`,
  and reports it with \`onEvent({ type: "compacted", how, before, after })\`.
- \`startOfRecent\` gives the index at which the recent messages begin: the last step, and those before
  it that fit. It never parts a call from its result.
- \`mask\` returns a new list, in which each tool result is shortened to \`kept\` bytes, and each
  call of a reply has been through \`maskCall\`.

Where masking is not enough, use \`restart\`, which asks the model for a summary.`,
  holes: [
    { file: "src/compaction/compact.ts", at: "function makeRoom", standIn: "return true;" },
    { file: "src/compaction/compact.ts", at: "async function compact(", standIn: "return false;" },
    { file: "src/compaction/compact.ts", at: "function startOfRecent" },
    { file: "src/compaction/methods.ts", at: "export function mask" },
  ],
  hints: [
    'mask: `messages.map`, with `{ ...message, content: shorten(textOf(message), kept) }` where the role is "tool".',
    'startOfRecent: list the indexes whose role is not "tool". Take the last, and then walk backwards until `fits` is false of the messages from there on.',
    "compact: split `history.messages.slice(1)` at `startOfRecent`. A list fits if `tokensIn(agent, [...system, ...list])` is at most `goals.recent`.",
    "compact: try `[...mask(older), ...recent]`. If that is still over `goals.target`, try `await restart(agent, older, recent, true, signal)`, which may give `undefined`.",
    "compact: if the list is still over `goals.full`, mask the recent messages too. Return false if it is no shorter, or the loop would ask for ever.",
  ],
  run: {
    args: [
      "src/main.ts",
      "--context-size",
      "4000",
      "Read src/agent.ts, src/lock.ts, src/history.ts and src/stream.ts",
    ],
    shows: "Compacted by",
  },
};
