import type { Task } from "../check.ts";
import { expect, expectIn } from "../failure.ts";
import { type Lab, PROMPT } from "../lab.ts";

/** Four turns, of 20, 60, 20 and 40 characters. The third got no answer. */
const HISTORY = [
  { role: "user", content: "Hello, Jo." },
  { role: "assistant", content: "Hello, Al." },
  { role: "user", content: "Tell me where I should put the new lamp." },
  { role: "assistant", content: "Put it by the window" },
  { role: "user", content: "Are you still there?" },
  { role: "user", content: "What does Ada drink?" },
  { role: "assistant", content: "She drinks mint tea." },
];

export const task: Task = {
  title: "Forget the oldest turns",
  statement: `
Every request sends the whole list, so a long chat costs more with each turn, until the model refuses it.

- With \`--history FILE\`, read an earlier conversation from that file. It is a JSON list such as
  \`[{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "Hi"}]\`. Send its messages in
  order, with their roles, before the prompt.
- With \`--max-chars N\` as well, send as many of the newest turns as fit in N characters. Only the
  \`content\` of the file's messages counts, and the prompt is always sent.
- A turn is a user message and all that follows it, up to the next user message. Send it whole, or leave
  it out with every turn before it.`,
  hints: [
    "`parseArgs` from `node:util` parts the flags from the prompt. The file's messages go after the system message.",
    "Walk the file's list from its end, and add up the lengths. Stop when the sum is over N.",
    "A turn need not be two messages: a prompt may have had no answer. Go by the role.",
    'Each time that you pass a message whose role is "user" and the sum still fits, note its index. Send `history.slice(index)`, or nothing if there was none.',
  ],
  checks: [
    {
      id: "1.new-history",
      behaviour: "The file's messages are sent in order, before the prompt",
      mistake: "Add each message of the file to the list, with its own role. Add the prompt last.",
      run: (lab) => expectNewest(lab, [], HISTORY.length),
    },
    {
      id: "1.new-fit",
      behaviour: "As many of the newest turns as fit are sent",
      mistake:
        "Count from the end, and count only the file's messages. A sum of exactly N fits. If no turn fits, send none.",
      async run(lab): Promise<void> {
        await expectNewest(lab, ["--max-chars", "120"], 5);
        await expectNewest(lab, ["--max-chars", "10"], 0);
      },
    },
    {
      id: "1.new-whole",
      behaviour: "A turn is sent whole, or not at all",
      mistake:
        "An answer means little without its question. Cut the list only at a user message, since a turn is not always two messages.",
      run: (lab) => expectNewest(lab, ["--max-chars", "90"], 3),
    },
  ],
};

async function expectNewest(lab: Lab, flags: string[], count: number): Promise<void> {
  lab.write({ "history.json": JSON.stringify(HISTORY) });
  const agent = lab.start(["--history", "history.json", ...flags]);
  const { messages } = await agent.request();
  expectIn(messages.at(-1)?.text ?? "", PROMPT, "the last message");

  const sent = messages.flatMap(({ role, text }) =>
    HISTORY.filter((old) => old.role === role && text.includes(old.content)),
  );
  const [expected, got] = [HISTORY.slice(HISTORY.length - count), sent].map((list) =>
    JSON.stringify(list.map(({ content }) => content)),
  );
  expect(got === expected, `these of the file's messages: ${expected}`, `${got}`);
  await agent.finish();
}
