import { type Message, outcomeOf, replyEvent } from "@byhand/01-chat/messages.ts";
import { parseArguments } from "@byhand/02-read-file/arguments.ts";
import { failure } from "@byhand/02-read-file/result.ts";
import type { Call, Schema, Tool } from "@byhand/02-read-file/tool.ts";
import {
  type Listener,
  type Outcome,
  ToolError,
  type ToolResult,
  type Workspace,
} from "@byhand/core";
import type OpenAI from "openai";

/** All that one conversation has. */
export interface Agent {
  readonly client: OpenAI;
  readonly model: string;
  readonly messages: Message[];
  readonly onEvent: Listener;
  readonly workspace: Workspace;
  readonly tools: readonly Tool[];
  /** The tools, as the model is told of them. */
  readonly schemas: Schema[];
  readonly maxSteps: number;
}

/** Answers the last message: asks the model, runs its calls, and asks again until it has none. */
export async function runAgent(agent: Agent): Promise<Outcome> {
  const { client, model, messages, onEvent, schemas: tools, maxSteps } = agent;

  for (let step = 1; step <= maxSteps; step++) {
    const { choices, usage } = await client.chat.completions.create({ model, messages, tools });
    if (!choices[0]) throw new Error("The server's reply holds no message.");
    const { message, finish_reason } = choices[0];
    // Appended whole: some providers refuse a history that lacks their own extra fields.
    messages.push(message);
    onEvent(replyEvent(message, usage));

    const calls = message.tool_calls?.filter((call) => call.type === "function") ?? [];
    if (calls.length === 0) return outcomeOf(message, finish_reason);

    for (const call of calls) {
      onEvent({ type: "tool_call", id: call.id, ...call.function });
      const result = await runCall(agent, call);
      messages.push({ role: "tool", tool_call_id: call.id, content: result.text });
      onEvent({ type: "tool_result", id: call.id, name: call.function.name, ...result });
    }
  }
  return { reason: "max_steps", answer: "" };
}

/** Never throws: a mistake becomes a result that the model can act on. */
export async function runCall(agent: Agent, call: Call): Promise<ToolResult> {
  const { tools, workspace } = agent;
  try {
    const tool = findTool(tools, call.function.name);
    const input = parseArguments(call.function.arguments);
    return await tool.run(input, workspace);
  } catch (error) {
    return failure(error);
  }
}

function findTool(tools: readonly Tool[], name: string): Tool {
  const tool = tools.find((candidate) => candidate.name === name);
  if (tool) return tool;
  const names = tools.map((candidate) => candidate.name).join(", ");
  throw new ToolError("UNKNOWN_TOOL", `There is no tool "${name}". The tools are: ${names}.`);
}
