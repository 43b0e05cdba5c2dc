import { readFileSync } from "node:fs";
import type { Scene } from "./scene.ts";

const PROJECT = new URL("../../packages/14-instructions/examples/project/", import.meta.url);
const take = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, PROJECT), "utf8")]));

const SKILL = ".agents/skills/weighing/SKILL.md";
const files = take("AGENTS.md", SKILL, ".agents/skills/weighing/limits.md");
const prompt = "How do I weigh the tortoise?";
const practice = { stage: "14", model: "practice", files } as const;
const real = { stage: "14", model: "local", files } as const;

export const scenes: Scene[] = [
  { ...practice, name: "14-before", stage: "13", prompt },
  {
    ...real,
    name: "14-skill",
    prompt,
    pick: {
      of: 3,
      that: "loaded the skill and used it",
      shows: "call: load_skill.*answered: .*mug",
    },
  },
  { ...practice, name: "14-load", prompt },
  {
    name: "14-mine",
    step: "14.1",
    model: "practice",
    folder: "work/sample",
    files,
    command: ["work/my-agent/agent.ts", "Read summary.txt"],
  },
  {
    name: "14-check-1",
    step: "14.1",
    command: ["byhand", "check", "14", "work/my-agent", "--only", "14.catalog"],
  },
  {
    ...practice,
    name: "14-broken",
    prompt: "Read summary.txt",
    files: { ...files, ".agents/skills/bathing/SKILL.md": "Use warm water.\n" },
  },
  { name: "14-real-rules", command: ["packages/07-evals/examples/published.ts", "rules"] },
];
