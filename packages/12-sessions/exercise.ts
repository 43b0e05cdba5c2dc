import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
First write save, in openSession. You are given createSession and startsWork. It must:

- create the session at the first entry, and then report a session event with its id;
- append any entries that are still unsaved, in order, and then the new one, each as a line of JSON
  that has been through hideKey;
- if the disk fails, say "Cannot save the session: ", the cause, and CURE on a line of its own. Throw
  that for an entry that starts work. For any other, send it as a notice, and keep the entry unsaved.

Then write parseSession. It gives the header, all that entriesIn finds in the other lines, and the
length in bytes of the lines that are whole. It skips blank lines, and leaves out a last line with no
entry. Any other line that has no entry, or has a NUL, goes in \`damaged\` by its number, from 1.`,
  tryWith: '"Read summary.txt"',
  holes: [
    {
      file: "src/sessions/session.ts",
      at: "const save =",
      write: "Append the entry to the session's file. No work may start that the file lacks.",
    },
    {
      file: "src/sessions/format.ts",
      at: "export function parseSession",
      write: "Read the header and each entry. Note the lines that cannot be read.",
    },
  ],
  tests: ["test/session.test.ts", "test/files.test.ts", "test/privacy.test.ts"],
  only: ["saving", "resuming the list", "damage", "a full disk", "is stored from no"],
  hints: [
    "save: `file ??= createSession(home, id, settings)`, and then `file.append(hideKey(JSON.stringify(entry)))`.",
    "save: take an entry off `unsaved` only once it is written. Add the new one to it only if it fails and starts no work.",
    "parseSession: `linesOf(bytes)` gives the lines, and `parseHeader` reads the first. Give each other to `entriesIn`.",
    'parseSession: a tear can be inside a character, so count in bytes. The whole lines end at `bytes.lastIndexOf("\\n") + 1`.',
  ],
  advice: {
    "says its id once": "Create the session at the first entry only, and report its id then.",
    saving: "Append each entry to the file, as a line of JSON, before save returns.",
    "resuming the list":
      "Save every entry whole and in order, and have parseSession give them all back.",
    "cut at any byte":
      "A crash can tear the last line anywhere. Leave it out, and give the length in bytes of only the whole lines.",
    "a torn last line":
      "The length must stop where the whole lines do. That is how the caller sees that the rest was torn.",
    "byte order mark":
      "Get the lines from linesOf. A last line that is a whole entry counts, even with no newline after it.",
    "is refused": "Read the first line with parseHeader, and let its error through.",
    spoilt:
      "Go on past a bad line in the middle, and add its number to damaged. The header is line 1.",
    "a result with no call":
      "Give every entry that can be read. mend sees to any that are missing.",
    "NUL bytes": "One line can hold two entries. Keep all that entriesIn gives.",
    "is stored from no": "Pass each line through hideKey before you append it.",
    "an answer is still given":
      "If an entry that starts no work cannot be saved, send a notice and keep it in unsaved. Write it before the next entry.",
    "a full disk":
      'If an entry that starts work cannot be saved, throw "Cannot save the session: ", the cause, and CURE on a line of its own.',
  },
  mistakes: [
    {
      name: "starting a call that the file lacks",
      file: "src/sessions/session.ts",
      find: "if (startsWork(entry)) throw",
      replace: "if (false) throw",
      caughtBy: "no call starts without its mark",
    },
    {
      name: "forgetting an entry that could not be saved",
      file: "src/sessions/session.ts",
      find: "unsaved.push(entry);",
      replace: "",
      caughtBy: "is saved once there is room",
    },
    {
      name: "storing the key",
      file: "src/sessions/session.ts",
      find: "hideKey(JSON.stringify(next))",
      replace: "JSON.stringify(next)",
      caughtBy: "is stored from no prompt",
    },
    {
      name: "taking any bad line for a tear",
      file: "src/sessions/format.ts",
      find: "index === lines.length - 1",
      replace: "true",
      caughtBy: "lines spoilt",
    },
    {
      name: "keeping the torn line",
      file: "src/sessions/format.ts",
      find: 'bytes.lastIndexOf("\\n") + 1',
      replace: "bytes.length",
      caughtBy: "cut at any byte",
    },
  ],
};
