import type { Agent } from "../agent.ts";
import type { Task } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import type { Lab } from "../lab.ts";

export const task: Task = {
  title: "Take a vote",
  anchor: "new-task-take-a-vote",
  statement: `
A test told the fix which try to keep. A question has no test, but a model's mistakes tend to differ, while its right answers agree. \`--votes N\` is a workflow that uses that.

- The prompt is answered N times, each time in a new conversation that knows nothing of the others.
- Those have only the tools that read, even under \`--allow-write\`. Otherwise one write would be made N times.
- Two answers are the same if they differ only in capitals, or in the space around them.
- If more than half are the same, that answer alone goes to standard output. If not, none does, and the exit code is not 0.`,
  hints: [
    "You have a conversation that starts afresh, only reads and prints nothing: chapter 16's subagent.",
    "Call the loop N times, each with a new agent, and keep the answers in a list. Your code does the counting, and the model never hears of it.",
    "Trim each answer. Then find the first for which more than N / 2 answers are equal in lower case.",
  ],
  checks: [
    {
      id: "19.new-majority",
      behaviour: "The majority's answer is printed, and no voter sees another's",
      mistake: "Give each vote a new list. Compare the answers trimmed, and in lower case.",
      async run(lab): Promise<void> {
        const agent = await poll(lab, ["Parsley", "Clover\n", "clover"]);
        agent.expectNeverSent("Parsley", "the first answer");
        const printed = agent.stdout.toLowerCase();
        expectIn(printed, "clover", "standard output");
        expect(!printed.includes("parsley"), "only the majority's answer", quote(agent.stdout));
        expect(agent.ending?.code === 0, "exit code 0", `${agent.ending?.code}`);
      },
    },
    {
      id: "19.new-split",
      behaviour: "With no majority, there is no answer",
      mistake: "Half is not a majority. Ask for more than N / 2.",
      async run(lab): Promise<void> {
        const { stdout, ending } = await poll(lab, ["Clover", "Clover", "Parsley", "Kale"]);
        expect(!stdout.trim(), "nothing on standard output", quote(stdout));
        expect(ending?.code !== 0, "an exit code that is not 0", "0");
      },
    },
    {
      id: "19.new-reads",
      behaviour: "A voter cannot write, even under --allow-write",
      mistake: "Give each voter only the tools that read.",
      async run(lab): Promise<void> {
        const agent = lab.start(["--votes", "1", "--allow-write"]);
        await agent.calls([{ name: "write_file", args: { path: "new.txt", content: "Hello." } }]);
        lab.expectFile("new.txt", undefined);
      },
    },
  ],
};

/** The model gives these answers, one to a request, until the agent has ended. */
async function poll(lab: Lab, answers: readonly string[]): Promise<Agent> {
  const agent = lab.start(["--votes", `${answers.length}`]);
  const left = [...answers];
  await agent.end((request) => request.reply({ text: left.shift() ?? "Nothing" }));
  return agent;
}
