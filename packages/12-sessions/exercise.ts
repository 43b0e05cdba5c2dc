import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
The agent forgets everything when it exits. Make \`--continue\` go on with the conversation.

- \`save\` appends an entry to the session's file, as one line of JSON that has been through \`hideKey\`.
  At the first entry, it makes the file with \`createSession\`.
- \`parseSession\` reads such a file back: its header, its entries, and the \`length\` in bytes of the
  lines that are whole.

The agent may have been killed in the middle of a call, and servers refuse a call with no result.

- \`openCalls\` gives the calls of the last reply that have no result yet.
- \`answerOpenCalls\` gives a result for each open call, which tells the model that the program stopped.`,
  holes: [
    { file: "src/sessions/session.ts", at: "const save =", standIn: "" },
    { file: "src/sessions/format.ts", at: "export function parseSession" },
    { file: "src/history.ts", at: "export function openCalls", standIn: "return [];" },
    { file: "src/history.ts", at: "export function answerOpenCalls", standIn: "return [];" },
  ],
  hints: [
    "save: `file ??= createSession(home, id, settings)`, and then `file.append(hideKey(JSON.stringify(entry)))`.",
    "parseSession: `linesOf(bytes)` gives the lines. `parseHeader` reads the first, and `entriesIn` each of the others. `damaged` can stay empty.",
    'parseSession: a crash can leave half a line. The whole lines end at `bytes.lastIndexOf("\\n") + 1`.',
    "openCalls: find the last message that is not a result. Results come in order, so skip as many of its `callsOf` as there are messages after it.",
    'answerOpenCalls: `entries.reduce(applyEntry, [])` gives the messages. A result is `{ role: "tool", tool_call_id: id, content: failure(UNDER_WAY).text }`.',
  ],
  run: {
    before: ["src/main.ts", "-w", "sample", "I live in Leeds."],
    args: ["src/main.ts", "-w", "sample", "--continue", "Where do I live?"],
    shows: "I live in Leeds",
  },
};
