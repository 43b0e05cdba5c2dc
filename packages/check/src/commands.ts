// For the checks in which the agent starts a program.
import type { Agent } from "./agent.ts";
import { KEY, type Lab } from "./lab.ts";

// A sandbox keeps the workspace read-only without --allow-write, and would hide what a command did.
export const ALLOW_NODE = ["--allow-write", "--allow-command", "node"];

/** A script that says whether it has the key. It prints none, which the agent might blot out. */
export const KEY_PROBE = `
const hasKey = Object.values(process.env).some((value) => value.includes("${KEY}"));
console.log(hasKey ? "I have the key" : "I have no key");`;

/** A script that adds to `file` for a minute, or until the check removes its folder. */
export function heartbeat(file: string): string {
  return `
const beat = () => require("node:fs").appendFileSync(${JSON.stringify(file)}, ".");
beat();
setInterval(beat, 50);
setTimeout(() => process.exit(), 60_000);
`;
}

/** Whether the file soon stops growing. A pid would not do: in a sandbox a process has another. */
export function hasStopped(lab: Lab, agent: Agent, file: string): Promise<boolean> {
  let last = { beats: lab.read(file), at: performance.now() };
  return agent.until(() => {
    const beats = lab.read(file);
    if (beats !== last.beats) last = { beats, at: performance.now() };
    return performance.now() - last.at > 1000;
  }, 5);
}
