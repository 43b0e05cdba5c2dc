import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
The agent writes whatever the model asks for. Make it ask first. There is a rule for each thing that
a tool \`needs\`: "allow", "ask" or "deny".

- \`createAccess\` works out the rules. Reading is allowed, and writing asks, unless \`permissions\` says
  otherwise, as it does under \`--allow-write\`. What is \`requested\`, as by \`--read-only\`, can only
  make a rule stricter.
- \`isOffered\` is false of a tool that needs anything that is denied.
- \`askPermission\` returns if the call may run. Where a rule is "ask", it asks \`approve\`. After a no,
  or with nobody to ask, it throws \`denied(why)\`: the model is told, and the run goes on.`,
  holes: [
    {
      file: "src/permissions.ts",
      at: "function createAccess",
      standIn: `const rules: Access["rules"] = {
  tools: true,
  read: "allow",
  write: "allow",
  process: "deny",
  external: "deny",
};
return { rules, approve: settings.approve, granted: new Map() };`,
    },
    { file: "src/permissions.ts", at: "function isOffered", standIn: "return true;" },
    { file: "src/permissions.ts", at: "function askPermission", standIn: "" },
  ],
  hints: [
    'createAccess: the defaults belong to `permissions`. Where `requested` says nothing, it narrows nothing, which is the same as "allow".',
    'createAccess: the rule for writing is `strictest([permissions?.write ?? "ask", requested?.write ?? "allow"])`.',
    "isOffered: look each of `needs` up in `rules`. `checkOffered` uses it too, since a model can call a tool that it was never offered.",
    'askPermission: keep those of `tool.needs` whose rule is not "allow". If there are none, return.',
    'askPermission: `await approve?.({ tool: tool.name, needs, input })` gives an answer. Throw unless its `choice` is "yes" or "always".',
  ],
  run: {
    args: ["src/main.ts", "-w", "sample", "Write 'hello' to late.txt"],
    shows: "PERMISSION_DENIED",
  },
};
