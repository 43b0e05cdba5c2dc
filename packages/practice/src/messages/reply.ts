import { z } from "zod";
import type { ApiError } from "../api-error.ts";
import { type Conversation, estimateTokens } from "../conversation.ts";
import { argumentText, withIds } from "../endpoint.ts";
import { jsonObject, parseObject } from "../json.ts";
import type { BreakOff, StreamOptions } from "../steps.ts";
import { finishOf, type Reply } from "../steps.ts";
import { type Cut, cutter, namedEvent } from "../stream.ts";
import { sign } from "./signature.ts";

// This format has one word for a model that declines and for a filter that stops it.
const STOP_REASONS = new Map([
  ["stop", "end_turn"],
  ["tool_calls", "tool_use"],
  ["length", "max_tokens"],
  ["content_filter", "refusal"],
]);

const ERROR_TYPES = new Map([
  [401, "authentication_error"],
  [404, "not_found_error"],
]);

export function writeThinking(
  { reasoning }: Reply,
  conversation: Conversation,
): object | undefined {
  if (reasoning === undefined) return undefined;
  return { type: "thinking", thinking: reasoning, signature: sign(reasoning, conversation) };
}

function writeContent(reply: Reply, conversation: Conversation): unknown[] {
  const text = reply.text && { type: "text", text: reply.text, citations: null };
  const uses = withIds(reply.calls, conversation, "toolu").map(({ id, name, args }) => ({
    type: "tool_use",
    id,
    name,
    input: typeof args === "string" ? (parseObject(args) ?? args) : args,
    caller: { type: "direct" },
  }));
  return [writeThinking(reply, conversation), text, ...uses].filter(Boolean);
}

export function writeMessage(reply: Reply, conversation: Conversation): object {
  const content = writeContent(reply, conversation);
  const finish = finishOf(reply);
  const reason = STOP_REASONS.get(finish) ?? finish;
  return {
    id: `msg_${conversation.messages.length}`,
    type: "message",
    role: "assistant",
    model: conversation.model,
    content,
    stop_reason: reason,
    stop_details: reason === "refusal" ? { type: reason, category: null, explanation: null } : null,
    stop_sequence: null,
    container: null,
    diagnostics: null,
    usage: {
      input_tokens: estimateTokens(conversation),
      cache_creation_input_tokens: null,
      cache_read_input_tokens: null,
      output_tokens: estimateTokens(content),
    },
    ...reply.fields,
  };
}

export function writeError({ status, message }: ApiError): object {
  const type = ERROR_TYPES.get(status) ?? "invalid_request_error";
  return { type: "error", error: { type, message }, request_id: "req_practice" };
}

const message = z.looseObject({ content: z.array(jsonObject), usage: jsonObject.catch({}) });

/** The plain message as a stream. */
export function streamMessage(body: object, options?: StreamOptions): string[] {
  const { content, usage, stop_reason, stop_sequence, stop_details, ...head } = message.parse(body);
  const unfinished = { stop_reason: null, stop_sequence: null, stop_details: null };
  const opening = { ...head, ...unfinished, content: [], usage: { ...usage, output_tokens: 1 } };
  const delta = { stop_reason, stop_sequence, stop_details, container: head.container };
  return [
    { type: "message_start", message: opening },
    { type: "ping" },
    ...content.flatMap((block, index) => {
      const { empty, deltas } = takeApart(block, cutter(options));
      return [
        { type: "content_block_start", index, content_block: { ...block, ...empty } },
        ...deltas.map((piece) => ({ type: "content_block_delta", index, delta: piece })),
        { type: "content_block_stop", index },
      ];
    }),
    // The input was counted at the start, and need not be again.
    { type: "message_delta", delta, usage: { output_tokens: usage.output_tokens } },
    { type: "message_stop" },
  ].map(namedEvent);
}

function takeApart(block: Record<string, unknown>, cut: Cut): { empty: object; deltas: object[] } {
  const deltas = (type: string, field: string, text: unknown): object[] =>
    cut(String(text)).map((piece) => ({ type, [field]: piece }));

  switch (block.type) {
    case "text":
      return { empty: { text: "" }, deltas: deltas("text_delta", "text", block.text) };
    case "thinking": {
      // A signature comes whole: Anthropic's SDK keeps only the last piece of one.
      const signature = { type: "signature_delta", signature: block.signature };
      return {
        empty: { thinking: "", signature: "" },
        deltas: [...deltas("thinking_delta", "thinking", block.thinking), signature],
      };
    }
    case "tool_use": {
      // The first piece is empty, and a call with no arguments has no other.
      const json = argumentText(block.input ?? {});
      const first = { type: "input_json_delta", partial_json: "" };
      const rest = json === "{}" ? [] : deltas("input_json_delta", "partial_json", json);
      return { empty: { input: {} }, deltas: [first, ...rest] };
    }
    default:
      return { empty: {}, deltas: [] };
  }
}

export function streamError({ code = "overloaded_error", message }: BreakOff): string {
  return namedEvent({ type: "error", error: { type: code, message } });
}
