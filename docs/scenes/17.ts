import type { Scene } from "./scene.ts";

const STAGE = "packages/17-undo/src/main.ts";
const AGENT = "work/my-agent/agent.ts";
const WRITE = "Write 'All is well.' to summary.txt";
const OLD = "Last month he was healthy, ate well and escaped twice.";

const onPractice = (...words: string[]): string[] => [STAGE, "--provider", "practice", ...words];
const overwrite = onPractice("--allow-write", WRITE);
/** Stands for the user's editor: with no memory, it leaves no session and no checkpoint. */
const byHand = (prompt: string): string[] => onPractice("--allow-write", "--no-memory", prompt);

const askAgain = {
  stage: "17",
  prompt: "What does summary.txt say now?",
  flags: ["--continue"],
  model: "local" as const,
};

export const scenes: Scene[] = [
  { name: "17-before", stage: "16", model: "practice", flags: ["--allow-write"], prompt: WRITE },
  { name: "17-undo", before: [overwrite], command: [STAGE, "--undo"] },
  {
    name: "17-left",
    before: [
      onPractice("--allow-write", `${WRITE}, then write 'Buy hay.' to plans/week.txt`),
      byHand("Write 'My own words.' to summary.txt"),
    ],
    command: [STAGE, "--undo"],
  },
  {
    name: "17-command",
    needs: "sandbox",
    before: [onPractice("--allow-write", "--allow-command", "rm", 'Run the command "rm -r care"')],
    command: [STAGE, "--undo"],
  },
  {
    name: "17-mine",
    step: "17.1",
    model: "practice",
    folder: "work/sample",
    before: [[AGENT, "--allow-write", WRITE]],
    command: [AGENT, "--undo"],
  },
  {
    name: "17-check",
    step: "17.1",
    command: ["byhand", "check", "17", "work/my-agent", "--only", "17.yours"],
  },
  {
    ...askAgain,
    name: "17-told",
    before: [overwrite, [STAGE, "--undo"]],
    pick: { of: 3, that: "gave the restored text", shows: "answered: .*healthy" },
  },
  {
    ...askAgain,
    name: "17-untold",
    before: [overwrite, byHand(`Write '${OLD}' to summary.txt`)],
    pick: { of: 3, that: "gave an answer", shows: "answered: " },
  },
];
