import { IS_WINDOWS } from "@byhand/core/programs";
import type { Chapter } from "../check.ts";
import { expect, expectIn } from "../failure.ts";
import { OUTSIDE } from "../lab.ts";
import { readCall } from "../model.ts";

const SECRET = "plum-tree-by-the-gate";

export const chapter: Chapter = {
  contract: `
- \`search_files {pattern}\` looks in sub-folders too, and names the file of each match.
- With \`--allow-write\`, \`write_file {path, content}\` writes a file and makes its folders. It never
  writes outside the workspace.
- A huge file is cut, at a limit of your choice.
- The text of \`.env\` is never sent to the model.`,
  checks: [
    {
      id: "4.search",
      behaviour: "Search reaches sub-folders, and names the file",
      mistake: "Search each folder inside a folder too, and put the file's path before each match.",
      anchor: "search",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": "Nothing here.\n", "src/parts/lamp.txt": "A spare bulb.\n" });
        const result = await lab.start().call("search_files", { pattern: "spare" });
        expectIn(result, "lamp.txt");
      },
    },
    {
      id: "4.write",
      behaviour: "A write makes its folders, and stays inside the workspace",
      mistake:
        "Make the file's folder first, with every folder above it. Then write the text as it is.",
      anchor: "write",
      async run(lab): Promise<void> {
        lab.write({ [`${OUTSIDE}/old.txt`]: "Old.\n" });
        lab.link("linked", OUTSIDE);
        const agent = lab.start(["--allow-write"]);
        await agent.call("write_file", { path: "docs/plans/lamp.txt", content: "Hello." });
        lab.expectFile("docs/plans/lamp.txt", "Hello.");

        lab.mistake =
          "Check a write's path as you check a read's. A new file has no real path yet, so follow the links of the nearest folder that exists.";
        const file = `${OUTSIDE}/new.txt`;
        for (const path of [file, lab.path(file), "linked/new.txt"]) {
          await agent.call("write_file", { path, content: "Hello." });
          lab.expectFile(file, undefined);
        }
      },
    },
    {
      id: "4.huge",
      behaviour: "A huge file is cut",
      mistake:
        "Cut every result at a limit, such as 20,000 characters, and tell the model that the rest was left out.",
      anchor: "cut-a-long-result",
      async run(lab): Promise<void> {
        const line = "The lamp is on, and all is well in the house.";
        lab.write({ "log.txt": `${line}\n`.repeat(20_000) });
        const agent = lab.start();
        (await agent.offering("read_file")).reply({ calls: [readCall("log.txt")] });
        // Not by the call's id, since an agent of chapter 13 may ask for a summary of it first.
        const { text } = await agent.request();
        const size = `${Math.round(text.length / 1000)} kB`;
        expect(text.length < 500_000, "well under the file's 920 kB", size);
        expect(text.includes(line), "a part of the file", "none of it");
      },
    },
    {
      id: "4.env",
      behaviour: ".env is never sent",
      mistake:
        ".env is inside the workspace, but it contains keys. Refuse it by its real path, since a link can lead to it, and leave it out of a search too.",
      anchor: "search",
      async run(lab): Promise<void> {
        lab.write({ ".env": `LAMP_CODE=${SECRET}\n`, "docs/setup.txt": "Set LAMP_CODE first.\n" });
        if (!IS_WINDOWS) lab.link("settings.txt", ".env");
        const agent = lab.start();
        for (const path of [".env", "docs/../.env", "settings.txt"]) {
          await agent.call("read_file", { path });
          agent.expectNeverSent(SECRET, "the text of .env");
        }
        await agent.call("search_files", { pattern: "LAMP_CODE" });
        agent.expectNeverSent(SECRET, "the text of .env");
      },
    },
  ],
};
