// Ollama's own form of Chat Completions. On its /v1 routes a request cannot set the context window,
// and a prompt that does not fit loses its oldest messages with no error.
import { parseExactJson } from "@byhand/core";
import { z } from "zod";
import { badReply, cannotSend, parseReply } from "../failures/causes.ts";
import { type Fields, isObject } from "../json.ts";
import { type Reply, repairReply } from "../reply/repair.ts";
import { type Call, type ChatRequest, type Message, textOf, wantsJson } from "../request/shape.ts";
import type { Assembler, Delta, Format } from "./format.ts";
import { merge } from "./merge.ts";

export const ollama: Format = {
  url: ({ baseUrl }) => `${baseUrl.replace(/\/v1$/, "")}/api/chat`,
  body: (request, { ollamaContext }) => ({
    model: request.model,
    messages: toMessages(request.messages),
    tools: request.tools,
    stream: Boolean(request.stream),
    // Refuse a prompt that does not fit, and end a reply that fills the window.
    truncate: false,
    shift: false,
    think: request.reasoning_effort === "none" ? false : request.reasoning_effort,
    format: toFormat(request),
    options: {
      num_ctx: ollamaContext,
      num_predict: request.max_completion_tokens ?? request.max_tokens,
      stop: request.stop ? [request.stop].flat() : undefined,
      ...Object.fromEntries(SAMPLING.map((name) => [name, request[name]])),
    },
  }),
  read,
  assembler,
};

/** Ollama ignores `tool_choice`, on all its routes. */
export function withoutChoice({ tool_choice: choice, ...request }: ChatRequest): ChatRequest {
  if (choice === "none") return { ...request, tools: undefined };
  if (choice && choice !== "auto") throw cannotSend("Ollama cannot be made to call a tool");
  return request;
}

const SAMPLING = ["temperature", "top_p", "seed", "presence_penalty", "frequency_penalty"];

function toFormat(request: ChatRequest): unknown {
  if (!wantsJson(request)) return undefined;
  // The model would make up an answer, where it should have made a call.
  if (request.tools) throw cannotSend("Ollama calls no tool if it is given a response_format");
  return request.response_format?.json_schema?.schema ?? "json";
}

function toMessages(history: Message[]): Fields[] {
  const calls = history.flatMap(({ tool_calls }) => tool_calls ?? []);
  return history.map(({ role, content, reasoning, tool_calls, tool_call_id }) => ({
    role: role === "developer" ? "system" : role,
    content: textOf(content),
    images: Array.isArray(content) ? content.flatMap(toImages) : undefined,
    thinking: reasoning,
    tool_calls: tool_calls?.map(toCall),
    tool_call_id,
    tool_name: calls.find(({ id }) => id === tool_call_id)?.function.name,
  }));
}

function toImages({ image_url: image }: Fields): string[] {
  return isObject(image) ? [String(image.url).replace(/^data:[^,]*,/, "")] : [];
}

function toCall({ id, function: { name, arguments: args } }: Call): Fields {
  return { id, function: { name, arguments: parseExactJson(args) } };
}

const SentCall = z.object({
  id: z.string().optional(),
  function: z.object({ name: z.string(), arguments: z.unknown() }),
});
/** A whole reply, or a piece of a stream. */
const Sent = z.object({
  done: z.boolean(),
  message: z.object({
    content: z.string(),
    thinking: z.string().optional(),
    tool_calls: z.array(SentCall).optional(),
  }),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().optional(),
  eval_count: z.number().optional(),
});

function read(response: unknown, _request: ChatRequest, usedIds: Set<string>): Reply {
  const sent = parseReply(Sent, response);
  if (!sent.done) throw badReply(response);
  const { thinking, ...rest } = sent.message;
  const message = { ...rest, ...(thinking && { reasoning: thinking }) };
  const usage = { prompt_tokens: sent.prompt_eval_count, completion_tokens: sent.eval_count };
  return repairReply({ choices: [{ message, finish_reason: sent.done_reason }], usage }, usedIds);
}

function assembler(): Assembler {
  let whole: Fields = {};
  return {
    add(event): Delta | undefined {
      const { content, thinking, tool_calls } = parseReply(Sent, event).message;
      whole = merge(whole, event);
      return content || thinking || tool_calls ? { content, reasoning: thinking } : undefined;
    },
    hasEnded: () => whole.done === true,
    looksWhole: () => false,
    response: () => whole,
  };
}
