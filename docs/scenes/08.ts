import type { Scene } from "./scene.ts";

const example = "packages/08-edit-file/examples/lost-line.ts";
const edit = { stage: "08", flags: ["--allow-write"], model: "practice" } satisfies Partial<Scene>;
const mine = { model: "practice", folder: "work/sample" } as const;
const agent = ["work/my-agent/agent.ts", "--allow-write"];

const FIX = "Replace 'ration * 2' with 'ration / 2' in src/ration.js";

export const scenes: Scene[] = [
  { name: "08-before", command: [example, "07"] },
  { name: "08-lock", command: [example, "08"] },
  {
    name: "08-edit",
    ...edit,
    prompt: "Read src/ration.js, then replace 'ration * 2' with 'ration / 2' in it.",
    model: "local",
    pick: {
      of: 4,
      that: "made that edit",
      shows:
        'new_text":"[^\\n]*ration / 2[^\\n]*\\nsuccess: Edited src/ration.js at line 4.*answered: ',
    },
  },
  { name: "08-run", ...edit, prompt: `${FIX}, then write 'All is well.' to summary.txt` },
  { name: "08-miss", ...edit, prompt: "Replace 'ration*2' with 'ration / 2' in src/ration.js" },
  { name: "08-mine", step: "8.1", ...mine, command: [...agent, FIX] },
  {
    name: "08-check",
    step: "8.1",
    command: ["byhand", "check", "8", "work/my-agent", "--only", "8.unique"],
  },
  {
    name: "08-mine-lock",
    step: "8.3",
    ...mine,
    command: [...agent, "Write 'All is well.' to summary.txt"],
  },
];
