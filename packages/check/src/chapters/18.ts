import { isDeepStrictEqual } from "node:util";
import { parseJson } from "@byhand/core";
import type { Agent } from "../agent.ts";
import type { Chapter } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import type { Lab } from "../lab.ts";

export const SUBMIT = "submit_answer";

const MOST_TRIES = 5;
const WEIGHT = {
  type: "object",
  properties: { grams: { type: "integer" }, trend: { type: "string", enum: ["up", "down"] } },
  required: ["grams", "trend"],
};
const RIGHT = { grams: 412, trend: "up" };

export const chapter: Chapter = {
  contract: `
- \`--output-schema FILE\` names a JSON Schema for an object. The agent then offers \`${SUBMIT}\`, with that
  schema as its parameters, beside its other tools. It sends no \`response_format\`.
- A call that fits the schema ends the run. Its value, as JSON, is all that goes to standard output.
- A value that breaks \`type\`, \`enum\` or \`required\` goes back as the call's result, which names the field.
- A reply with no call is never the answer. The agent asks again.
- After at most ${MOST_TRIES} wrong answers in a row, of either kind, it fails, with nothing on standard output. Ours stop at three.`,
  checks: [
    {
      id: "18.value",
      behaviour: "The other tools still work, and the value alone is printed",
      mistake:
        "Offer submit_answer as one more tool. End the run when it has been called, and print none of the model's text.",
      anchor: "add-a-tool-for-the-answer",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": "He weighs 412 grams." });
        const agent = startWith(lab, WEIGHT);
        const { body, raw } = await agent.offering(SUBMIT);
        const tool = body.tools?.find((each) => each.function.name === SUBMIT);
        expectIn(JSON.stringify(tool), ["grams", "trend"], `the parameters of ${SUBMIT}`);
        expect(!/"response_format":\s*\{/.test(raw), "no response_format", "one");
        expectIn(await agent.call("read_file", { path: "notes.txt" }), "412 grams");
        await expectAccepted(agent, RIGHT);
      },
    },
    {
      id: "18.wrong",
      behaviour: "A wrong value goes back, with the name of its field",
      mistake:
        "A model can ignore a schema. Check the arguments against it, and say in the result which field is wrong.",
      anchor: "check-the-value-and-ask-again",
      async run(lab): Promise<void> {
        for (const [field, wrong] of [
          ["grams", { grams: "heavy", trend: "up" }],
          ["trend", { grams: 412, trend: "sideways" }],
          ["grams", { trend: "up" }],
        ] as const) {
          const agent = startWith(lab, WEIGHT);
          expectIn(await agent.call(SUBMIT, wrong), field);
          await expectAccepted(agent, RIGHT);
        }
      },
    },
    {
      id: "18.prose",
      behaviour: "A reply with no call is asked for again",
      mistake:
        "With a schema, a reply with no call does not end the loop. Add a message, and go on.",
      anchor: "check-the-value-and-ask-again",
      async run(lab): Promise<void> {
        const agent = startWith(lab, WEIGHT);
        (await agent.offering(SUBMIT)).reply({ text: "He weighs 412 grams." });
        await expectAccepted(agent, RIGHT);
      },
    },
    {
      id: "18.tries",
      behaviour: "After a few wrong answers it fails, and prints nothing",
      mistake: "Count wrong values and replies with no call, and stop at a small number of them.",
      anchor: "check-the-value-and-ask-again",
      async run(lab): Promise<void> {
        const calls = [{ name: SUBMIT, args: { grams: "heavy" } }];
        for (const reply of [{ calls }, { text: "He is heavy." }]) {
          const agent = startWith(lab, WEIGHT);
          await agent.offering(SUBMIT);
          const code = await agent.end((request) => request.reply(reply));
          const { length } = agent.requests;
          expect(length <= MOST_TRIES, `at most ${MOST_TRIES} requests`, `${length}`);
          expect(code !== 0, "an exit code other than 0", "0");
          expect(!agent.stdout.trim(), "nothing on standard output", quote(agent.stdout));
        }
      },
    },
  ],
};

export function startWith(lab: Lab, schema: object, ...flags: string[]): Agent {
  lab.write({ "schema.json": JSON.stringify(schema) });
  return lab.start(["--output-schema", "schema.json", ...flags]);
}

/** The model submits this value, with a few words. The agent must print the value, and end. */
export async function expectAccepted(agent: Agent, value: object): Promise<void> {
  const calls = [{ name: SUBMIT, args: value }];
  (await agent.offering(SUBMIT)).reply({ text: "Here it is.", calls });
  expect(!(await agent.requestOrEnd()), "no request after a right value", "another request");
  const isPrinted = isDeepStrictEqual(parseJson(agent.stdout), value);
  expect(isPrinted, `${JSON.stringify(value)} alone on standard output`, quote(agent.stdout));
  expect(agent.ending?.code === 0, "exit code 0", `${agent.ending?.code}`);
}
