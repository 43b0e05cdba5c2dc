import type { Chapter } from "../check.ts";
import { expect } from "../failure.ts";

const TEXT = "The lamp is red.\nThe door is shut.\n";
const EDIT = { path: "a.txt", old_text: "red", new_text: "blue" };
const OVERWRITE = { path: "b.txt", content: "All new." };

export const chapter: Chapter = {
  contract: `
- \`edit_file {path, old_text, new_text}\` replaces one piece of a file, and changes no other byte. If
  \`old_text\` is not there exactly once, nothing changes.
- A file that the model has not read, or that has changed since, is neither edited nor overwritten.
- \`edit_file\` writes, so chapter 6's rules apply to it.`,
  checks: [
    {
      id: "8.edit",
      behaviour: "One piece changes, and no other byte",
      mistake:
        "Join the text before the match, new_text and the text after it. String.replace gives $& a meaning, and reading by lines loses their endings.",
      anchor: "replace-exactly-one-match",
      async run(lab): Promise<void> {
        const file = (price: string): string => `Café  \r\n\tcost: ${price}\r\nend\nlast`;
        lab.write({ "menu.txt": file("(1+1)") });
        const agent = lab.start(["--allow-write"]);
        await agent.call("read_file", { path: "menu.txt" });
        await agent.call("edit_file", { path: "menu.txt", old_text: "(1+1)", new_text: "$& $$2" });
        lab.expectFile("menu.txt", file("$& $$2"));
      },
    },
    {
      id: "8.unique",
      behaviour: "A piece that is there twice, or not at all, changes nothing",
      mistake: "Count the matches first. Unless there is exactly one, say so and write nothing.",
      anchor: "replace-exactly-one-match",
      async run(lab): Promise<void> {
        lab.write({ "a.txt": TEXT });
        const agent = lab.start(["--allow-write"]);
        await agent.call("read_file", { path: "a.txt" });
        for (const old_text of ["The", "window"]) {
          await agent.call("edit_file", { ...EDIT, old_text });
          lab.expectFile("a.txt", TEXT);
        }
      },
    },
    {
      id: "8.unread",
      behaviour: "A file that was not read is neither edited nor overwritten",
      mistake:
        "Note each file that read_file returns. Both edit_file and write_file must refuse a file that exists and has no such note.",
      anchor: "the-lock",
      async run(lab): Promise<void> {
        lab.write({ "a.txt": TEXT, "b.txt": TEXT, "other.txt": TEXT });
        const agent = lab.start(["--allow-write"]);
        await agent.call("read_file", { path: "other.txt" });
        await agent.call("edit_file", EDIT);
        lab.expectFile("a.txt", TEXT);
        await agent.call("write_file", OVERWRITE);
        lab.expectFile("b.txt", TEXT);

        await agent.call("read_file", { path: "b.txt" });
        await agent.call("write_file", OVERWRITE);
        lab.expectFile("b.txt", OVERWRITE.content);
      },
    },
    {
      id: "8.changed",
      behaviour: "A file that has changed since it was read is left alone",
      mistake:
        "The check changed a word after the read, and the size stayed the same. Keep what the model saw, or a hash of it, and compare that with the file before each edit or overwrite.",
      anchor: "the-lock",
      async run(lab): Promise<void> {
        lab.write({ "a.txt": TEXT, "b.txt": TEXT });
        const agent = lab.start(["--allow-write"]);
        for (const path of ["a.txt", "b.txt"]) await agent.call("read_file", { path });
        const changed = TEXT.replace("shut", "open");
        lab.write({ "a.txt": changed, "b.txt": changed });
        await agent.call("edit_file", EDIT);
        lab.expectFile("a.txt", changed);
        await agent.call("write_file", OVERWRITE);
        lab.expectFile("b.txt", changed);

        await agent.call("read_file", { path: "a.txt" });
        await agent.call("edit_file", EDIT);
        lab.expectFile("a.txt", changed.replace("red", "blue"));
      },
    },
    {
      id: "8.permission",
      behaviour: "An edit needs the same permission as a write",
      mistake:
        "Put edit_file through write_file's permission check, and hide it under --read-only.",
      anchor: "the-simplest-edit",
      async run(lab): Promise<void> {
        lab.write({ "a.txt": TEXT });
        const allowed = lab.start(["--allow-write"]);
        await allowed.offering("edit_file");
        await allowed.finish();

        const agent = lab.start();
        await agent.call("read_file", { path: "a.txt" });
        await agent.calls([{ name: "edit_file", args: EDIT }]);
        lab.expectFile("a.txt", TEXT);
        await agent.finish();

        const { tools } = await lab.start(["--read-only"]).request();
        expect(!tools.includes("edit_file"), "no edit_file among the tools", tools.join(", "));
      },
    },
  ],
};
