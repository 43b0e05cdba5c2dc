import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Let a project give the agent its instructions.

- \`readAgentsFiles\` gives the \`AGENTS.md\` of each folder that has one. You are given \`read\`.
- \`findSkills\` gives a skill for each sub-folder of \`parents\`. You are given \`readSkill\`, which throws
  for a folder that is no skill: warn of that one, and go on.
- \`catalogOf\` is what the system prompt says of the skills. It has each one's name and description,
  and how to load it, but never its body.
- \`run\`, in \`load_skill\`, gives the body of the skill that the model names.`,
  holes: [
    {
      file: "src/instructions/load.ts",
      at: "async function readAgentsFiles",
      standIn: "return [];",
    },
    { file: "src/instructions/skills.ts", at: "function findSkills", standIn: "return [];" },
    { file: "src/instructions/skills.ts", at: "function catalogOf" },
    { file: "src/tools/load-skill.ts", at: "async run(" },
  ],
  hints: [
    'readAgentsFiles: `await read(folder, "AGENTS.md", warn)` gives a file, or `undefined`. `cutText` keeps a huge one within `maxBytes`.',
    "findSkills: `await parent.folders()` gives the sub-folders. Put `readSkill(folder)` in a `try`, so that one bad skill does not cost you the others.",
    "catalogOf: a line that says to call load_skill when a skill fits the task, and then `- NAME: DESCRIPTION` for each.",
    "load_skill: find the skill in `skills`, and return `{ text: skill.body }`.",
  ],
  run: {
    args: ["src/main.ts", "-w", "examples/project", "Use load_skill on weighing"],
    shows: "Instructions and skills",
  },
  examples: [
    "examples/project/AGENTS.md",
    "examples/project/.agents/skills/weighing/SKILL.md",
    "examples/project/.agents/skills/weighing/limits.md",
  ],
};
