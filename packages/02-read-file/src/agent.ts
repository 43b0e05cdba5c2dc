import { type Message, outcomeOf, replyEvent } from "@byhand/01-chat/messages.ts";
import {
  type Listener,
  type Outcome,
  ToolError,
  type ToolResult,
  type Workspace,
} from "@byhand/core";
import type OpenAI from "openai";
import { parseArguments } from "./arguments.ts";
import { failure } from "./result.ts";
import { type Call, type Schema, schemaOf, type Tool } from "./tool.ts";

/** All that one conversation has. */
export interface Agent {
  readonly client: OpenAI;
  readonly model: string;
  readonly messages: Message[];
  readonly onEvent: Listener;
  readonly workspace: Workspace;
  readonly tool: Tool;
}

const NOT_RUN = failure(new ToolError("NOT_RUN", "Not run: only one call is run for a prompt."));

/** Answers the last message, with the help of at most one tool call. */
export async function runAgent(agent: Agent): Promise<Outcome> {
  const first = await request(agent, [schemaOf(agent.tool)]);
  if (first.calls.length === 0) return first.outcome;
  await answerCalls(agent, first.calls, 1);

  const second = await request(agent);
  await answerCalls(agent, second.calls, 0);
  // Offered no tools, a model that still wants one often writes the call out as text.
  const wantsMore = second.calls.length > 0 || second.outcome.reason === "call_as_text";
  return wantsMore ? { ...second.outcome, reason: "another_call" } : second.outcome;
}

async function request(
  agent: Agent,
  tools?: Schema[],
): Promise<{ calls: Call[]; outcome: Outcome }> {
  const { client, model, messages, onEvent } = agent;

  const { choices, usage } = await client.chat.completions.create({ model, messages, tools });
  if (!choices[0]) throw new Error("The server's reply holds no message.");
  const { message, finish_reason } = choices[0];
  // Appended whole: some providers refuse a history that lacks their own extra fields.
  messages.push(message);
  onEvent(replyEvent(message, usage));

  const calls = message.tool_calls?.filter((call) => call.type === "function") ?? [];
  return { calls, outcome: outcomeOf(message, finish_reason) };
}

/** Every call gets a result, run or not: servers refuse a history with an unanswered call. */
async function answerCalls(agent: Agent, calls: Call[], howManyToRun: number): Promise<void> {
  const { messages, onEvent } = agent;
  for (const [index, call] of calls.entries()) {
    onEvent({ type: "tool_call", id: call.id, ...call.function });
    const result = index < howManyToRun ? await runCall(agent, call) : NOT_RUN;
    messages.push({ role: "tool", tool_call_id: call.id, content: result.text });
    onEvent({ type: "tool_result", id: call.id, name: call.function.name, ...result });
  }
}

/** Never throws: a mistake becomes a result that the model can act on. */
export async function runCall(agent: Agent, call: Call): Promise<ToolResult> {
  const { tool, workspace } = agent;
  try {
    if (call.function.name !== tool.name) {
      throw new ToolError("UNKNOWN_TOOL", `The only tool is ${tool.name}.`);
    }
    const input = parseArguments(call.function.arguments);
    return await tool.run(input, workspace);
  } catch (error) {
    return failure(error);
  }
}
