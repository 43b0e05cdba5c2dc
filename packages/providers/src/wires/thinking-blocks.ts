// Anthropic signs each thinking block together with the system prompt, the tools and all earlier
// messages. If any of those has changed, it refuses a request that still holds the block.
import { fingerprint } from "../fingerprint.ts";
import type { Message, WireRequest } from "./types.ts";

type Conversation = Pick<WireRequest, "messages" | "tools">;

export function isThinking({ type }: { type?: unknown }): boolean {
  return type === "thinking" || type === "redacted_thinking";
}

/** A fingerprint of all that the thinking in the next reply will be signed with. */
export function bindingOf({ messages, tools }: Conversation): string {
  return messages.reduce(extend, extend("", tools));
}

/** The messages, less the thinking of each reply whose tools or earlier messages have changed. */
export function withoutStaleThinking({ messages, tools }: Conversation): Message[] {
  if (!messages.some(({ native }) => native?.wire === "messages" && native.boundTo))
    return messages;
  let binding = extend("", tools);
  return messages.map((message) => {
    const now = binding;
    binding = extend(binding, message);
    const { native } = message;
    if (native?.wire !== "messages" || (native.boundTo ?? now) === now) return message;
    const blocks = native.blocks.filter((block) => !isThinking(block));
    return { ...message, native: { wire: "messages", blocks } };
  });
}

function extend(binding: string, part: object): string {
  return fingerprint(binding + JSON.stringify(part));
}
