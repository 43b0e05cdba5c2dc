import type { Scene } from "./scene.ts";

const flags = ["--allow-write", "--allow-command", "node", "--fix", "node --test"];
const mine = {
  model: "practice",
  folder: "work/sample",
  command: ["work/my-agent/agent.ts", ...flags],
} satisfies Partial<Scene>;
const published = "packages/19-workflows/examples/published.ts";

export const scenes: Scene[] = [
  {
    model: "local",
    needs: "sandbox",
    name: "19-fix",
    stage: "19",
    flags,
    pick: { of: 10, that: "made the test pass", shows: "answered: The command passes now" },
  },
  { ...mine, name: "19-mine", step: "19.1" },
  { ...mine, name: "19-tries", step: "19.2" },
  { name: "19-held-out", command: [published, "held-out", "agent", "workflow"] },
  { name: "19-each", command: [published, "--each", "held-out", "agent", "workflow"] },
  { name: "19-typed", command: [published, "--each", "held-out", "typed", "workflow"] },
];
