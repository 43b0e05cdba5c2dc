import type { Scene } from "./scene.ts";

const examples = "packages/15-mcp/examples";
const prompt = "When is the vet appointment for Thunderbolt?";
const vet = ["--mcp-config", `${examples}/vet.json`, "--allow-tool", "vet__appointment"];
const mine = { model: "practice", folder: "work/sample" } as const;
const AGENT = ["work/my-agent/agent.ts", "--mcp-config", `../../${examples}/vet.json`];

export const scenes: Scene[] = [
  { name: "15-before", stage: "14", prompt, model: "practice" },
  {
    name: "15-vet",
    stage: "15",
    prompt,
    flags: vet,
    model: "local",
    pick: {
      of: 3,
      that: "asked the server, and gave its time",
      shows: "call: vet__appointment .*\\nsuccess: Tuesday.*answered: .*10:40",
    },
  },
  { name: "15-talk", command: [`${examples}/talk.ts`] },
  {
    name: "15-booked",
    stage: "15",
    prompt,
    flags: vet,
    model: "practice",
  },
  { ...mine, name: "15-mine-1", step: "15.1", command: [...AGENT, "Read summary.txt"] },
  { ...mine, name: "15-mine-2", step: "15.2", command: [...AGENT, prompt] },
  {
    name: "15-check-2",
    step: "15.2",
    command: ["byhand", "check", "15", "work/my-agent", "--only", "15.allow"],
  },
  {
    name: "15-official",
    stage: "15",
    prompt: "Use everything__get-sum to add 1200 and 15.",
    flags: ["--mcp-config", `${examples}/official.json`, "--allow-tool", "everything__get-sum"],
    model: "practice",
  },
];
