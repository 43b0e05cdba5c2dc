import type { Scene } from "./scene.ts";

const prompt = "Summarise notes.txt into summary.txt";
const examples = "packages/06-permissions/examples";

export const scenes: Scene[] = [
  { name: "06-before", stage: "05", prompt, model: "practice" },
  {
    name: "06-program",
    step: "6.1",
    command: ["work/my-agent/agent.ts", prompt],
    model: "practice",
    folder: "work/sample",
  },
  {
    name: "06-nobody",
    stage: "06",
    prompt,
    model: "local",
    pick: {
      of: 4,
      that: "read the notes, were refused the write, and then answered",
      shows: "heat lamp.*call: write_file.*PERMISSION_DENIED.*answered: ",
    },
  },
  { name: "06-question", command: [`${examples}/show-question.ts`] },
  { name: "06-disguised", command: [`${examples}/show-question.ts`, "--disguised"] },
  { name: "06-planted", command: [`${examples}/planted.ts`] },
  {
    name: "06-check",
    step: "6.1",
    command: ["byhand", "check", "6", "work/my-agent", "--only", "6.offered"],
  },
];
