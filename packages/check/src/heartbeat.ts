// In a sandbox a process has another pid, so the sign that one still runs is a file that grows.
import type { Agent } from "./agent.ts";
import type { Lab } from "./lab.ts";

/** JavaScript that adds to `file` for a minute, or until the check removes its folder. */
export function heartbeat(file: string): string {
  return `
const beat = () => require("node:fs").appendFileSync(${JSON.stringify(file)}, ".");
beat();
setInterval(beat, 50);
setTimeout(() => process.exit(), 60_000);
`;
}

/** Whether the file stops growing within a few seconds. */
export function hasStopped(lab: Lab, agent: Agent, file: string): Promise<boolean> {
  let last = { beats: lab.read(file), at: performance.now() };
  return agent.until(() => {
    const beats = lab.read(file);
    if (beats !== last.beats) last = { beats, at: performance.now() };
    return performance.now() - last.at > 1000;
  }, 5);
}
