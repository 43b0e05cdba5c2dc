import type { Exercise } from "@byhand/core";

const FILE = "src/pause.ts";

export const exercise: Exercise = {
  task: `
Make a run stop at a question, and go on in another process.

- \`pauseAt\` records a \`paused\` entry with all that the run will need, and gives the outcome \`paused\`.
- \`unpause\` throws a \`SettingsError\` unless this id is the waiting call's. It gives the lock back what it knew, and
  files the answer in \`pause.answered\`, under the stored call.
- \`checkApproval\` does nothing for a call that has no answer. It throws after a no, or if the call would no longer do
  what was shown. Otherwise it files the answer under the call's \`input\` too, where the approver will look.`,
  holes: [
    {
      file: FILE,
      at: "export function pauseAt",
      write: "Record the paused run, and return its outcome.",
    },
    {
      file: FILE,
      at: "export function unpause",
      write: "Check the id, restore the lock, and file the answer under the waiting call.",
    },
    {
      file: FILE,
      at: "export async function checkApproval",
      write:
        "If this call has an answer: refuse it after a no or a change, or else pass the yes on.",
      standIn: "return;",
    },
  ],
  hints: [
    "The schema `Paused`, at the top of the file, lists what to store. `pausedRun` reads it back, and `pausing` shows where the approver looks for an answer.",
    'pauseAt: `pending` is `idFor(call, history)`, the name and arguments, and `asked`. `shown` is `hashOfQuestion(call, asked)`, and `seen` is `[...lock.files]`. Save them with `record(history, { type: "paused", state })`.',
    "unpause: the waiting call is the first of `openCalls(history.messages)`. Use that very object as the key. Keep the answer's `grant` only if it is the `offer` that was shown.",
    "checkApproval: throw `refusal(answer.reason)` unless the choice is a yes or an always. Then get the tool's `preview` again, and throw a `CONFLICT` if `hashOfQuestion` no longer gives `shown`.",
  ],
  run: {
    before: ["src/main.ts", "-w", "sample", "--pause", "Write 'Vet on Friday' to todo.txt"],
    args: ["src/main.ts", "-w", "sample", "--continue", "--approve", "call_1"],
    shows: "todo.txt",
  },
};
