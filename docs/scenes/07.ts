import { readFileSync } from "node:fs";
import type { Scene } from "./scene.ts";

const examples = "packages/07-evals/examples";

/** What the reader has typed beside their agent. */
const typed = {
  "../my-agent/eval.ts": readFileSync(
    new URL(`../../${examples}/eval.ts`, import.meta.url),
    "utf8",
  ),
  "../my-agent/guess.ts": 'console.log("Probably diet.md.");\n',
};
const mine = { step: "7", files: typed };
const command = ["work/my-agent/eval.ts", "work/my-agent/agent.ts"];

export const scenes: Scene[] = [
  {
    name: "07-before",
    stage: "06",
    prompt: "Summarise notes.txt into week.txt",
    flags: ["--read-only"],
    model: "practice",
  },
  {
    name: "07-eval",
    command: ["byhand", "eval", "search", "summarise", "sum", "--stage", "7", "--trials", "1"],
  },
  { name: "07-mine", ...mine, model: "practice", command },
  { name: "07-guess", ...mine, command: ["work/my-agent/eval.ts", "work/my-agent/guess.ts"] },
  { name: "07-busy", ...mine, model: "practice", serve: { fault: "rate-limit" }, command },
  {
    name: "07-beside",
    step: "7",
    command: [
      "byhand",
      "eval",
      "work/my-agent",
      "search",
      "copy",
      "edit",
      "--stage",
      "7",
      "--trials",
      "1",
    ],
  },
  { name: "07-intervals", command: [`${examples}/intervals.ts`] },
  ...["final", "description", "two-more", "fix-the-test"].map((name) => ({
    name: `07-real-${name}`,
    command: [`${examples}/published.ts`, name],
  })),
];
