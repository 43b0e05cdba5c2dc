import type { Task } from "../check.ts";
import { runFlag, writeFiles } from "../undo.ts";

export const task: Task = {
  title: "Redo",
  anchor: "new-task-redo",
  statement: `
Sooner or later you will undo once too often. \`--redo\` takes back the last undo, with no prompt and no request.

- The files are again as the agent left them, and the exit code is 0. Run again, it takes back the undo before that.
- What was redone can be undone again.
- A file that someone has changed since the undo is left. The rest are redone, and the exit code is 1.`,
  hints: [
    "A checkpoint has each file as it was before and after. A redo is an undo with those two swapped.",
    "After two undos, the last one undone is the older run. So order the undone checkpoints by when they were undone.",
    "Give a checkpoint a new name each time: the time and `.undone` after an undo, and the time and `.json` after a redo.",
  ],
  checks: [
    {
      id: "17.new-redo",
      behaviour: "--redo makes the changes again, and they can be undone again",
      mistake: "Swap before and after, and then put the checkpoint back among those to undo.",
      async run(lab): Promise<void> {
        await writeFiles(lab, { "notes.txt": "One." });
        await runFlag(lab, "--undo");
        await runFlag(lab, "--redo");
        lab.expectFile("notes.txt", "One.");
        await runFlag(lab, "--undo");
        lab.expectFile("notes.txt", undefined);
      },
    },
    {
      id: "17.new-order",
      behaviour: "After two undos, the older run is redone first",
      mistake: "Redo the checkpoint that was undone last, and not the one that was made last.",
      async run(lab): Promise<void> {
        await writeFiles(lab, { "notes.txt": "One." });
        await writeFiles(lab, { "notes.txt": "Two." });
        for (const flag of ["--undo", "--undo", "--redo"]) await runFlag(lab, flag);
        lab.expectFile("notes.txt", "One.");
        await runFlag(lab, "--redo");
        lab.expectFile("notes.txt", "Two.");
      },
    },
    {
      id: "17.new-since",
      behaviour: "A file that has changed since the undo is left, with exit code 1",
      mistake: "Redo a file only if it is still as the undo left it.",
      async run(lab): Promise<void> {
        await writeFiles(lab, { "notes.txt": "One.", "other.txt": "Two." });
        await runFlag(lab, "--undo");
        lab.write({ "notes.txt": "My own words." });
        await runFlag(lab, "--redo", 1);
        lab.expectFile("notes.txt", "My own words.");
        lab.expectFile("other.txt", "Two.");
      },
    },
  ],
};
