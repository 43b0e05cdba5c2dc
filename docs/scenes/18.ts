import type { Scene } from "./scene.ts";

const examples = "packages/18-structured-output/examples";
const prompt = "Read notes.txt. What does he weigh?";
const flags = ["--output-schema", `${examples}/weight.json`];

export const scenes: Scene[] = [
  { name: "18-before", stage: "17", prompt, model: "practice" },
  {
    name: "18-real",
    stage: "18",
    prompt,
    flags,
    model: "local",
    pick: {
      of: 5,
      that: "read the notes and gave the right value",
      shows: 'call: read_file.*answered: \\{"grams":1200,"day":"Monday"\\}',
    },
  },
  {
    name: "18-mine",
    step: "18.1",
    model: "practice",
    folder: "work/sample",
    command: ["work/my-agent/agent.ts", "--output-schema", `../../${examples}/weight.json`, prompt],
  },
  {
    name: "18-check",
    step: "18.1",
    command: ["byhand", "check", "18", "work/my-agent", "--only", "18.wrong"],
  },
  {
    name: "18-wrong",
    stage: "18",
    prompt: 'Call submit_answer with {"grams": "1.2 kg", "day": "Today"}',
    flags,
    model: "practice",
  },
  { name: "18-count", command: [`${examples}/count.ts`, "--published"] },
];
