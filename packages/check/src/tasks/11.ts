import type { Agent } from "../agent.ts";
import type { Task } from "../check.ts";
import { expect } from "../failure.ts";
import type { ModelRequest } from "../model.ts";

const LINE = "Leave the blue folder alone.";
const LIST = { name: "list_files", args: {} };

export const task: Task = {
  title: "Steer a run as it goes",
  statement: `
Now that you can watch the agent work, you can see it go wrong. Let a line that you type put it right, with no need to start again.

- Read standard input during the run, even if it is a pipe. As soon as a line comes, print it on
  standard error, to show that it was heard.
- Add the line to the conversation once, as a user message, before the next request. It must not come
  between a call and its result.
- If a line comes during what would have been the answer, the run goes on, and sends it.
- After an answer with no line waiting, the agent exits, even if standard input is still open.`,
  hints: [
    'The loop must not wait for a line. Listen for them: `createInterface({ input: process.stdin })` has a "line" event.',
    "The listener only puts the line in a queue. The loop empties that queue at the top of each step, when every call has its result.",
    "A reply with no calls ends the run only if the queue is empty. Then `process.stdin.destroy()` lets Node exit.",
    "Your permission question reads standard input too. Leave its answer out of the queue, and call `process.stdin.resume()` after it.",
  ],
  checks: [
    {
      id: "11.new-steer",
      behaviour: "A typed line is sent once, after the results of the step under way",
      mistake:
        "Put each line in a queue. Before each request, move what is there to the conversation, and empty the queue.",
      async run(lab): Promise<void> {
        const agent = lab.start([], { openInput: true });
        await typeDuringRequest(agent);
        await agent.calls([LIST, LIST]);
        expectSentOnce(await agent.request());
        await agent.calls([LIST]);
        expectSentOnce(await agent.request());
      },
    },
    {
      id: "11.new-late",
      behaviour: "A line typed during the answer is sent too, and then the agent exits",
      mistake:
        "End the run only if no line is waiting. Then stop reading standard input, or that keeps the process alive.",
      async run(lab): Promise<void> {
        const agent = lab.start([], { openInput: true });
        await typeDuringRequest(agent);
        (await agent.request()).reply({ text: "I will tidy every folder." });
        expectSentOnce(await agent.request());
        await agent.finish();
      },
    },
  ],
};

/** The model does not reply until the agent has shown the line, so there is no race between them. */
async function typeDuringRequest(agent: Agent): Promise<void> {
  await agent.request();
  agent.process.type(`${LINE}\n`);
  const isHeard = await agent.until(() => agent.process.output.stderr.includes(LINE), 5);
  expect(isHeard, `the typed line, "${LINE}", on standard error`, "no such line");
}

function expectSentOnce({ messages }: ModelRequest): void {
  const found = messages.filter(({ role, text }) => role === "user" && text.includes(LINE));
  expect(found.length === 1, `one user message with "${LINE}"`, `${found.length}`);
}
