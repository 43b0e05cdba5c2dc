import type { Scene } from "./scene.ts";

const prompt = "Read README.md, then the source file it names.";

export const scenes: Scene[] = [
  { name: "03-before", stage: "02", prompt, model: "practice" },
  {
    name: "03-program",
    command: ["packages/03-agent-loop/examples/loop.ts", prompt],
    model: "practice",
    folder: "work/sample",
  },
  {
    name: "03-follow",
    stage: "03",
    prompt,
    model: "local",
    pick: {
      of: 5,
      that: "read both files and then answered",
      shows: "Thunderbolt is a tortoise.*success: [^\\n]*Grams of leaves.*answered: ",
    },
  },
  { name: "03-project", stage: "03", prompt: "What is this project about?", model: "practice" },
  { name: "03-cap", stage: "03", prompt, flags: ["--max-steps", "2"], model: "practice" },
  { name: "03-recover", stage: "03", prompt: "Read note.txt", model: "practice" },
  {
    name: "03-check",
    step: "3.1",
    command: ["byhand", "check", "3", "work/my-agent", "--only", "3.list"],
  },
  {
    name: "03-mine",
    step: "3.3",
    command: ["work/my-agent/agent.ts", "What is this project about?"],
    model: "practice",
    folder: "work/sample",
  },
];
