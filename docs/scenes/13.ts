import { month } from "../../packages/13-compaction/examples/diary.ts";
import type { CommandScene, Scene } from "./scene.ts";

const examples = "packages/13-compaction/examples";

const weeks = [1, 2, 3, 4, 5, 6].map((number) => `week${number}.txt`);
const week = "He ate clover, and slept under the heat lamp.\n".repeat(30);

/** The reader's agent reads six files, and the server's window is too small for them. */
function mine(name: string, step: string, ...flags: string[]): CommandScene {
  return {
    name,
    step,
    command: ["work/my-agent/agent.ts", ...flags, `Read ${weeks.join(", then ")}`],
    files: Object.fromEntries(weeks.map((file) => [file, week])),
    model: "practice",
    serve: { contextSize: 2000 },
    folder: "work/sample",
  };
}

export const scenes: Scene[] = [
  { name: "13-before", command: [`${examples}/forty-writes.ts`, "12"] },
  { name: "13-forty", command: [`${examples}/forty-writes.ts`, "13"] },
  mine("13-mine-0", "12"),
  mine("13-mine-1", "13.1", "--context-size", "2000"),
  {
    name: "13-check",
    step: "13.1",
    command: ["byhand", "check", "13", "work/my-agent", "--only", "13.prompt"],
  },
  mine("13-mine-2", "13.2", "--context-size", "2000"),
  mine("13-mine-3", "13.3", "--context-size", "1400"),
  {
    name: "13-read",
    stage: "13",
    prompt: "Read april.txt, then may.txt, then june.txt. What is the snail called?",
    flags: ["--read-only", "--context-size", "2950"],
    files: {
      "april.txt": month(1),
      "may.txt": month(2),
      "june.txt": `${month(3)}A snail called Mungo has moved in.\n`,
    },
    model: "local",
  },
  { name: "13-tokens", command: [`${examples}/compare-tokens.ts`] },
  { name: "13-recall", command: [`${examples}/compare-recall.ts`, "--published"] },
];
