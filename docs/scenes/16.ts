import type { Scene } from "./scene.ts";

const published = "packages/07-evals/examples/published.ts";
const question = "Which file mentions cuttlebone?";
const afterDiary = {
  prompt: "Read summary.txt",
  flags: ["--continue"],
  files: { "diary.txt": "Fed him clover.\n".repeat(900) },
};
const onPractice = (stage: string, prompt: string): string[][] => [
  [`packages/${stage}/src/main.ts`, "--provider", "practice", prompt],
];

export const scenes: Scene[] = [
  {
    ...afterDiary,
    name: "16-before",
    stage: "15",
    model: "practice",
    before: onPractice("15-mcp", "Read diary.txt"),
  },
  {
    ...afterDiary,
    name: "16-after",
    stage: "16",
    model: "practice",
    before: onPractice("16-subagents", "Explore this question: 'Read diary.txt'"),
  },
  {
    name: "16-mine",
    step: "16.2",
    model: "practice",
    folder: "work/sample",
    command: ["work/my-agent/agent.ts", `Explore this question: '${question}'`],
  },
  {
    name: "16-check-2",
    step: "16.2",
    command: ["byhand", "check", "16", "work/my-agent", "--only", "16.write"],
  },
  {
    name: "16-explore",
    stage: "16",
    prompt: `Explore this question: '${question}'`,
    model: "local",
    pick: {
      of: 3,
      that: "got the right file from a subagent",
      shows: "call: explore.*success: .*diet\\.md.*answered: .*diet\\.md",
    },
  },
  { name: "16-direct", stage: "16", prompt: question, model: "local" },
  { name: "16-compare", command: ["packages/16-subagents/examples/compare.ts"] },
  { name: "16-real-untuned", command: [published, "last-stage-untuned"] },
  { name: "16-real-tuned", command: [published, "last-stage"] },
  { name: "16-eval", command: ["byhand", "eval", "delegate", "--stage", "16", "--trials", "1"] },
];
