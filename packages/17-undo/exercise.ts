import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Write the two comparisons that keep an undo to the agent's own changes.

\`changesSince\` is given the snapshot from before a command. It takes another, and gives a \`Change\` for each path
that differs: one that was changed, made or deleted.

\`stepBack\` is given what is at a path now, and the agent's changes to that path, oldest first. It gives the state to put
there. It goes back through those changes, but never past one that someone else has made.`,
  holes: [
    {
      file: "src/undo/compare.ts",
      at: "export async function changesSince",
      write: "Take a second snapshot, and list the paths that differ.",
    },
    {
      file: "src/undo/take-back.ts",
      at: "function stepBack",
      write: "Go back through the changes, while the state is the one that each left.",
    },
  ],
  hints: [
    "changesSince: `await copies.saveAll()` gives a map from paths to states. A path that a map lacks is `NONE`, and `isSame` compares two states.",
    "changesSince: go through the paths of both maps. A deleted file is only in the first, and a new one only in the second.",
    "stepBack: start from `now`, and take the changes newest first. If the state is the same as a change's `after`, it becomes that change's `before`.",
    "changesSince: a command can change `.gitignore`. So pass over a path in a folder that was `unsaved`, and ask `copies.save(path)` about a saved file that seems to have gone.",
  ],
  run: {
    before: ["src/main.ts", "-w", "sample", "--allow-write", "Write 'hello' to hello.txt"],
    args: ["src/main.ts", "-w", "sample", "--undo"],
    shows: "Took back hello.txt",
  },
};
