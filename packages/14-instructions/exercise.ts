import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
First write readAgentsFiles. You are given read, which gives undefined for a file that is missing,
empty or refused. It must:

- take each folder's AGENTS.md, or else its CLAUDE.md, in the order of the folders;
- give each file an equal share of maxBytes, or all that the other file leaves if that is more;
- cut a file that is over its share with cutText, set its cut to true, and warn
  "PATH is too long: only the first ROOM of its SIZE bytes are sent."

Then write add, in findSkills. You are given readSkill. Whatever add throws is shown to the user as
the reason that a skill is left out. It must:

- pass over a skill that has the name and the very same text as an earlier one;
- throw "An earlier skill has the same name." for any other whose name is taken;
- throw "The list of skills would be over its limit of N bytes." if catalogOf would exceed maxBytes;
- and otherwise add the skill to skills.`,
  holes: [
    {
      file: "src/instructions/load.ts",
      at: "async function readAgentsFiles",
      write: "Read one file from each folder, and cut them to fit maxBytes between them.",
    },
    {
      file: "src/instructions/skills.ts",
      at: "async function add",
      write: "Read the folder's skill, and keep it if its name is free and the list has room.",
    },
  ],
  tests: ["test/agents-md.test.ts", "test/skills.test.ts"],
  only: ["choosing the files", "the limit", "finding skills"],
  hints: [
    'readAgentsFiles: `(await read(folder, "AGENTS.md", warn)) ?? (await read(folder, "CLAUDE.md", warn))`.',
    "readAgentsFiles: measure with `byteLength`, and not `length`. An é is one character, and two bytes.",
    "readAgentsFiles: the other file takes `total - size` bytes, so this one may have `maxBytes` less that, or its equal share if that is more.",
    "add: compare `file.text` to tell a copy from a rival. Measure `catalogOf([...skills, skill])` before you push.",
  ],
  advice: {
    "CLAUDE.md is used": "Try CLAUDE.md only when read gives undefined for AGENTS.md.",
    "comes before": "Keep the files in the order of the folders.",
    "choosing the files": "Call read for each folder, and keep each file that it gives.",
    "cut at 32 KiB": "Measure in bytes, warn of a cut, and set cut: true on the file.",
    "the limit":
      "A file may have an equal share of maxBytes, or all that the other leaves if that is more.",
    "one name": "The earlier skill wins. Throw for the later one.",
    "counts once": "If the text is the same too, it is a copy: return, and do not throw.",
    "over its limit": "Measure catalogOf with the new skill in it, before you add that skill.",
    "finding skills":
      "Read the folder with readSkill, let its errors through, and add it to skills.",
  },
  mistakes: [
    {
      name: "counting characters for bytes",
      file: "src/instructions/load.ts",
      find: "const size = byteLength(file.text);",
      replace: "const size = file.text.length;",
      caughtBy: "a file is cut at 32 KiB",
    },
    {
      name: "not telling the model of a cut",
      file: "src/instructions/load.ts",
      find: ", cut: true }",
      replace: " }",
      caughtBy: "both the user and the model are told",
    },
    {
      name: "letting one file push the other out",
      file: "src/instructions/load.ts",
      find: "Math.floor(maxBytes / files.length)",
      replace: "0",
      caughtBy: "cannot push it out",
    },
    {
      name: "listing two skills with one name",
      file: "src/instructions/skills.ts",
      find: "if (winner) throw",
      replace: "if (winner && false) throw",
      caughtBy: "the first wins",
    },
  ],
};
