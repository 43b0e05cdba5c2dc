import type { Chapter } from "../check.ts";
import { ALLOW_NODE } from "../commands.ts";
import { expect, expectIn } from "../failure.ts";
import { PROMPT } from "../lab.ts";

export const chapter: Chapter = {
  contract: `
- A request that gets HTTP 429 or 500 is sent again, and no sooner than its \`Retry-After\` header says.
- One that gets a 401 is not sent again, and the agent fails.
- No tool runs a second time because a request failed.`,
  checks: [
    {
      id: "10.retry",
      anchor: "try-again",
      behaviour: "A request that gets a 500 is sent again",
      mistake:
        "Catch the error around the request, wait a moment, and send the same messages again.",
      async run(lab): Promise<void> {
        const agent = lab.start();
        (await agent.request()).refuse(500, "The server had an error.");
        expectIn((await agent.request()).text, PROMPT, "the messages");
        await agent.finish();
      },
    },
    {
      id: "10.wait",
      anchor: "choose-how-long-to-wait",
      behaviour: "A 429 is tried again after Retry-After",
      mistake:
        "Retry-After is in seconds. Wait that long, and use your own wait only when the server names none.",
      async run(lab): Promise<void> {
        const agent = lab.start();
        const first = await agent.request();
        const refusedAt = performance.now();
        first.refuse(429, "Too many requests.", { "Retry-After": "3" });
        const waited = (await agent.request()).arrivedAt - refusedAt;
        expect(waited > 2900, "a wait of 3 seconds", "the next request sooner");
        await agent.finish();
      },
    },
    {
      id: "10.refused",
      anchor: "choose-what-to-retry",
      behaviour: "A 401 is not tried again",
      mistake: "Waiting cannot cure a wrong key. Look at the status, and retry only 429 and 5xx.",
      async run(lab): Promise<void> {
        const agent = lab.start();
        (await agent.request()).refuse(401, "Incorrect API key provided.");
        expect(!(await agent.requestOrEnd()), "no second request", "one");
        expect(agent.ending?.code !== 0, "an exit code other than 0", "0");
      },
    },
    {
      id: "10.once",
      anchor: "retry-the-request-never-the-tool-call",
      behaviour: "No tool runs twice for a retry",
      mistake:
        "Retry the one request, and not the step or the run. The results that are in the list stay there.",
      async run(lab): Promise<void> {
        lab.write({ "pay.cjs": 'require("node:fs").appendFileSync("paid.txt", "Paid. ");' });
        const agent = lab.start(ALLOW_NODE);
        await agent.call("run_command", { command: "node pay.cjs" });
        (await agent.request()).refuse(500, "The server had an error.");
        const result = (await agent.request()).resultOf("call_1");
        expect(result !== undefined, "the call's result again", "a list without it");
        await agent.finish();
        lab.expectFile("paid.txt", "Paid. ");
      },
    },
  ],
};
