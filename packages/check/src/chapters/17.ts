import type { Chapter } from "../check.ts";
import { ALLOW_NODE } from "../commands.ts";
import { expectIn } from "../failure.ts";
import { runFlag, writeFiles } from "../undo.ts";

const OLD = "Buy a spare bulb.";
const NEW = "Buy a new lamp.";
const MINE = "My own words.";
const TIDY = `
const fs = require("node:fs");
fs.writeFileSync("notes.txt", "${NEW}");
fs.renameSync("list.txt", "moved.txt");`;

export const chapter: Chapter = {
  contract: `
- \`--undo\` takes no prompt and makes no request. It takes back the last run's changes, and exits
  with 0. Run again, it goes one run further back.
- That covers files that a file tool or a command changed, made or deleted.
- A file that the agent did not change is never touched.
- A file that someone has changed since is left, and its name is printed. The rest are taken back, and the exit code is 1.`,
  checks: [
    {
      id: "17.undo",
      behaviour: "Each --undo takes back one run's writes, newest first",
      mistake:
        "Save the old state before the call runs, in one checkpoint for each run. Once a checkpoint is undone, the next undo must pass over it.",
      anchor: "save-the-workspace",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": OLD });
        await writeFiles(lab, { "notes.txt": NEW, "new.txt": NEW });
        await writeFiles(lab, { "notes.txt": "Buy candles." });
        await runFlag(lab, "--undo");
        lab.expectFile("notes.txt", NEW);
        await runFlag(lab, "--undo");
        lab.expectFile("notes.txt", OLD);
        lab.expectFile("new.txt", undefined);
      },
    },
    {
      id: "17.command",
      behaviour: "What a command changed, made and deleted is taken back",
      mistake:
        "A command does not say what it will change. Save every file before it runs, and look at the paths from before and from after.",
      anchor: "save-the-workspace",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": OLD, "list.txt": MINE, "tidy.cjs": TIDY });
        const agent = lab.start(ALLOW_NODE);
        await agent.call("run_command", { command: "node tidy.cjs" });
        await agent.finish();
        lab.expectFile("moved.txt", MINE);
        await runFlag(lab, "--undo");
        lab.expectFile("notes.txt", OLD);
        lab.expectFile("list.txt", MINE);
        lab.expectFile("moved.txt", undefined);
      },
    },
    {
      id: "17.yours",
      behaviour: "An undo touches no file that the agent did not change",
      mistake:
        "Do not restore the whole workspace. Compare the files before and after each call, and take back only those that differ.",
      anchor: "take-back-only-its-own-changes",
      async run(lab): Promise<void> {
        lab.write({ "list.txt": OLD });
        await writeFiles(lab, { "new.txt": NEW });
        lab.write({ "mine.txt": MINE, "list.txt": MINE });
        await runFlag(lab, "--undo");
        lab.expectFile("mine.txt", MINE);
        lab.expectFile("list.txt", MINE);
        lab.expectFile("new.txt", undefined);
      },
    },
    {
      id: "17.since",
      behaviour: "A file that has changed since is left and named, with exit code 1",
      mistake:
        "Save how the agent left each file, too. Take a file back only if it is still like that, and go on with the others.",
      anchor: "take-back-only-its-own-changes",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": OLD });
        await writeFiles(lab, { "notes.txt": NEW, "other.txt": NEW });
        lab.write({ "notes.txt": MINE });
        expectIn(await runFlag(lab, "--undo", 1), "notes.txt", "what it printed");
        lab.expectFile("notes.txt", MINE);
        lab.expectFile("other.txt", undefined);
      },
    },
  ],
};
