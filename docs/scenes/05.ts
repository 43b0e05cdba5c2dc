import type { Scene } from "./scene.ts";

const COMPARE = "packages/05-provider-runner/examples/compare.ts";
const RUN_TOOLS = "packages/05-provider-runner/examples/run-tools.ts";
const SEARCH = "Which file mentions cuttlebone?";
const MISSPELT = "Read note.txt";

function onPractice(name: string, prompt: string, ...flags: string[]): Scene {
  return { name: `05-${name}`, stage: "05", prompt, flags, model: "practice" };
}

export const scenes: Scene[] = [
  {
    name: "05-helper",
    command: [RUN_TOOLS, "Read summary.txt"],
    model: "practice",
    folder: "work/sample",
  },
  {
    name: "05-helper-fails",
    command: [RUN_TOOLS, MISSPELT],
    model: "practice",
    folder: "work/sample",
  },
  onPractice("openai", SEARCH, "--runner", "openai"),
  { name: "05-compare", command: [COMPARE, "--markdown"] },
  onPractice("responses", MISSPELT, "--wire", "responses"),
  onPractice("messages", MISSPELT, "--wire", "messages"),
  { name: "05-check", command: ["byhand", "check", "3", "--", "npx", "tsx", RUN_TOOLS] },
];
