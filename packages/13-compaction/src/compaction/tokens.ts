// Only the server can count tokens, and it tells us afterwards. This estimates them beforehand.

import type { Message } from "@byhand/01-chat/messages.ts";
import type { ModelRequest } from "@byhand/11-streaming/model.ts";
import { byteLength } from "@byhand/core";

type Content = Pick<ModelRequest, "messages" | "tools">;

/** The size of the last request that the server counted, and its tokens for each byte. */
export interface Estimator {
  bytes: number;
  tokensPerByte: number;
}

export function createEstimator(): Estimator {
  // Until there is a count, go by the rule of thumb: four bytes make a token.
  return { bytes: Infinity, tokensPerByte: 1 / 4 };
}

export function estimateTokens(last: Estimator, content: Content): number {
  const bytes = bytesOf(content);
  const counted = Math.min(bytes, last.bytes);
  // What has been added since may be code or numbers, which take more tokens than prose.
  const added = (bytes - counted) * Math.max(last.tokensPerByte, 1 / 3);
  return Math.round(counted * last.tokensPerByte + added);
}

/** Takes in the server's own count for a request. */
export function correctEstimator(last: Estimator, content: Content, tokens: number): void {
  const bytes = bytesOf(content);
  // Some servers report 0, and some leave out the tokens that they had cached.
  if (tokens > bytes / 8) Object.assign(last, { bytes, tokensPerByte: tokens / bytes });
}

function bytesOf({ messages, tools }: Content): number {
  return messages.reduce(
    (sum, message) => sum + sizeOf(message),
    byteLength(JSON.stringify(tools)),
  );
}

// A message never changes, so it is measured once.
const sizes = new WeakMap<Message, number>();

function sizeOf(message: Message): number {
  const size = sizes.get(message) ?? byteLength(`${JSON.stringify(message, onlyWhatIsSent)},`);
  sizes.set(message, size);
  return size;
}

/** The course's own client adds two fields to a reply: a second copy of it, and who wrote it. */
function onlyWhatIsSent(key: string, value: unknown): unknown {
  return key === "native" || key === "writtenBy" ? undefined : value;
}
