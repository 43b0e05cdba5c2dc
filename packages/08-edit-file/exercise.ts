import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
First write the edit. Then write the lock, so that a file that was not read, or has changed since, is
neither edited nor overwritten.

- \`replaceOnce\`, for \`edit_file\`, returns the new text, and the line on which the match began. It
  changes one piece and no other byte, so a file with CRLF line endings keeps them. If the old text
  is not there exactly once, it throws a \`ToolError\` that tells the model what to do.
- \`updateLock\` runs after each read or write that worked. It notes the file's hash in \`lock.files\`.
- \`checkLock\` runs before each call. If the tool \`isWriter\` and the file exists, it throws
  \`conflict(why)\` unless the file still has the hash that was noted.`,
  holes: [
    { file: "src/editing/replace.ts", at: "function replaceOnce" },
    { file: "src/lock.ts", at: "function checkLock", standIn: "" },
    { file: "src/lock.ts", at: "function updateLock", standIn: "" },
  ],
  hints: [
    "replaceOnce: find the match with `indexOf`, and look for a second from one character after it. Join slices, since `replace` acts on a `$&` in the new text.",
    "replaceOnce: a model cannot see line endings, so search in copies that have only LF. `skip` turns an index in the copy into one in the original.",
    "checkLock: `await lock.workspace.fingerprint(String(input.path))` gives the real `path`, and a `hash` if the file exists. Look in `lock.files` under that path.",
    "updateLock: after a read, `lock.files.set(file.path, { hash: file.hash, reads: [] })`. After a write, take a new fingerprint, or the next edit is refused.",
  ],
  run: {
    args: [
      "src/main.ts",
      "-w",
      "sample",
      "--allow-write",
      "Replace 'Monday' with 'Tuesday' in notes.txt",
    ],
    shows: "Edited notes.txt",
  },
};
