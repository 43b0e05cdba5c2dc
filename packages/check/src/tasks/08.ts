import type { Task } from "../check.ts";
import { expectIn } from "../failure.ts";

const FLAGS = ["--allow-write", "--after-edit", "node format.cjs"];

/** Puts the file that it is given into capitals. */
const FORMATTER = {
  "format.cjs": `
const fs = require("node:fs");
const file = process.argv[2];
fs.writeFileSync(file, fs.readFileSync(file, "utf8").toUpperCase());`,
};

export const task: Task = {
  title: "Format a file after each edit",
  statement: `
You could ask the model to keep your code formatted, and it would sometimes forget. A **hook** is a command
that your program runs at a fixed point, every time.

- With \`--after-edit COMMAND\`, run that command in the workspace after each \`edit_file\` or \`write_file\` that
  worked, and after no other call. COMMAND is words with spaces between them, such as \`node format.js\`.
- Add the file's path as one last argument. The model chose that name, so no shell may act on it.
- If the command fails, the edit stays, and the call's result includes what it printed, on either stream.
- The command's changes count as the agent's own: the model can edit the file again without reading it.`,
  hints: [
    "Both tools write in the same place. Run the hook there, after the write.",
    "`spawnSync(program, [...args, file])` from `node:child_process` starts a program with no shell, and waits. An absolute path cannot be taken for a flag.",
    "The formatter changes the file, so the hash that you noted is out of date. Take it from the disk, after the hook.",
    'With `encoding: "utf8"`, `spawnSync` gives `status`, `stdout` and `stderr`. Unless `status` is 0, add the other two to the result.',
  ],
  checks: [
    {
      id: "8.new-hook",
      behaviour: "The hook runs after each edit or write that worked, and the next edit works too",
      mistake:
        "Run it once the file is written, for both tools. Pass the path as an argument of its own, with no shell, which would split this name.",
      async run(lab): Promise<void> {
        lab.write({ ...FORMATTER, "a.txt": "a red lamp" });
        const agent = lab.start(FLAGS);
        await agent.call("read_file", { path: "a.txt" });
        await agent.call("edit_file", { path: "a.txt", old_text: "green", new_text: "blue" });
        lab.expectFile("a.txt", "a red lamp");
        await agent.call("edit_file", { path: "a.txt", old_text: "red", new_text: "blue" });
        lab.expectFile("a.txt", "A BLUE LAMP");

        const path = "Tom's $5 list.txt";
        await agent.call("write_file", { path, content: "1 clover" });
        lab.expectFile(path, "1 CLOVER");

        lab.mistake =
          "The lock takes the hook for somebody else. Note the file's hash after the hook.";
        await agent.call("edit_file", { path, old_text: "1", new_text: "more" });
        lab.expectFile(path, "MORE CLOVER");
      },
    },
    {
      id: "8.new-failure",
      behaviour: "The model is told what a failed hook printed",
      mistake:
        "A formatter fails when an edit breaks the syntax, and the model can mend that. Add both of its streams to the result.",
      async run(lab): Promise<void> {
        const script = 'console.log("Checked one file"); console.error("A bracket is missing");';
        lab.write({ "format.cjs": `${script} process.exitCode = 2;` });
        const result = await lab.start(FLAGS).call("write_file", { path: "a.js", content: "f(" });
        expectIn(result, ["Checked one file", "A bracket is missing"]);
        lab.expectFile("a.js", "f(");
      },
    },
  ],
};
