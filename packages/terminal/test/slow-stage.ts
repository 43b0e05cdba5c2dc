// A stage with no model. It takes --max-steps milliseconds to open, and some time to close.
import { setTimeout as sleep } from "node:timers/promises";
import { runStage } from "../src/index.ts";

await runStage(
  async ({ maxSteps: wait, resume, onEvent }, signal) => {
    const say = (message: string) => onEvent({ type: "notice", message });
    say(`Opening for ${wait} ms, resuming: ${resume}`);
    await sleep(wait, undefined, { signal });
    return {
      messages: [],
      ask: async () => ({ reason: "answered", answer: "Open." }),
      close: () => sleep(50).then(() => say("Closed.")),
    };
  },
  { stage: 12 },
);
