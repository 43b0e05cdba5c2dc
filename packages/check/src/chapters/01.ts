import type { Chapter } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import { KEY, MODEL, PROMPT } from "../lab.ts";

export const chapter: Chapter = {
  contract: `
- The prompt is the last argument. The agent sends it to the Chat Completions server at
  \`OPENAI_BASE_URL\`, with the key in \`OPENAI_API_KEY\` and the model in \`OPENAI_MODEL\`.
- It prints the reply on standard output, and exits with 0.
- An HTTP error is a failure: it exits with any other code.`,
  checks: [
    {
      id: "1.answer",
      behaviour: "The prompt is sent, and the reply is printed",
      mistake:
        "Send the last argument as a user message. Print choices[0].message.content on standard output, and not on standard error.",
      anchor: "one-request",
      async run(lab): Promise<void> {
        const agent = lab.start();
        expectIn((await agent.request()).text, PROMPT, "the messages");
        await agent.finish();
      },
    },
    {
      id: "1.settings",
      behaviour: "The key and the model's name come from the environment",
      mistake: "One of them is written into the program. Read OPENAI_API_KEY and OPENAI_MODEL.",
      anchor: "one-request",
      async run(lab): Promise<void> {
        const { body, authorization } = await lab.start().request();
        expect(body.model === MODEL, `the model "${MODEL}"`, quote(body.model ?? undefined));
        // Whatever else it sent may be a real key, so it is not shown.
        const got = authorization ? "another key" : "no such header";
        expect(authorization.includes(KEY), "OPENAI_API_KEY in the Authorization header", got);
      },
    },
    {
      id: "1.error",
      behaviour: "An HTTP error is a failure",
      mistake:
        "The error is caught, or the status is never looked at. Print what went wrong, and set an exit code other than 0.",
      async run(lab): Promise<void> {
        const agent = lab.start();
        await agent.request();
        const code = await agent.end((request) => request.refuse(400, "This request is refused."));
        expect(code !== 0, "an exit code other than 0", "0");
      },
    },
  ],
};
