import type { Task } from "../check.ts";
import { expect, expectIn } from "../failure.ts";
import { readCall } from "../model.ts";

const QUESTIONS = ["What do tortoises eat?", "Where do tortoises sleep?"];
const CALLS = [
  ...QUESTIONS.map((question) => ({ name: "ask_model", args: { question } })),
  { name: "write_file", args: { path: "plan.txt", content: "Buy clover." } },
  readCall("plan.txt"),
];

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
      behaviour: "Two ask_model calls run at once, a write runs alone, and results stay in order",
      mistake:
        "Start both calls before you await either, even if a write follows them. Add the results in the order of the calls, and not as each one finishes.",
      async run(lab): Promise<void> {
        const agent = lab.start(["--allow-write"]);
        const ids = (await agent.offering("ask_model")).reply({ calls: CALLS });
        // Neither question is answered until both have come, which they cannot do one at a time.
        await agent.until(() => agent.ending ?? agent.waiting[1]);
        const [first, second] = QUESTIONS.map((question) =>
          agent.waiting.find(({ text }) => text.includes(question)),
        );
        const got = `${agent.waiting.length} waiting for a reply`;
        expect(first && second && first !== second, "a request for each question at once", got);
        second.reply({ text: "Under the lamp." });
        // An agent that adds each result as it comes gets the time to do so. A right one just waits.
        await agent.until(() => agent.waiting.length > 1, 0.3);
        const isWrittenEarly = lab.exists("plan.txt");
        first.reply({ text: "Clover." });

        const next = await agent.request();
        expectIn(next.resultOf(ids[0]) ?? "", "Clover.", "the first call's result");
        expectIn(next.resultOf(ids[1]) ?? "", "Under the lamp.", "the second call's result");
        const order = next.messages.flatMap(({ callId }) => callId ?? []).join(", ");
        expect(order === ids.join(", "), `results in the order ${ids.join(", ")}`, order);

        lab.mistake =
          "Only read-only neighbours may run together. Finish all that has started before any other call, and finish that call before the next.";
        expect(!isWrittenEarly, "no plan.txt while earlier calls still wait", "the file");
        expectIn(next.resultOf(ids[3]) ?? "", "Buy clover.", "the read that follows the write");
        await agent.finish();
      },
    },
  ],
};
