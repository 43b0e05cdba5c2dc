import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import type { Call } from "@byhand/04-four-tools/tool.ts";
import { callsOf } from "@byhand/12-sessions/history.ts";
import { cutText, parseJson } from "@byhand/core";

const NOTICE = "\n[Shortened to save room. Read it again if you need the rest.]";

/** Cuts each tool result, and each long argument of a call, to its first `kept` bytes. */
export function mask(messages: readonly Message[], kept = 100): Message[] {
  return messages.map((message) => {
    if (message.role === "tool") return { ...message, content: shorten(textOf(message), kept) };
    if (message.role !== "assistant" || !message.tool_calls) return message;
    return { ...message, tool_calls: callsOf(message).map((call) => maskCall(call, kept)) };
  });
}

function maskCall(call: Call, kept: number): Call {
  const input = parseJson(call.function.arguments);
  // Each string is cut by itself, because servers refuse arguments that are not JSON.
  const masked = JSON.stringify(input ?? {}, (_key, value: unknown) =>
    typeof value === "string" ? shorten(value, kept) : value,
  );
  // With nothing to cut, it keeps the model's own spacing, by which the lock knows it.
  if (masked === JSON.stringify(input)) return call;
  return { ...call, function: { ...call.function, arguments: masked } };
}

export function shorten(text: string, kept: number): string {
  const shorter = cutText(text, kept) + NOTICE;
  return shorter.length < text.length ? shorter : text;
}

/** Whether the model can still see all of this tool result. */
export function isInView(result: string, messages: readonly Message[]): boolean {
  return messages.some(({ role, content }) => role === "tool" && content === result);
}
