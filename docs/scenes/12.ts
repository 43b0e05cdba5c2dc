import type { Scene } from "./scene.ts";

const stage11 = ["packages/11-streaming/src/main.ts", "--provider", "practice"];
const stage12 = ["packages/12-sessions/src/main.ts", "--provider", "practice"];
const crash = ["packages/12-sessions/examples/crash.ts", "--provider", "practice"];

const READ = "Read summary.txt";
const RECALL = "What did I say before?";
const read = [...stage12, READ];
const run = { stage: "12", model: "practice" } as const;

export const scenes: Scene[] = [
  { ...run, name: "12-before", stage: "11", prompt: RECALL, before: [[...stage11, READ]] },
  { ...run, name: "12-continue", prompt: RECALL, flags: ["--continue"], before: [read] },
  {
    name: "12-list",
    command: ["byhand", "sessions"],
    before: [read, [...stage12, "--continue", RECALL]],
  },
  {
    ...run,
    name: "12-crash",
    prompt: "Read fed.txt",
    flags: ["--continue"],
    before: [[...crash, "--allow-write", "Write 'clover' to fed.txt"]],
  },
  { name: "12-eval", command: ["byhand", "eval", "remember", "--stage", "12", "--trials", "1"] },
];
