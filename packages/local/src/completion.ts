import { randomUUID } from "node:crypto";
import { isObject } from "@byhand/core";
import type { ChatCompletion, ChatCompletionMessageToolCall } from "openai/resources";
import { invalidRequest } from "./error.ts";
import type { Generation, Job } from "./generate.ts";
import { toJsonReply } from "./json-reply.ts";
import type { ChatRequest, Tool } from "./request.ts";
import { type Call, toTurns } from "./turns.ts";

export function toJob(request: ChatRequest): Job {
  return {
    turns: toTurns(request.messages),
    tools: request.tool_choice === "none" ? [] : (request.tools ?? []),
    mustCall: forcedTools(request),
    oneCall: request.parallel_tool_calls === false || isObject(request.tool_choice),
    json: toJsonReply(request.response_format),
    stop: [request.stop ?? []].flat(),
    maxTokens: request.max_completion_tokens ?? request.max_tokens ?? undefined,
    temperature: request.temperature ?? undefined,
    topP: request.top_p ?? undefined,
    seed: request.seed ?? undefined,
  };
}

function forcedTools({ tools, tool_choice: choice }: ChatRequest): Tool[] | undefined {
  if (!choice || choice === "auto" || choice === "none") return undefined;
  const name = choice === "required" ? undefined : choice.function.name;
  const forced = tools?.filter((tool) => name === undefined || tool.function.name === name);
  if (forced?.length) return forced;
  throw invalidRequest(`tool_choice: No tool ${name ? `called "${name}" ` : ""}is offered.`);
}

/** What every piece of one reply has in common. */
export type Head = Pick<ChatCompletion, "id" | "created" | "model">;

export function newHead(model: string): Head {
  return { id: newId("chatcmpl-"), created: Math.floor(Date.now() / 1000), model };
}

export function toModelList(id: string): object {
  return { object: "list", data: [{ id, object: "model", created: 0, owned_by: "local" }] };
}

export function toCompletion(generation: Generation, head: Head): ChatCompletion {
  const { text, thoughts, calls, tokens } = generation;
  const message = {
    role: "assistant" as const,
    content: calls.length > 0 && text.trim() === "" ? null : text,
    refusal: null,
    ...(thoughts.trim() && { reasoning_content: thoughts }),
    ...(calls.length > 0 && { tool_calls: calls.map(toToolCall) }),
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

function toToolCall({ name, params }: Call): ChatCompletionMessageToolCall {
  return {
    id: newId("call_"),
    type: "function",
    function: { name, arguments: JSON.stringify(params) },
  };
}

function finishReason({ cut, calls }: Generation): "length" | "tool_calls" | "stop" {
  if (cut) return "length";
  return calls.length > 0 ? "tool_calls" : "stop";
}

function newId(prefix: string): string {
  return prefix + randomUUID().replaceAll("-", "").slice(0, 24);
}
