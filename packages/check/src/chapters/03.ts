import { ANSWER } from "../agent.ts";
import type { Chapter } from "../check.ts";
import { expect, expectIn } from "../failure.ts";
import { PROMPT } from "../lab.ts";
import { readCall } from "../model.ts";

const FILES = {
  "a.txt": "Apples are red.",
  "b.txt": "Bananas are long.",
  "c.txt": "Corn is tall.",
};

export const chapter: Chapter = {
  contract: `
- The agent loops: it runs a reply's calls and asks again, with the whole list, until a reply has none.
- It also offers \`list_files {path?}\`, which names the files of a folder.
- Each call of a reply gets one result, in order. An unknown tool, arguments that are not JSON and a
  missing file become results too.
- With \`--max-steps N\` it stops after N requests, and exits with a code other than 0. It may make
  one closing request that offers no tools.`,
  checks: [
    {
      id: "3.loop",
      behaviour: "It asks again until the model answers",
      mistake:
        "Put the request in a loop. Offer the tools each time, and keep every message in the list.",
      anchor: "an-agent-in-one-file",
      async run(lab): Promise<void> {
        lab.write(FILES);
        const agent = lab.start();
        for (const path of Object.keys(FILES)) await agent.call("read_file", { path });
        const { text } = await agent.request();
        expectIn(text, [PROMPT, ...Object.values(FILES)], "the messages");
        await agent.finish();
      },
    },
    {
      id: "3.list",
      behaviour: "list_files names a folder's files, with a path or without",
      mistake: "The path is optional. With none, list the top of the workspace.",
      anchor: "list-a-folder",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": "Notes.\n", "docs/guide.md": "A guide.\n" });
        const agent = lab.start();
        expectIn(await agent.call("list_files"), "notes.txt");
        expectIn(await agent.call("list_files", { path: "docs" }), "guide.md");
      },
    },
    {
      id: "3.calls",
      behaviour: "Each call of a reply gets one result, in order",
      mistake:
        "A reply can have many calls. Run them all, in order, and add one tool message for each before you ask again.",
      anchor: "the-loop",
      async run(lab): Promise<void> {
        lab.write(FILES);
        const agent = lab.start();
        const results = await agent.calls(Object.keys(FILES).map(readCall));
        for (const [index, text] of Object.values(FILES).entries()) {
          expectIn(results[index] ?? "", text, `the result of call_${index + 1}`);
        }
        const { messages } = await agent.request();
        const order = messages.flatMap(({ callId }) => callId || []).join(", ");
        expect(order === "call_1, call_2, call_3", "the results in the calls' order", order);
      },
    },
    {
      id: "3.errors",
      behaviour: "An unknown tool, bad JSON and a missing file become results",
      mistake:
        "Find the tool, parse its arguments and run it inside one try, and send the error's text as the result. A try catches a rejection only if you await inside it.",
      anchor: "running-a-call",
      async run(lab): Promise<void> {
        lab.write(FILES);
        const agent = lab.start();
        const unknown = { name: "make_tea", args: {} };
        const badJson = { name: "read_file", args: '{"path": a.txt' };
        for (const call of [unknown, badJson, readCall("a.txt"), readCall("missing.txt")]) {
          const [result] = await agent.calls([call]);
          expect(result, "a result that tells the model what happened", "an empty one");
        }
        await agent.finish();
      },
    },
    {
      id: "3.cap",
      behaviour: "A model that never stops gets --max-steps requests",
      mistake:
        "Count the requests, and make exactly as many as --max-steps says. There is no answer then, so exit with a code other than 0.",
      anchor: "the-cap",
      async run(lab): Promise<void> {
        const agent = lab.start(["--max-steps", "3"]);
        await agent.request();
        let isAnswered = false;
        const code = await agent.end((request) => {
          const step = agent.requests.length;
          const isClosing = step >= 3 && request.tools.length === 0;
          expect(step <= (isClosing ? 4 : 3), "3 requests", `request ${step}`);
          // A new file each time, since an agent of chapter 10 may stop at repeated calls.
          lab.write({ [`${step}.txt`]: `Page ${step}.\n` });
          request.reply(isClosing ? { text: ANSWER } : { calls: [readCall(`${step}.txt`)] });
          isAnswered = isClosing;
        });
        expect(agent.requests.length >= 3, "3 requests", `only ${agent.requests.length}`);
        expect(code !== 0 || isAnswered, "an exit code other than 0, with no answer", "0");
      },
    },
  ],
};
