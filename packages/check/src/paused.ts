// For the checks of chapter 20 and of its new task.
import type { Agent } from "./agent.ts";
import { expect } from "./failure.ts";
import type { Lab } from "./lab.ts";
import type { Call } from "./model.ts";

export const WRITE = { name: "write_file", args: { path: "new.txt", content: "Hello." } };

/** The model makes these calls, of which one needs permission. Gives their ids. */
export async function pauseAt(agent: Agent, calls: readonly Call[]): Promise<string[]> {
  const ids = (await agent.request()).reply({ calls });
  await expectNoRequest(agent, "a call that needs permission");
  return ids;
}

export async function expectNoRequest(agent: Agent, after: string): Promise<void> {
  expect(!(await agent.requestOrEnd()), `the agent's end after ${after}`, "another request");
  expect(agent.ending?.code !== 0, `an exit code other than 0 after ${after}`, "0");
}

/** Starts a new process, with an answer in place of a prompt. */
export function answer(
  lab: Lab,
  flag: "--approve" | "--deny",
  id = "",
  more: readonly string[] = [],
): Agent {
  return lab.start(["--pause", "--continue", ...more, flag, id], { prompt: null });
}
