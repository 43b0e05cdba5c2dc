import type { Scene } from "./scene.ts";

const allow = ["--allow-write", "--allow-command", "node"];
const flags = [...allow, "--fix", "node --test"];
const real = { model: "local", needs: "sandbox" } as const;
const mine = {
  model: "practice",
  folder: "work/sample",
  command: ["work/my-agent/agent.ts", ...flags],
} satisfies Partial<Scene>;
const published = "packages/19-workflows/examples/published.ts";

export const scenes: Scene[] = [
  {
    ...real,
    name: "19-before",
    stage: "18",
    flags: allow,
    prompt: "node --test fails. Run it, fix the bug, and run it again.",
  },
  {
    ...real,
    name: "19-fix",
    stage: "19",
    flags,
    pick: { of: 10, that: "made the test pass", shows: "answered: The command passes now" },
  },
  { ...mine, name: "19-mine", step: "19.1" },
  { ...mine, name: "19-tries", step: "19.2" },
  { name: "19-held-out", command: [published, "held-out", "agent", "workflow"] },
  { name: "19-each", command: [published, "--each", "held-out", "agent", "workflow"] },
  { name: "19-typed", command: [published, "tuning", "typed", "workflow"] },
];
