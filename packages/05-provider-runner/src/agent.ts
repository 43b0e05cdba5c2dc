import { type Message, outcomeOf, replyEvent } from "@byhand/01-chat/messages.ts";
import { checkInput, parseArguments } from "@byhand/04-four-tools/arguments.ts";
import { type Envelope, errorOf, freeze, resultOf } from "@byhand/04-four-tools/result.ts";
import type { Call, Schema, Tool } from "@byhand/04-four-tools/tool.ts";
import {
  type Listener,
  type Outcome,
  ToolError,
  type ToolResult,
  type Workspace,
} from "@byhand/core";
import type { Model } from "./model.ts";

/** All that one conversation has. */
export interface Agent {
  readonly model: Model;
  readonly messages: Message[];
  readonly onEvent: Listener;
  readonly workspace: Workspace;
  readonly tools: readonly Tool[];
  /** The tools, as the model is told of them. */
  readonly schemas: Schema[];
  readonly maxSteps: number;
}

/** Answers the last message: asks the model, runs its calls, and asks again until it has none. */
export async function runAgent(agent: Agent, signal?: AbortSignal): Promise<Outcome> {
  const { model, messages, onEvent, schemas: tools, maxSteps } = agent;

  for (let step = 1; step <= maxSteps; step++) {
    const { message, finish_reason, usage } = await model({ messages, tools, onEvent, signal });
    // Appended whole: some providers refuse a history that lacks their own extra fields.
    messages.push(message);
    onEvent(replyEvent(message, usage));

    const calls = message.tool_calls?.filter((call) => call.type === "function") ?? [];
    if (calls.length === 0) return outcomeOf(message, finish_reason);

    for (const call of calls) {
      onEvent({ type: "tool_call", id: call.id, ...call.function });
      const result = await runCall(agent, call, signal);
      messages.push({ role: "tool", tool_call_id: call.id, content: result.text });
      onEvent({ type: "tool_result", id: call.id, name: call.function.name, ...result });
    }
  }
  return { reason: "max_steps", answer: "" };
}

/** A call needs no model, so a test or a script can run one too. */
export type Toolbox = Pick<Agent, "tools" | "workspace" | "onEvent">;

/** Never throws: a mistake becomes a result that the model can act on. */
export async function runCall(agent: Toolbox, call: Call, signal?: AbortSignal): Promise<Envelope> {
  const { tools, workspace, onEvent } = agent;
  const maxBytes = workspace.limits.maxToolOutput;
  const started = performance.now();
  let input: Envelope["input"];
  let result: ToolResult;
  try {
    const tool = findTool(tools, call.function.name);
    input = checkInput(tool, parseArguments(call.function.arguments));
    const output = await tool.run(input, workspace, signal, { id: call.id, onEvent });
    result = resultOf(output, maxBytes);
  } catch (error) {
    result = errorOf(error, maxBytes);
  }
  return freeze({ ...result, input, durationMs: Math.round(performance.now() - started) });
}

function findTool(tools: readonly Tool[], name: string): Tool {
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) return tool;
  const names = tools.map((candidate) => candidate.name).join(", ");
  throw new ToolError("UNKNOWN_TOOL", `There is no tool "${name}". The tools are: ${names}.`);
}
