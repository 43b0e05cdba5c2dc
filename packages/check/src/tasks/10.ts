import type { Agent } from "../agent.ts";
import type { Task } from "../check.ts";
import { expect, expectIn } from "../failure.ts";
import type { Call, ModelRequest } from "../model.ts";

const FIRST = "What do tortoises eat?";
const SECOND = "Where do tortoises sleep?";
const QUESTIONS = [FIRST, SECOND].map((question) => ({ name: "ask_model", args: { question } }));

export const task: Task = {
  title: "Run read-only calls at once",
  statement: `
A reply that makes three slow calls waits for them one by one. Calls that change nothing can wait together.

- Add a slow tool to see it with. \`ask_model {question}\` sends the question to the model in a request of
  its own, and returns the reply's text. It counts as read-only, and needs no permission.
- Read-only calls that are next to each other in a reply run at once. Their results go back in the
  order of the calls, whichever finishes first.
- Any other call, such as \`write_file\`, starts only when all the calls before it have finished. The
  calls after it wait for it.`,
  hints: [
    "Write ask_model first. It has a list of one message, and must not touch the conversation's list.",
    "Calling an async function starts its work. You can keep the promise, and await it later.",
    "Keep a list of promises, one for each call. Add the results to the conversation from that list, in its order.",
    "For a call whose tool is not read-only, await Promise.all of that list twice: before you start the call, and after.",
  ],
  checks: [
    {
      id: "10.new-together",
      behaviour: "Two ask_model calls run at once, and their results stay in order",
      mistake:
        "Start both calls before you await either. Add the results in the order of the calls, and not as each one finishes.",
      async run(lab): Promise<void> {
        const agent = lab.start();
        const { ids, first, second } = await askBoth(agent, []);
        second.reply({ text: "Under the lamp." });
        // An agent that adds each result as it comes gets the time to do so. A right one just waits.
        await agent.until(() => agent.waiting.length > 1, 0.3);
        first.reply({ text: "Clover." });

        const next = await agent.request();
        expectIn(next.resultOf(ids[0]) ?? "", "Clover.", "the first call's result");
        expectIn(next.resultOf(ids[1]) ?? "", "Under the lamp.", "the second call's result");
        const order = next.messages.flatMap(({ callId }) => callId ?? []).join(", ");
        expect(order === ids.join(", "), `results in the order ${ids.join(", ")}`, order);
        await agent.finish();
      },
    },
    {
      id: "10.new-write",
      behaviour: "A write waits for the calls before it, and a later read waits for the write",
      mistake:
        "Only read-only neighbours may run together. Finish all that has started before any other call, and finish that call before the next.",
      async run(lab): Promise<void> {
        const agent = lab.start(["--allow-write"]);
        const { ids, first, second } = await askBoth(agent, [
          { name: "write_file", args: { path: "plan.txt", content: "Buy clover." } },
          { name: "read_file", args: { path: "plan.txt" } },
        ]);
        expect(!lab.exists("plan.txt"), "no plan.txt while earlier calls still wait", "the file");
        for (const request of [second, first]) request.reply({ text: "I do not know." });

        const read = (await agent.request()).resultOf(ids[3]) ?? "";
        expectIn(read, "Buy clover.", "the result of the read that follows the write");
        await agent.finish();
      },
    },
  ],
};

interface Asked {
  readonly ids: readonly string[];
  readonly first: ModelRequest;
  readonly second: ModelRequest;
}

/** Neither question is answered until both have come, which they cannot do one at a time. */
async function askBoth(agent: Agent, later: readonly Call[]): Promise<Asked> {
  const ids = (await agent.offering("ask_model")).reply({ calls: [...QUESTIONS, ...later] });
  await agent.until(() => agent.ending ?? agent.waiting[1]);
  const [first, second] = [FIRST, SECOND].map((question) =>
    agent.waiting.find(({ text }) => text.includes(question)),
  );
  const got = `${agent.waiting.length} waiting for a reply`;
  expect(first && second && first !== second, "a request for each question, both at once", got);
  return { ids, first, second };
}
