import type { Scene } from "./scene.ts";

const prompt = "What is my project Thunderbolt about?";

export const scenes: Scene[] = [
  {
    name: "01-program",
    command: ["packages/01-chat/examples/chat.ts", "My name is Ada.", "What is my name?"],
    model: "practice",
  },
  { name: "01-practice", stage: "01", prompt, model: "practice" },
  { name: "01-guess", stage: "01", prompt, model: "local" },
  { name: "01-check", step: "1", command: ["byhand", "check", "1", "work/my-agent"] },
];
