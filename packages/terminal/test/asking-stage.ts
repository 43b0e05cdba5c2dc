// A stage with no model. A prompt such as "a.txt 3" asks to create that file with that many lines.
import { runStage } from "../src/index.ts";

await runStage(
  ({ workspace, approve }) => ({
    messages: [],
    async ask(prompt, signal) {
      const [path = "", count = "1"] = prompt.split(" ");
      const content = Array.from({ length: Number(count) }, (_, at) => `line ${at + 1}\n`).join("");
      const change = await workspace.preview(path, content);
      const answer = await approve({ tool: "save", needs: ["write"], input: {}, change });
      signal?.throwIfAborted();
      return { reason: "answered", answer: `Got ${answer.choice}. ${answer.reason ?? ""}` };
    },
  }),
  { stage: 6 },
);
