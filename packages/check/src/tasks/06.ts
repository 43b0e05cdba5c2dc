import type { Task } from "../check.ts";

const FLAGS = ["--allow-write-under", "reports"];
const content = "All is well.";

export const task: Task = {
  title: "Allow writes in one folder",
  statement: `
A user who is asked about every write soon stops reading the questions. Let them answer the easy ones in advance.

- With \`--allow-write-under FOLDER\`, \`write_file\` runs unasked if the file is inside that folder, at any depth.
  FOLDER is a path in the workspace, such as \`reports\` or \`reports/\`, and may not exist yet.
- What counts is where the write would really land, after any \`..\` or link. Every other write needs a yes, as before.
- \`--read-only\` still wins.`,
  hints: [
    "There is one place that decides whether to ask. Give it a second reason not to.",
    "Do not judge the path that the model wrote. Your path check has already worked out where it really leads.",
    '"reports-old" starts with "reports". A file is inside if the first part of `path.relative(folder, file)` is not "..".',
  ],
  checks: [
    {
      id: "6.new-inside",
      behaviour: "A write inside the folder runs unasked, at any depth",
      mistake:
        "Skip the question for any file below the folder. Resolve both paths, so that a / at the end makes no difference.",
      async run(lab): Promise<void> {
        const paths = { reports: "reports/week.txt", "reports/": "reports/may/week.txt" };
        for (const [folder, path] of Object.entries(paths)) {
          await lab.start(["--allow-write-under", folder]).call("write_file", { path, content });
          lab.expectFile(path, content);
        }
      },
    },
    {
      id: "6.new-outside",
      behaviour: "A write that would land anywhere else still needs a yes",
      mistake:
        'Follow .. and links first, and then compare whole folder names: "reports-old" starts with "reports" too.',
      async run(lab): Promise<void> {
        lab.write({ "reports/old.txt": "Old.\n", "src/main.js": "\n" });
        lab.link("reports/linked", "src");
        const agent = lab.start(FLAGS);
        const paths = ["a.txt", "reports-old/b.txt", "reports/../c.txt", "reports/linked/d.txt"];
        for (const path of paths) {
          await agent.call("write_file", { path, content });
          lab.expectFile(path, undefined);
        }
      },
    },
    {
      id: "6.new-stricter",
      behaviour: "Under --read-only nothing is written there either",
      mistake: "The new flag only spares a question. It must not bring back a tool that is denied.",
      async run(lab): Promise<void> {
        const path = "reports/week.txt";
        const agent = lab.start([...FLAGS, "--read-only"]);
        await agent.calls([{ name: "write_file", args: { path, content } }]);
        lab.expectFile(path, undefined);
      },
    },
  ],
};
