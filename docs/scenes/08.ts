import type { Scene } from "./scene.ts";

const example = "packages/08-edit-file/examples/lost-line.ts";
const edit = { stage: "08", flags: ["--allow-write"], model: "practice" } satisfies Partial<Scene>;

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
  { name: "08-twice", ...edit, prompt: "Replace 'winter' with 'cold' in src/ration.js" },
  { name: "08-miss", ...edit, prompt: "Replace 'ration*2' with 'ration / 2' in src/ration.js" },
  { name: "08-eval", command: ["byhand", "eval", "edit", "--stage", "8", "--trials", "1"] },
];
