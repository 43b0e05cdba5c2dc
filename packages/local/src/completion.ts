import { randomUUID } from "node:crypto";
import type { ChatCompletion, ChatCompletionMessageToolCall } from "openai/resources";
import type { Generation, Job } from "./generate.ts";
import { dropNulls } from "./json-schema.ts";
import type { ChatRequest, Tool } from "./request.ts";
import { toTurns } from "./turns.ts";

export function toJob(request: ChatRequest): Job {
  return {
    turns: toTurns(request.messages),
    tools: request.tool_choice === "none" ? [] : (request.tools ?? []),
    oneCall: request.parallel_tool_calls === false,
    maxTokens: request.max_completion_tokens ?? request.max_tokens ?? undefined,
    temperature: request.temperature ?? undefined,
    topP: request.top_p ?? undefined,
    seed: request.seed ?? undefined,
  };
}

/** What every piece of one reply has in common. */
export type Head = Pick<ChatCompletion, "id" | "created" | "model">;

export function newHead(model: string): Head {
  return { id: newId("chatcmpl-"), created: Math.floor(Date.now() / 1000), model };
}

export function toModelList(id: string): object {
  return { object: "list", data: [{ id, object: "model", created: 0, owned_by: "local" }] };
}

export function toCompletion(generation: Generation, tools: Tool[], head: Head): ChatCompletion {
  const { text, thoughts, calls, tokens } = generation;
  const message = {
    role: "assistant" as const,
    content: calls.length > 0 && text.trim() === "" ? null : text,
    refusal: null,
    ...(thoughts.trim() && { reasoning_content: thoughts }),
    ...(calls.length > 0 && { tool_calls: calls.map((call) => toToolCall(call, tools)) }),
  };
  return {
    ...head,
    object: "chat.completion",
    choices: [{ index: 0, message, logprobs: null, finish_reason: finishReason(generation) }],
    usage: {
      prompt_tokens: tokens.prompt,
      completion_tokens: tokens.generated,
      total_tokens: tokens.prompt + tokens.generated,
      prompt_tokens_details: { cached_tokens: tokens.reused },
    },
  };
}

function toToolCall(
  { name, params }: Generation["calls"][number],
  tools: Tool[],
): ChatCompletionMessageToolCall {
  const schema = tools.find((tool) => tool.function.name === name)?.function.parameters;
  return {
    id: newId("call_"),
    type: "function",
    function: { name, arguments: JSON.stringify(dropNulls(params, schema)) },
  };
}

function finishReason({ cut, calls }: Generation): "length" | "tool_calls" | "stop" {
  if (cut) return "length";
  return calls.length > 0 ? "tool_calls" : "stop";
}

function newId(prefix: string): string {
  return prefix + randomUUID().replaceAll("-", "").slice(0, 24);
}
