import type { Scene } from "./scene.ts";

const prompt = "Write 'Vet on Friday' to todo.txt";
const agent = "work/my-agent/agent.ts";

export const scenes: Scene[] = [
  { name: "20-before", stage: "19", prompt, model: "practice" },
  { name: "20-pause", stage: "20", prompt, flags: ["--pause"], approves: true, model: "practice" },
  {
    name: "20-mine",
    step: "20.1",
    model: "practice",
    folder: "work/sample",
    command: [agent, "--pause", prompt],
  },
  {
    name: "20-check",
    step: "20.1",
    command: ["byhand", "check", "20", "work/my-agent", "--only", "20.once"],
  },
  {
    name: "20-real",
    stage: "20",
    prompt: "Read src/ration.js, then replace 'ration * 2' with 'ration / 2' in it.",
    flags: ["--pause"],
    approves: true,
    model: "local",
    pick: {
      of: 3,
      that: "paused at that edit, and made it after the yes",
      shows:
        'new_text":"[^\\n]*ration / 2[^\\n]*\\npaused: .*success: Edited src/ration.js.*answered: ',
    },
  },
];
