import type { Agent } from "../agent.ts";
import type { Task } from "../check.ts";
import { expect } from "../failure.ts";
import { expectFits, LONG_JOB_FLAGS, PROGRESS } from "../long-job.ts";

const PLAN = ["Weigh the tortoise", "Order more clover", "Mend the heat lamp"];
const NEW_PLAN = ["Ring the vet", "Clean the water dish"];

/** About 600 tokens, which no masking of results can remove. */
const MUSING = "I am thinking about what to do next, at some length. ".repeat(45);

export const task: Task = {
  title: "A to-do list that survives compaction",
  statement: `
A summary can leave out what is still to be done. Give the model a list that your code keeps for it.

- \`set_todos {items}\` takes a list of strings, which replaces the to-do list. It needs no permission.
- For the rest of the run, each step's request has every item of the latest list, word for word,
  somewhere in its messages.
- That is still so in a long job under \`--context-size\` whose bulk is the model's own text, so that masking
  results is not enough. Every request must still fit.`,
  hints: [
    "The list starts out in the call that set it. Which way of making room removes that call?",
    "Do not ask the summary to keep the list. Keep it in a variable, as you keep the prompt out of the model's hands.",
    "The tool only checks its items, and stores them. Wherever you put a summary in the list of messages, add the items under it.",
  ],
  checks: [
    {
      id: "13.new-kept",
      behaviour: "The latest to-do list is in every request of a long job",
      mistake:
        "The call that set the list goes when you summarise. Keep the items in a variable, and put them back yourself.",
      async run(lab): Promise<void> {
        const agent = lab.start(LONG_JOB_FLAGS);
        await workOn(agent, PLAN);

        lab.mistake =
          "Each call replaces the list. Use the latest one at every compaction, and not a copy from the first.";
        await workOn(agent, NEW_PLAN);
        await agent.finish();
      },
    },
  ],
};

/** The model sets the list, and then says twice as much as fits. It ends on a step's request. */
async function workOn(agent: Agent, items: readonly string[]): Promise<void> {
  const set = { name: "set_todos", args: { items } };
  (await agent.offering("set_todos")).reply({ text: PROGRESS, calls: [set] });

  let misses = 0;
  for (let steps = 0; ; ) {
    const request = await agent.request();
    expectFits(request);
    if (request.tools.length === 0) {
      request.reply({ text: PROGRESS });
      continue;
    }
    // One request may be for a summary, though it offers tools. Two in a row are the job's.
    const missing = items.find((item) => !request.raw.includes(item));
    misses = missing ? misses + 1 : 0;
    expect(misses < 2, `"${missing}" among the messages`, "a list without it");
    if (++steps > 28 && !missing) return;
    request.reply({ text: MUSING, calls: [{ name: "list_files", args: { path: "." } }] });
  }
}
