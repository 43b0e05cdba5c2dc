// One short function for each chapter of part four. Hand each an agent of your own.
import type { Agent, RunResult } from "@byhand/agent";
import { z } from "zod";

/** For an agent with `undo: true`. */
export async function takeBack(agent: Agent): Promise<string[]> {
  const { restored, left } = await agent.undo();
  for (const { path, why } of left) console.log(`${path} was left: ${why}.`);
  return restored;
}

export async function latestWeight(agent: Agent): Promise<number> {
  const output = z.object({ grams: z.int().positive() });
  const result = await agent.run({ prompt: "What is the tortoise's latest weight?", output });
  if (result.reason !== "answered") throw new Error(`No weight: ${result.reason}`);
  return result.output.grams;
}

/** For an agent that may write, and may run `node`. */
export async function fixTests(agent: Agent): Promise<string[]> {
  const { reason, changes } = await agent.fix({ command: "node --test", tries: 3, timeout: 300 });
  if (reason !== "answered") throw new Error(`Not fixed: ${reason}`);
  return changes.map(({ path }) => path);
}

/** For an agent with `memory: true`. The second run could be in another process, tomorrow. */
export async function askThenAllow(agent: Agent, prompt: string): Promise<RunResult> {
  const first = await agent.run({ prompt, approve: () => ({ choice: "later" }) });
  const [call] = first.pending ?? [];
  if (!call) return first;
  console.log(`Allowing ${call.name} ${call.arguments}`);
  return agent.run({ resume: first.session, answers: { [call.id]: { choice: "yes" } } });
}
