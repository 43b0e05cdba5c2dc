import type { Chapter } from "../check.ts";
import { ALLOW_NODE, heartbeat } from "../commands.ts";
import { expect, expectIn } from "../failure.ts";

const FIRST = { prompt: "My lamp is called Lumen." };
const NEXT = { prompt: "What is my lamp called?" };

export const chapter: Chapter = {
  contract: `
- With \`--continue\`, a new process goes on with the last conversation. Without it, a new one begins.
- That also works after the agent was killed in the middle of a call.
- Save it under \`HOME\` or in the workspace. Both are fresh for each check.`,
  checks: [
    {
      id: "12.continue",
      anchor: "save-and-resume",
      behaviour: "A new process goes on with the conversation under --continue, and only then",
      mistake:
        "Save each message as it joins the list, the answer too. With --continue, load them all before you add the prompt, and go on saving.",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": "Buy a spare bulb." });
        const first = lab.start([], FIRST);
        await first.call("read_file", { path: "notes.txt" });
        await first.finish("What a bright name.");

        const said = [FIRST.prompt, "Buy a spare bulb.", "What a bright name."];
        for (const prompt of [NEXT.prompt, "And what must I buy?"]) {
          const agent = lab.start(["--continue"], { prompt });
          const { text } = await agent.request();
          said.push(prompt);
          expectIn(text, said, "the messages");
          await agent.finish();
        }

        lab.mistake = "Load the saved messages only when --continue is given.";
        const agent = lab.start([], NEXT);
        await agent.request();
        agent.expectNeverSent(FIRST.prompt, "the earlier run's prompt");
      },
    },
    {
      id: "12.killed",
      anchor: "resume-after-a-crash",
      behaviour: "--continue works after a kill in the middle of a call",
      mistake:
        "Save as you go, and not at the end. When you load, give each call that has no result one that says it was interrupted.",
      async run(lab): Promise<void> {
        // If an agent runs the call again, it ends at once.
        const once = 'if (require("node:fs").existsSync("beats.txt")) process.exit();';
        lab.write({ "notes.txt": "Notes.\n", "slow.cjs": once + heartbeat("beats.txt") });
        const first = lab.start(ALLOW_NODE, FIRST);
        await first.call("read_file", { path: "notes.txt" });
        const calls = [{ name: "run_command", args: { command: "node slow.cjs" } }];
        (await first.request()).reply({ calls });
        expect(await first.until(() => lab.exists("beats.txt")), "the command to start", "nothing");
        await first.process.kill();

        const agent = lab.start([...ALLOW_NODE, "--continue"], NEXT);
        const { text } = await agent.request();
        expectIn(text, [FIRST.prompt, NEXT.prompt], "the messages");
        await agent.finish();
      },
    },
  ],
};
