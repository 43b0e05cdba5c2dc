import { z } from "zod";
import { type Conversation, estimateTokens } from "../conversation.ts";
import { argumentText, CREATED, checksum, withIds } from "../endpoint.ts";
import { jsonObject } from "../json.ts";
import type { BreakOff, Reply, StreamOptions } from "../steps.ts";
import { type Cut, cutter, namedEvent } from "../stream.ts";
import type { ResponsesRequest } from "./request.ts";

const INCOMPLETE = new Map([
  ["length", "max_output_tokens"],
  ["content_filter", "content_filter"],
]);

function statusOf({ finish = "" }: Reply): string {
  return INCOMPLETE.has(finish) ? "incomplete" : "completed";
}

export function writeReasoning(
  { reasoning }: Reply,
  { messages }: Conversation,
): object | undefined {
  if (reasoning === undefined) return undefined;
  return {
    type: "reasoning",
    id: `rs_${messages.length}`,
    summary: [{ type: "summary_text", text: reasoning }],
    encrypted_content: checksum(reasoning),
  };
}

function writeMessage(reply: Reply, { messages }: Conversation): object | undefined {
  if (reply.text === undefined) return undefined;
  const part =
    reply.finish === "refusal"
      ? { type: "refusal", refusal: reply.text }
      : { type: "output_text", text: reply.text, annotations: [], logprobs: [] };
  const id = `msg_${messages.length}`;
  return { type: "message", id, role: "assistant", status: statusOf(reply), content: [part] };
}

function writeCalls(reply: Reply, conversation: Conversation): object[] {
  return withIds(reply.calls, conversation, "call").map(({ id, name, args }, index, all) => ({
    type: "function_call",
    id: `fc_${conversation.messages.length}_${index}`,
    call_id: id,
    name,
    arguments: argumentText(args),
    status: index === all.length - 1 ? statusOf(reply) : "completed",
  }));
}

export function writeResponse(
  reply: Reply,
  request: ResponsesRequest,
  conversation: Conversation,
): object {
  const output = [
    writeReasoning(reply, conversation),
    writeMessage(reply, conversation),
    ...writeCalls(reply, conversation),
  ].filter(Boolean);
  const reason = INCOMPLETE.get(reply.finish ?? "");
  const read = estimateTokens(conversation);
  const written = estimateTokens(output);
  return {
    id: `resp_${conversation.messages.length}`,
    object: "response",
    created_at: CREATED,
    model: conversation.model,
    status: statusOf(reply),
    error: null,
    incomplete_details: reason ? { reason } : null,
    output,
    instructions: request.instructions ?? null,
    tools: request.tools,
    tool_choice: request.tool_choice ?? "auto",
    parallel_tool_calls: true,
    temperature: request.temperature ?? 1,
    top_p: 1,
    metadata: {},
    usage: {
      input_tokens: read,
      input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
      output_tokens: written,
      output_tokens_details: {
        reasoning_tokens: reply.reasoning ? estimateTokens(reply.reasoning) : 0,
      },
      total_tokens: read + written,
    },
    ...reply.fields,
  };
}

type Fields = Record<string, unknown>;
type Event = Fields & { type: string };

const list = z.array(jsonObject).catch([]);
const plain = z.looseObject({ output: list, status: z.string().catch("completed") });

/** The plain response as a stream. */
export function streamResponse(body: object, options?: StreamOptions): string[] {
  const { output, status } = plain.parse(body);
  const unfinished = { status: "in_progress", output: [], usage: null, incomplete_details: null };
  const response = { ...body, ...unfinished };
  return [
    { type: "response.created", response },
    { type: "response.in_progress", response },
    ...output.flatMap((item, output_index) => {
      const { empty, events } = takeApart(item, cutter(options));
      return [
        { type: "response.output_item.added", output_index, item: { ...item, ...empty } },
        ...events.map((event) => ({ ...event, item_id: item.id, output_index })),
        { type: "response.output_item.done", output_index, item },
      ];
    }),
    { type: `response.${status}`, response: body },
  ].map((event, sequence_number) => namedEvent({ ...event, sequence_number }));
}

function takeApart(item: Fields, cut: Cut): { empty: object; events: Event[] } {
  const status = "in_progress";
  switch (item.type) {
    case "message":
      return {
        empty: { status, content: [] },
        events: list.parse(item.content).flatMap((part, at) => contentEvents(part, at, cut)),
      };
    case "reasoning":
      return {
        empty: { summary: [], encrypted_content: undefined },
        events: list.parse(item.summary).flatMap((part, at) => summaryEvents(part, at, cut)),
      };
    case "function_call": {
      const type = "response.function_call_arguments";
      const done = { type: `${type}.done`, name: item.name, arguments: item.arguments };
      return {
        empty: { status, arguments: "" },
        events: [...deltas(type, item.arguments, cut), done],
      };
    }
    default:
      return { empty: {}, events: [] };
  }
}

function contentEvents(part: Fields, content_index: number, cut: Cut): Event[] {
  const field = part.type === "refusal" ? "refusal" : "text";
  const type = `response.${part.type}`;
  const { logprobs } = part;
  return [
    { type: "response.content_part.added", part: { ...part, [field]: "" } },
    ...deltas(type, part[field], cut).map((event) => ({ ...event, logprobs })),
    { type: `${type}.done`, [field]: part[field], logprobs },
    { type: "response.content_part.done", part },
  ].map((event) => ({ ...event, content_index }));
}

function summaryEvents(part: Fields, summary_index: number, cut: Cut): Event[] {
  return [
    { type: "response.reasoning_summary_part.added", part: { ...part, text: "" } },
    ...deltas("response.reasoning_summary_text", part.text, cut),
    { type: "response.reasoning_summary_text.done", text: part.text },
    { type: "response.reasoning_summary_part.done", part },
  ].map((event) => ({ ...event, summary_index }));
}

function deltas(type: string, text: unknown, cut: Cut): Event[] {
  return cut(String(text)).map((delta) => ({ type: `${type}.delta`, delta }));
}

export function streamError(breakOff: BreakOff, body: object, sequence_number: number): string {
  const { by, code = "server_error", message } = breakOff;
  if (by === "error") {
    return namedEvent({ type: "error", code, message, param: null, sequence_number });
  }
  const response = { ...body, status: "failed", error: { code, message }, output: [], usage: null };
  return namedEvent({ type: "response.failed", response, sequence_number });
}
