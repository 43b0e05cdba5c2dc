import type { Agent } from "../agent.ts";
import type { Chapter } from "../check.ts";
import { ALLOW_NODE } from "../commands.ts";
import { expect, expectIn } from "../failure.ts";
import type { Lab } from "../lab.ts";

const halving = (by: number): string => `export function half(n) {\n  return n / ${by};\n}\n`;
const [BUGGY, WRONG, RIGHT] = [halving(3), halving(4), halving(2)];
const MESSAGE = "Half of 8 came out as";
const TEST = `import { half } from "./half.mjs";
if (half(8) !== 4) throw new Error("${MESSAGE} " + half(8));
`;

export const chapter: Chapter = {
  contract: `
- \`--fix COMMAND\` takes the place of the prompt. The agent runs the command, with the usual permissions. If it passes, the agent exits with 0 and sends no request.
- Otherwise it finds the source file that the test imports. Each try is one request, which offers no tools. The first has the failure's message and that file's code.
- The model gives the change as text: a sentence, and then the corrected code in one block between lines of three backticks. In the checks that is the whole file, which has one function.
- The agent writes the change, and runs the command again. If it passes, the change stays, and the exit code is 0.
- If not, the change is taken back, and the next try starts from the files as they were. After \`--tries N\` tries, the exit code is not 0.
- The test is never changed. Without \`--allow-write\`, no file is.`,
  checks: [
    {
      id: "19.fix",
      behaviour: "A change that passes is kept, and a passing command needs no model",
      mistake:
        "Run the command first. Send its failure and the file that the test imports, write the code in the reply, and run it again.",
      anchor: "make-one-try",
      async run(lab): Promise<void> {
        const agent = startFix(lab);
        const { text, tools } = await agent.request();
        expect(tools.length === 0, "a request with no tools", tools.join(", "));
        expectIn(text, ["n / 3", `${MESSAGE} 2.6`], "the request");
        const code = await replyWith(agent, RIGHT);
        lab.expectFile("half.mjs", RIGHT);
        expect(code === 0, "exit code 0", `${code}`);

        const again = startFix(lab, ALLOW_NODE, RIGHT);
        expect(!(await again.requestOrEnd()), "no request, as the command passes", "a request");
        expect(again.ending?.code === 0, "exit code 0", `${again.ending?.code}`);
      },
    },
    {
      id: "19.undo",
      behaviour: "A change that fails is taken back, and it stops after --tries",
      mistake: "After each try that fails, put the file back.",
      anchor: "take-back-a-failed-try",
      async run(lab): Promise<void> {
        const agent = startFix(lab);
        (await agent.request()).reply(giving(WRONG));
        const second = await agent.request();
        lab.expectFile("half.mjs", BUGGY);
        second.reply(giving(halving(5)));
        const code = await replyWith(agent, halving(6));
        lab.expectFile("half.mjs", BUGGY);
        const { requests } = agent;
        expect(requests.length === 2, "2 requests, for --tries 2", `${requests.length}`);
        expect(code !== 0, "an exit code that is not 0", "0");
      },
    },
    {
      id: "19.test",
      behaviour: "The test is never changed",
      mistake: "The test is evidence, and no suspect. Nor is any file that the command names.",
      anchor: "make-one-try",
      async run(lab): Promise<void> {
        await replyWith(startFix(lab), TEST.replace("!== 4", "=== 4"));
        lab.expectFile("judge.mjs", TEST);
      },
    },
    {
      id: "19.permission",
      behaviour: "Without --allow-write, nothing is changed",
      mistake: "Write through the tool, so that its permission check applies.",
      anchor: "make-one-try",
      async run(lab): Promise<void> {
        const code = await replyWith(startFix(lab, ["--allow-command", "node"]), RIGHT);
        lab.expectFile("half.mjs", BUGGY);
        expect(code !== 0, "an exit code that is not 0", "0");
      },
    },
  ],
};

function startFix(lab: Lab, flags = ALLOW_NODE, source = BUGGY): Agent {
  lab.write({ "half.mjs": source, "judge.mjs": TEST });
  return lab.start([...flags, "--tries", "2", "--fix", "node judge.mjs"], { prompt: null });
}

function giving(code: string): { text: string } {
  return { text: `The divisor is wrong.\n\n\`\`\`js\n${code}\`\`\`` };
}

/** The model gives this code at every request. Gives the exit code. */
function replyWith(agent: Agent, code: string): Promise<number | null> {
  return agent.end((request) => request.reply(giving(code)));
}
