import type { Agent } from "../agent.ts";
import type { Task } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import { MODEL } from "../lab.ts";

const SPARE = "spare-model";
const FLAGS = ["--fallback-model", SPARE];

export const task: Task = {
  title: "Fall back to another model",
  statement: `
Models have outages. Since the loop is yours, a run can change its model half-way and lose nothing.

- With \`--fallback-model NAME\`, when a request fails with a status of 500 or more, send the same messages and
  tools to the same server, with NAME as the model. Go on from its reply.
- The next step asks the usual model first again.
- A 400 or a 401 ends the run as a failure, and NAME is not asked. A bad key must be seen.`,
  hints: [
    "Put the `try` around one request, and not around the whole run. Then no tool runs twice.",
    "The SDK throws an `OpenAI.APIError`, whose `status` is the HTTP status. Throw any other error again.",
    "Build the request's body once. The second try is `{ ...body, model: fallback }`, which leaves the usual name as it is.",
  ],
  checks: [
    {
      id: "5.new-fallback",
      behaviour: "After a 503, the other model gets the same messages and tools, for one step",
      mistake:
        "Catch the error around the one request, and send its body again with only the model changed.",
      async run(lab): Promise<void> {
        lab.write({ "a.txt": "Apples are red." });
        const agent = lab.start(FLAGS);
        await agent.call("read_file", { path: "a.txt" });
        await takeDown(agent);
        expectIn((await agent.offering("read_file")).text, "Apples are red.", "the messages");

        lab.mistake = "An outage may be short. Change the model of that one request, and no other.";
        await agent.call("list_files");
        await expectModel(agent, MODEL);
        await agent.finish();
      },
    },
    {
      id: "5.new-refused",
      behaviour: "A 400 or a 401 is a failure, with no fallback",
      mistake: "Look at the error's status, and throw it again if that is below 500.",
      async run(lab): Promise<void> {
        for (const status of [400, 401]) {
          const agent = lab.start(FLAGS);
          await agent.request();
          const code = await agent.end((request) => {
            expect(request.body.model !== SPARE, `no request to ${SPARE}`, "one");
            request.refuse(status, "This request is refused.");
          });
          expect(code !== 0, "an exit code other than 0", "0");
        }
      },
    },
  ],
};

/** Refuses the usual model until the other is asked. An agent of chapter 10 tries again first. */
async function takeDown(agent: Agent): Promise<void> {
  await expectModel(agent, MODEL);
  while ((await agent.request()).body.model === MODEL) {
    (await agent.request()).refuse(503, "This model is down.", { "retry-after": "1" });
  }
  await expectModel(agent, SPARE);
}

async function expectModel(agent: Agent, name: string): Promise<void> {
  const { model } = (await agent.request()).body;
  expect(model === name, `the model "${name}"`, quote(model ?? undefined));
}
