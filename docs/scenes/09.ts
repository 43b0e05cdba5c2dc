import type { Scene } from "./scene.ts";

const example = "packages/09-run-command/examples/cat-env.ts";
const run = { stage: "09", model: "practice", needs: "sandbox" } as const;
const flags = ["--allow-command", "node"];

export const scenes: Scene[] = [
  { name: "09-before", stage: "08", model: "practice", prompt: 'Run the command "node --test"' },
  { name: "09-bare", command: [example], needs: "sandbox" },
  { name: "09-sandboxed", command: [example, "--sandbox"], needs: "sandbox" },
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
  { ...run, name: "09-chain", flags, prompt: 'Run the command "node -p 1 && ls"' },
  {
    ...run,
    name: "09-read-only",
    flags: ["--allow-command", "rm"],
    prompt: 'Run the command "rm notes.txt"',
  },
];
