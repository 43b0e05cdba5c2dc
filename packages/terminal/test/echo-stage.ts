// A stage with no model. It answers with the length and the end of its prompt, as JSON.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { runStage } from "../src/index.ts";

await runStage(
  ({ approve, onEvent }) => ({
    messages: [],
    commands: { "/compact": async () => onEvent({ type: "notice", message: "Compacted" }) },
    async ask(prompt, signal) {
      if (prompt === "hang" && signal) await once(signal, "abort");
      if (prompt === "wait") await once(process.stdin, "data");
      signal?.throwIfAborted();
      if (prompt === "crash") throw new TypeError("x is not a function");
      if (prompt === "ask") {
        const { choice } = await approve({ tool: "save", needs: ["write"], input: {} });
        signal?.throwIfAborted();
        return { reason: "answered", answer: `Got ${choice}.` };
      }
      if (prompt === "give up") {
        for (const message of ["One", "Two", "Three"]) {
          onEvent({ type: "notice", message });
          await sleep(20);
        }
        return { reason: "max_steps", answer: "" };
      }
      return {
        reason: "answered",
        answer: `Got ${prompt.length}: ${JSON.stringify(prompt.slice(-60))}`,
      };
    },
  }),
  { stage: 6 },
);
