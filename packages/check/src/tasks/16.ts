import type { Agent } from "../agent.ts";
import type { Task } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import { type Lab, PROMPT } from "../lab.ts";

const FLAGS = ["--plan", "--allow-write"];
const PLAN = "I will write a greeting to new.txt.";
const WRITE = { name: "write_file", args: { path: "new.txt", content: "Hello." } };

export const task: Task = {
  title: "Plan first",
  statement: `
A wrong plan is cheaper to turn down than ten wrong edits. With \`--plan\`, the agent says what it would do before it does any of it.

- The run starts with only the tools that read. No other is offered or run, even under \`--allow-write\`.
- The model's answer is the plan. Print it on standard output, and then read one line of standard input, even if that is a pipe.
- After \`yes\`, the same conversation goes on, with the plan in it and the usual tools. The usual permissions still apply.
- After any other line, or if the input has ended, the agent exits with no further request.`,
  hints: [
    "It is two runs of the loop that you have. A subagent has fewer tools and a new list. The planner has fewer tools and the same list.",
    "Add a sentence to the prompt that asks for a plan. That is only a request: the shorter list of tools is what stops a write.",
    "Your permission question takes a pipe for a no, so read this line yourself. After a yes, run the loop again, with all the tools and a prompt such as `Carry out the plan.`",
  ],
  checks: [
    {
      id: "16.new-reads",
      behaviour: "While it plans, nothing is written, even under --allow-write",
      mistake:
        "Give the first run only the tools that read, both to offer and to look calls up in.",
      async run(lab): Promise<void> {
        const agent = lab.start(FLAGS, { openInput: true });
        const { tools } = await agent.offering("read_file");
        expect(!tools.includes(WRITE.name), "no write_file among the tools", tools.join(", "));
        await agent.calls([WRITE]);
        lab.expectFile("new.txt", undefined);
      },
    },
    {
      id: "16.new-yes",
      behaviour: "After a yes, the same conversation goes on, and may write",
      mistake: "Keep the list of messages from the first run, and give the second all the tools.",
      async run(lab): Promise<void> {
        const agent = await answerPlan(lab, "yes\n");
        const { text } = await agent.request();
        expectIn(text, [PROMPT, PLAN], "the request after the yes");
        await agent.call(WRITE.name, WRITE.args);
        lab.expectFile("new.txt", WRITE.args.content);
        await agent.finish();
      },
    },
    {
      id: "16.new-no",
      behaviour: "After a no, or with nobody to ask, there is no further request",
      mistake: "Wait for the line, and go on only if it is a yes. The end of the input is a no.",
      async run(lab): Promise<void> {
        for (const input of ["no\n", ""]) {
          const request = await (await answerPlan(lab, input)).requestOrEnd();
          expect(!request, `no request after ${quote(input)} was typed`, "another request");
        }
      },
    },
  ],
};

/** The model gives its plan. Once that is printed, the user types `input`, and no more. */
async function answerPlan(lab: Lab, input: string): Promise<Agent> {
  const agent = lab.start(FLAGS, { openInput: true });
  (await agent.request()).reply({ text: PLAN });
  await agent.until(() => agent.stdout.includes(PLAN) || agent.ending);
  expectIn(agent.stdout, PLAN, "standard output");
  agent.process.type(input);
  agent.process.endInput();
  return agent;
}
