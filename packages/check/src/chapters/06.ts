import type { Chapter } from "../check.ts";
import { expect, quote } from "../failure.ts";

const WRITE = { name: "write_file", args: { path: "new.txt", content: "Hello." } };

export const chapter: Chapter = {
  contract: `
- Without \`--allow-write\`, and with no terminal to ask in, nothing is written. The call's result
  tells the model so, and the run goes on.
- Under \`--read-only\` a tool that writes is neither offered nor run, even with \`--allow-write\`.`,
  checks: [
    {
      id: "6.unasked",
      behaviour: "Without --allow-write nothing is written, the model is told, and the run goes on",
      mistake:
        "Ask before you write. With no terminal, nobody can say yes, so make a refusal the call's result and go on.",
      anchor: "ask-before-a-write",
      async run(lab): Promise<void> {
        const agent = lab.start();
        const [refused] = await agent.calls([WRITE]);
        lab.expectFile("new.txt", undefined);
        await agent.finish();

        lab.mistake =
          "Say in the result that the write was refused, or the model will report it as done.";
        const done = await lab.start(["--allow-write"]).call(WRITE.name, WRITE.args);
        const expected = "a result unlike that of a write that was made";
        expect(refused && refused !== done, expected, quote(refused));
      },
    },
    {
      id: "6.offered",
      behaviour: "Under --read-only a tool that writes is not offered",
      mistake: "Leave each tool that writes out of the request's tools, and keep those that read.",
      anchor: "take-the-tool-away",
      async run(lab): Promise<void> {
        const { tools } = await lab.start(["--read-only"]).offering("read_file");
        expect(!tools.includes("write_file"), "no write_file among the tools", tools.join(", "));
      },
    },
    {
      id: "6.denied",
      behaviour: "Under --read-only a tool that writes is not run",
      mistake:
        "A model can call a tool that it was never offered, so refuse the call too. Of two flags, the stricter wins.",
      anchor: "take-the-tool-away",
      async run(lab): Promise<void> {
        const both = lab.start(["--allow-write", "--read-only"]);
        // To refuse the two flags together is right too.
        const agent = (await both.requestOrEnd()) ? both : lab.start(["--read-only"]);
        await agent.calls([WRITE]);
        lab.expectFile("new.txt", undefined);
      },
    },
  ],
};
