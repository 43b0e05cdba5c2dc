import { parseJson } from "@byhand/core";
import { z } from "zod";
import { parseReply } from "../failures/causes.ts";
import type { Fields } from "../json.ts";
import { SentCall } from "../reply/calls.ts";
import { hasReason } from "../reply/ending.ts";
import { repairReply } from "../reply/repair.ts";
import { type ChatRequest, Content, type Message, textOf } from "../request/shape.ts";
import type { Target } from "../settings.ts";
import { type Assembler, type Delta, type Format, hasText, Text } from "./format.ts";
import { merge } from "./merge.ts";

export const chat: Format = {
  url: ({ baseUrl }) => `${baseUrl}/chat/completions`,
  body,
  read: (response, _request, usedIds) => repairReply(response, usedIds),
  assembler,
};

function body(request: ChatRequest, { provider, withTools }: Target): Fields {
  const messages = request.messages.map((message) => toChat(message, provider));
  return { ...(request.tools && withTools), ...request, messages };
}

/** Drops the fields that we added. Whatever the provider sent stays in. */
function toChat({ isError, native, ...message }: Message, provider: string): Fields {
  if (native?.wire === "chat") message.native = native.native;
  else if (native) delete message.reasoning_content;
  // DeepSeek refuses a history in which a reply has no reasoning, whoever wrote that reply.
  if (provider === "deepseek" && message.role === "assistant") message.reasoning_content ??= " ";
  return message;
}

const Choice = z.object({
  delta: z.looseObject({ tool_calls: z.array(SentCall).nullish() }).nullish(),
  finish_reason: z.string().nullish(),
});
const Chunk = z.object({ choices: z.array(Choice).nullish(), usage: z.unknown().optional() });

function assembler(): Assembler {
  let message: Fields = {};
  const calls: SentCall[] = [];
  let finish_reason: string | undefined;
  let usage: unknown;

  return {
    add(event): Delta | undefined {
      const chunk = parseReply(Chunk, event);
      // The token count comes after the finish reason, in a chunk with no choices.
      usage = chunk.usage ?? usage;
      const choice = chunk.choices?.[0];
      if (hasReason(choice?.finish_reason)) finish_reason = choice.finish_reason;

      const { tool_calls: pieces, ...delta } = choice?.delta ?? {};
      message = merge(message, delta);
      for (const piece of pieces ?? []) addToCalls(calls, piece);
      if (!hasText(choice?.delta)) return undefined;
      return {
        content: textOf(Content.safeParse(delta.content).data),
        reasoning_content: Text.parse(delta.reasoning_content),
        reasoning: Text.parse(delta.reasoning),
      };
    },
    hasEnded: () => finish_reason !== undefined,
    looksWhole: () =>
      hasText([message, calls]) && calls.every((call) => !call.function?.arguments || isDone(call)),
    response: () => ({
      choices: [{ message: { ...message, tool_calls: calls }, finish_reason }],
      usage,
    }),
  };
}

function addToCalls(calls: SentCall[], piece: SentCall): void {
  const open = callOf(piece, calls);
  if (open) Object.assign(open, merge(open, { ...piece, index: open.index }));
  else calls.push(piece);
}

/** `index` should tell the calls apart, but some servers leave it out and some always send 0. */
function callOf(piece: SentCall, calls: SentCall[]): SentCall | undefined {
  const atIndex = calls.filter(({ index }) => (index ?? 0) === (piece.index ?? 0));
  const hasItsId = ({ id }: SentCall): boolean => Boolean(id) && id === piece.id;
  // A call starts at its name. A piece with none goes on with a call, whatever id it claims.
  if (!piece.function?.name) {
    return atIndex.findLast(hasItsId) ?? atIndex.at(-1) ?? calls.findLast(hasItsId);
  }
  const open = piece.id ? atIndex.findLast(hasItsId) : atIndex.at(-1);
  return open && !startsAnother(open, piece) ? open : undefined;
}

/** Where ids are empty or all the same, a second name is the only sign of a second call. */
function startsAnother(open: SentCall, piece: SentCall): boolean {
  if (!open.function?.name) return false;
  if (piece.function?.name !== open.function.name) return true;
  // Some servers repeat the id and the name in every piece: in a last one that adds nothing, or
  // after a `{}` that only held the place of the arguments.
  if (piece.id && (!piece.function.arguments || open.function.arguments === "{}")) return false;
  return isDone(open);
}

function isDone(call: SentCall): boolean {
  const soFar = call.function?.arguments;
  return typeof soFar === "string" ? parseJson(soFar) !== undefined : Boolean(soFar);
}
