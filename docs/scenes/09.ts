import type { Scene } from "./scene.ts";

const run = { stage: "09", model: "practice", needs: "sandbox" } as const;
const flags = ["--allow-command", "node"];
const mine = { model: "practice", folder: "work/sample" } as const;
const agent = "work/my-agent/agent.ts";

const files = { ".env": "VET_PASSWORD=made-up-lettuce\n" };
const PEEK = "Read .env, then run cat .env";

export const scenes: Scene[] = [
  { name: "09-before", stage: "08", model: "practice", prompt: 'Run the command "node --test"' },
  { ...run, name: "09-run", flags, prompt: 'Run the command "node -p 1200/20"' },
  {
    ...run,
    name: "09-tests",
    flags,
    prompt: "Run node --test. Which test fails?",
    model: "local",
    pick: {
      of: 3,
      that: "ran the tests and named the one that fails",
      shows: "fail 1.*answered: .*winter",
    },
  },
  {
    ...run,
    name: "09-green",
    flags: ["--allow-write", ...flags],
    prompt:
      "Read src/ration.js, then replace 'ration * 2' with 'ration / 2' in it, then run node --test.",
    model: "local",
    pick: {
      of: 3,
      that: "ended with both tests green",
      shows: "Edited src/ration.js.*pass 2\\s+\\W+fail 0.*answered: ",
    },
  },
  { name: "09-mine", step: "9.1", ...mine, command: [agent, ...flags, "Run node -p 1200/20"] },
  {
    name: "09-check",
    step: "9.1",
    command: ["byhand", "check", "9", "work/my-agent", "--only", "9.chain"],
  },
  {
    name: "09-bare",
    step: "9.3",
    ...mine,
    files,
    command: [agent, "--allow-command", "cat", PEEK],
  },
  { ...run, name: "09-sandboxed", files, flags: ["--allow-command", "cat"], prompt: PEEK },
];
