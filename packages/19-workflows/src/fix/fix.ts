import type { Agent, runCall } from "@byhand/18-structured-output/agent.ts";
import type { Outcome } from "@byhand/core";

export interface FixOptions {
  readonly command: string;
  readonly tries?: number;
  readonly runCall: typeof runCall;
  readonly signal?: AbortSignal;
}

export async function fix(agent: Agent, options: FixOptions): Promise<Outcome> {
  const { command, runCall, signal } = options;
  const call = { name: "run_command", arguments: JSON.stringify({ command }) };
  const result = await runCall(agent, { id: "fix_1", type: "function", function: call }, signal);
  const passes = result.data?.exitCode === 0;
  return passes
    ? { reason: "answered", answer: "It passes." }
    : { reason: "not_fixed", answer: "" };
}
