import type { Scene } from "./scene.ts";

const stage11 = ["packages/11-streaming/src/main.ts", "--provider", "practice"];
const stage12 = ["packages/12-sessions/src/main.ts", "--provider", "practice"];
const crash = ["packages/12-sessions/examples/crash.ts", "--provider", "practice"];
const mine = "work/my-agent/agent.ts";

const TELL = "My name is Ada.";
const ASK = "What is my name?";
const run = { stage: "12", model: "practice" } as const;

export const scenes: Scene[] = [
  { ...run, name: "12-before", stage: "11", prompt: ASK, before: [[...stage11, TELL]] },
  { ...run, name: "12-continue", prompt: ASK, flags: ["--continue"], before: [[...stage12, TELL]] },
  {
    name: "12-mine",
    step: "12.1",
    model: "practice",
    folder: "work/sample",
    before: [[mine, TELL]],
    command: [mine, "--continue", ASK],
  },
  {
    name: "12-check",
    step: "12.1",
    command: ["byhand", "check", "12", "work/my-agent", "--only", "12.killed"],
  },
  {
    ...run,
    name: "12-crash",
    prompt: "Read fed.txt",
    flags: ["--continue"],
    before: [[...crash, "--allow-write", "Write 'clover' to fed.txt"]],
  },
];
