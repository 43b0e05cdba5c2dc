import type { Scene } from "./scene.ts";

const prompt = "Write 'Vet on Friday' to todo.txt";

export const scenes: Scene[] = [
  { name: "20-before", stage: "19", prompt, model: "practice" },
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
