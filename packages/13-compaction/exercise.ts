import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
First write mask and maskCall. You are given shorten. mask must return a new list, in which:

- each tool result is shortened to \`kept\` bytes, and keeps its other fields;
- each string in a call's arguments, at any depth, is shortened too, and the arguments are still JSON;
- arguments that are not JSON become {}, and a call with nothing to cut is left exactly as it was;
- what the user and the model said is unchanged.

Then write startOfRecent. It gives the index at which the latest steps begin. A step begins at any
message that is not a tool result. The last step is always among them. Add earlier ones for as long as
\`fits\` is true of the messages from there to the end. For an empty list, give 0.`,
  tryWith: '--context-size 2000 "Read notes.txt"',
  holes: [
    {
      file: "src/compaction/methods.ts",
      at: "export function mask",
      write: "Shorten each result, and pass each call of a reply through maskCall.",
    },
    {
      file: "src/compaction/methods.ts",
      at: "function maskCall",
      write: "Shorten each long string in the call's arguments.",
    },
    {
      file: "src/compaction/compact.ts",
      at: "function startOfRecent",
      write: "Find where the latest whole steps begin. Never part a call from its result.",
    },
  ],
  tests: ["test/mask.test.ts", "test/compaction.test.ts"],
  only: ["masking a list", "a known size"],
  hints: [
    'mask: `messages.map`, with one branch for `role === "tool"` and one for a reply that has `tool_calls`.',
    "maskCall: `JSON.stringify(parseJson(text), replacer)` calls `replacer` with every value, at any depth.",
    "startOfRecent: list the indexes whose role is not `tool`. Take the last, and then walk backwards until one does not fit.",
  ],
  advice: {
    "a long result": "For a tool message, replace only its content, with shorten(text, kept).",
    "stay as they are":
      "Only results and calls' arguments are cut. Leave a message's own text alone.",
    "at any depth":
      "Parse the arguments, shorten each string inside them, and write them as JSON again.",
    "not JSON": "parseJson gives undefined for broken JSON. Use {} in its place.",
    "nothing to cut":
      "Keep every field of a reply, and return the call itself if no string in it got shorter.",
    "masking twice": "Return new messages, and change none of those that you were given.",
    "newest result": "The last step is always recent, even if it does not fit.",
    "too large together": "A step begins at a reply or a prompt, and never at one of its results.",
    "a known size":
      "Make the masking tests hold first. Then check that startOfRecent never gives the index of a tool result, and stops at the first step that does not fit.",
  },
  mistakes: [
    {
      name: "leaving the arguments whole",
      file: "src/compaction/methods.ts",
      find: "shorten(value, kept)",
      replace: "value",
      caughtBy: "a long argument is cut",
    },
    {
      name: "cutting between a call and its result",
      file: "src/compaction/compact.ts",
      find: 'messages[index]?.role !== "tool"',
      replace: "index >= 0",
      caughtBy: "forty writes finish",
    },
    {
      name: "masking the newest result too",
      file: "src/compaction/compact.ts",
      find: "let start = starts.pop() ?? 0;",
      replace: "let start = starts.splice(0).length && messages.length;",
      caughtBy: "the newest result always reaches the model whole",
    },
  ],
};
