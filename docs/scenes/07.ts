import type { Scene } from "./scene.ts";

const examples = "packages/07-evals/examples";

export const scenes: Scene[] = [
  {
    name: "07-before",
    stage: "06",
    prompt: "Summarise notes.txt into week.txt",
    flags: ["--read-only"],
    model: "practice",
  },
  { name: "07-eval", command: ["byhand", "eval", "--stage", "7", "--trials", "1"] },
  { name: "07-intervals", command: [`${examples}/intervals.ts`] },
  ...["final", "description", "two-more", "edit", "fix-the-test"].map((name) => ({
    name: `07-real-${name}`,
    command: [`${examples}/published.ts`, name],
  })),
];
