import type { CommandScene, Scene } from "./scene.ts";

const real = { prompt: "Say hello.", flags: ["--no-tools"], model: "server" as const };
const prompt = "Read summary.txt";

function broken(name: string, step: string): CommandScene {
  const command = ["work/my-agent/agent.ts", prompt];
  const serve = { fault: "broken-stream" };
  return { name, step, command, model: "practice", serve, folder: "work/sample" };
}

export const scenes: Scene[] = [
  { ...real, name: "11-before", stage: "10" },
  { ...real, name: "11-real", stage: "11" },
  { name: "11-read", stage: "11", prompt, model: "practice" },
  broken("11-mine-1", "11.1"),
  {
    name: "11-check",
    step: "11.1",
    command: ["byhand", "check", "11", "work/my-agent", "--only", "11.half"],
  },
  broken("11-mine-2", "11.2"),
];
