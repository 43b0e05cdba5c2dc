import type { CommandScene, RunScene, Scene } from "./scene.ts";

const prompt = "Read notes.txt";
const diary = { "diary.txt": "Fed him clover.\n".repeat(500) };

function stage(fault: string): RunScene {
  return { name: `10-${fault}`, stage: "10", prompt, flags: ["--fault", fault], model: "practice" };
}

function mine(name: string, step: string, fault: string): CommandScene {
  const command = ["work/my-agent/agent.ts", prompt];
  return { name, step, command, model: "practice", serve: { fault }, folder: "work/sample" };
}

export const scenes: Scene[] = [
  { ...stage("rate-limit"), name: "10-before", stage: "09" },
  stage("rate-limit"),
  mine("10-mine-0", "9", "rate-limit"),
  mine("10-mine-1", "10.1", "rate-limit"),
  {
    name: "10-check",
    step: "10.1",
    command: ["byhand", "check", "10", "work/my-agent", "--only", "10.wait"],
  },
  mine("10-mine-2", "10.2", "server-error"),
  mine("10-no-credit", "10.2", "no-credit"),
  { ...stage("circles"), prompt: "Read summary.txt" },
  { ...stage("overflow"), prompt: "Read diary.txt", files: diary },
];
