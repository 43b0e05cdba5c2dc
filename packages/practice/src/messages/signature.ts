// Anthropic signs a thinking block together with the system prompt, the tools and all earlier
// messages. Our signature has two halves, so that an error can say which of them is wrong.

import { ApiError } from "../api-error.ts";
import type { Conversation } from "../conversation.ts";
import { checksum } from "../endpoint.ts";
import type { MessagesRequest } from "./request.ts";
import { toConversation } from "./request.ts";

export function sign(thinking: string, conversation: Conversation): string {
  return `${checksum(thinking)}.${checksumOfConversation(conversation)}`;
}

function checksumOfConversation({ messages, tools }: Conversation): string {
  return checksum(JSON.stringify([tools, messages]));
}

export function isBoundTo(block: object, conversation: Conversation): boolean {
  return (
    "signature" in block && String(block.signature).endsWith(checksumOfConversation(conversation))
  );
}

/** `onStale` is called before a block is refused for what came before it. */
export function checkSignatures(request: MessagesRequest, onStale: () => void): void {
  for (const [index, { content }] of request.messages.entries()) {
    for (const [place, block] of content.entries()) {
      if (block.type !== "thinking") continue;
      const invalid = `messages.${index}.content.${place}: Invalid \`signature\` in \`thinking\` block.`;
      if (!block.signature.startsWith(`${checksum(block.thinking)}.`)) throw new ApiError(invalid);
      const earlier = toConversation({ ...request, messages: request.messages.slice(0, index) });
      if (isBoundTo(block, earlier)) continue;
      onStale();
      throw new ApiError(`${invalid} The block is bound to a different conversation.`);
    }
  }
}
