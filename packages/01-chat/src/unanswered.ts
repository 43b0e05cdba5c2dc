// A prompt that got no reply stays in the list, so that "try again" means something.
// The exception is one that was itself refused: every later request would be refused with it.

import type { AgentEvent, Listener } from "@byhand/core";
import { APIError } from "openai";

type Messages = { readonly role: string; readonly content?: unknown }[];

export const PROMPT_DROPPED: AgentEvent = {
  type: "notice",
  message: "A prompt was refused, so it is dropped from the conversation. Shorten or reword it.",
};

/** Throws `error` on. If the server refused a prompt, it first takes that out of the list. */
export function dropIfRefused(
  { messages, onEvent }: { messages: Messages; onEvent: Listener },
  error: unknown,
): never {
  if (isRefusal(error) && dropUnanswered(messages)) onEvent(PROMPT_DROPPED);
  throw error;
}

/** Whether the fault is in what was sent: it is too long, or it was blocked by moderation. */
export function isRefusal(error: unknown): boolean {
  if (!(error instanceof APIError)) return false;
  return error.code === "context_length_exceeded" || error.code === "content_filter";
}

/** Takes out the longest of the prompts that end the list. Says whether there was one. */
export function dropUnanswered(messages: Messages): boolean {
  const lengths = unanswered(messages).map(({ content }) => String(content).length);
  if (lengths.length === 0) return false;
  messages.splice(lengths.lastIndexOf(Math.max(...lengths)) - lengths.length, 1);
  return true;
}

/** The prompts that end the list. */
export function unanswered<Item extends Messages[number]>(messages: readonly Item[]): Item[] {
  return messages.slice(messages.findLastIndex(({ role }) => role !== "user") + 1);
}
