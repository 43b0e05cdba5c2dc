import type { Agent } from "../agent.ts";
import type { Chapter } from "../check.ts";
import { expect, expectIn } from "../failure.ts";
import { PROMPT } from "../lab.ts";
import { expectFits, LONG_JOB_FLAGS, PROGRESS, writePages } from "../long-job.ts";

const QUESTION = "What do the notes say to buy?";
const NOTES = "Buy a spare bulb from the shop by the bridge.";

export const chapter: Chapter = {
  contract: `
- \`explore {question}\` gives the question to a subagent: the same loop, on a list of its own, with the
  tools that read. Only its answer enters its parent's list, as the call's result.
- The subagent cannot write, even under \`--allow-write\`.
- \`--context-size\` applies to its requests too.`,
  checks: [
    {
      id: "16.answer",
      behaviour: "Only the subagent's answer enters its parent's list",
      mistake:
        "Run the loop on a new list, which starts with the question. Return the text of its last reply, and nothing else of that list.",
      anchor: "add-the-explore-tool",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": NOTES });
        const agent = lab.start();
        const id = await explore(agent);
        expectIn(await agent.call("read_file", { path: "notes.txt" }), NOTES);
        (await agent.request()).reply({ text: "They say: a bulb." });

        const parent = await agent.request();
        expectIn(parent.resultOf(id) ?? "", "They say: a bulb.", "the result of explore");
        expectIn(parent.text, PROMPT, "the parent's messages");
        expect(!parent.raw.includes(NOTES), "none of what the subagent read", "the file's text");
        await agent.finish();
      },
    },
    {
      id: "16.write",
      behaviour: "The subagent cannot write, even under --allow-write",
      mistake:
        "Give the subagent only the tools that read. Look its calls up in that list too, since a model can call a tool that it was not offered.",
      anchor: "let-it-only-read",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": NOTES });
        const agent = lab.start(["--allow-write"]);
        await explore(agent);
        await agent.call("read_file", { path: "notes.txt" });
        await agent.calls([
          { name: "edit_file", args: { path: "notes.txt", old_text: "bulb", new_text: "lamp" } },
          { name: "write_file", args: { path: "new.txt", content: "Hello." } },
        ]);
        lab.expectFile("notes.txt", NOTES);
        lab.expectFile("new.txt", undefined);
      },
    },
    {
      id: "16.fits",
      behaviour: "A subagent's long job never overflows either",
      mistake: "Make room in the list that the loop was given, and not only in the parent's.",
      anchor: "pass-the-agent-around",
      async run(lab): Promise<void> {
        const reads = writePages(lab, 30);
        const agent = lab.start(LONG_JOB_FLAGS);
        const id = await explore(agent);
        // It may have a low step cap of its own, so it reads three pages a step, and may stop early.
        for (;;) {
          const request = await agent.request();
          expectFits(request);
          if (request.resultOf(id) !== undefined) return agent.finish();
          const calls = request.tools.length > 0 ? reads.splice(0, 3) : [];
          request.reply({ text: PROGRESS, calls });
        }
      },
    },
  ],
};

/** The parent calls explore, so the next request is the subagent's. Gives the call's id. */
async function explore(agent: Agent): Promise<string | undefined> {
  const calls = [{ name: "explore", args: { question: QUESTION } }];
  const [id] = (await agent.offering("explore")).reply({ calls });
  const first = await agent.request();
  expect(first.resultOf(id) === undefined, "a subagent's request", "the parent's next one");
  expectIn(first.text, QUESTION, "the subagent's messages");
  return id;
}
