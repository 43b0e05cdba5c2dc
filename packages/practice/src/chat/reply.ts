import { z } from "zod";
import type { ApiError } from "../api-error.ts";
import { type Conversation, estimateTokens } from "../conversation.ts";
import { argumentText, CREATED, withIds } from "../endpoint.ts";
import { jsonObject } from "../json.ts";
import type { BreakOff, StreamOptions } from "../steps.ts";
import { finishOf, type Reply } from "../steps.ts";
import { type Cut, cutter, dataEvent } from "../stream.ts";

export function writeMessage(reply: Reply, conversation: Conversation): object {
  const toolCalls = withIds(reply.calls, conversation, "call").map(
    ({ id, name, args, fields }) => ({
      id,
      type: "function",
      function: { name, arguments: argumentText(args) },
      ...fields,
    }),
  );
  return {
    role: "assistant",
    content: reply.text ?? null,
    ...(reply.finish === "refusal" && { content: null, refusal: reply.text ?? "" }),
    ...(reply.reasoning !== undefined && { reasoning_content: reply.reasoning }),
    ...(toolCalls.length > 0 && { tool_calls: toolCalls }),
    ...reply.fields,
  };
}

export function writeCompletion(reply: Reply, conversation: Conversation): object {
  const message = writeMessage(reply, conversation);
  const finish = finishOf(reply);
  const input = estimateTokens(conversation);
  const output = estimateTokens(message);
  return {
    id: `chatcmpl-${conversation.messages.length}`,
    object: "chat.completion",
    created: CREATED,
    model: conversation.model,
    system_fingerprint: "fp_practice",
    choices: [{ index: 0, message, finish_reason: finish === "refusal" ? "stop" : finish }],
    usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
  };
}

export function writeModels(models: string[]): object {
  const data = models.map((id) => ({ id, object: "model", created: CREATED, owned_by: "byhand" }));
  return { object: "list", data };
}

export function writeError({ message, param, code }: ApiError): object {
  return { error: { message, type: "invalid_request_error", param, code } };
}

const TEXT_FIELDS = ["reasoning_content", "reasoning", "content", "refusal"];

const choice = z.object({ message: jsonObject, finish_reason: z.string() });
const completion = z.looseObject({ choices: z.tuple([choice]) });
const callList = z.array(jsonObject);

/** The plain completion as a stream. */
export function streamCompletion(
  body: object,
  withUsage: boolean,
  options?: StreamOptions,
): string[] {
  const { choices, usage, ...head } = completion.parse(body);
  const [{ message, finish_reason }] = choices;
  const chunk = (fields: object): string =>
    dataEvent({ ...head, object: "chat.completion.chunk", ...fields });
  const piece = (delta: object, reason: string | null = null): string =>
    chunk({ choices: [{ index: 0, delta, finish_reason: reason }] });

  return [
    // Azure opens with a piece that has no choices, and OpenRouter with a comment.
    `: ping\n\n${chunk({ choices: [] })}`,
    ...deltasOf(message, options).map((delta) => piece(delta)),
    piece({}, finish_reason),
    ...(withUsage ? [chunk({ choices: [], usage })] : []),
    "data: [DONE]\n\n",
  ];
}

/** A message as deltas. The first has every field that is sent whole, and "" for the others. */
function deltasOf(message: Record<string, unknown>, options: StreamOptions = {}): object[] {
  const cut = cutter(options);
  const opening = { ...message };
  const deltas: object[] = [opening];
  for (const field of TEXT_FIELDS) {
    const text = message[field];
    if (typeof text !== "string") continue;
    opening[field] = "";
    for (const piece of cut(text)) deltas.push({ [field]: piece });
  }
  for (const [position, call] of (callList.safeParse(message.tool_calls).data ?? []).entries()) {
    opening.tool_calls = undefined;
    const index = { counted: position, zero: 0, none: undefined }[options.index ?? "counted"];
    for (const piece of piecesOf(call, cut)) deltas.push({ tool_calls: [{ index, ...piece }] });
  }
  return deltas;
}

function piecesOf(call: Record<string, unknown>, cut: Cut): object[] {
  const named = jsonObject.safeParse(call.function).data;
  if (typeof named?.arguments !== "string") return [call];
  return [
    { ...call, function: { ...named, arguments: "" } },
    ...cut(named.arguments).map((piece) => ({ function: { arguments: piece } })),
  ];
}

export function streamError({ code = "server_error", message }: BreakOff): string {
  return dataEvent({ error: { message, type: code, param: null, code } });
}
