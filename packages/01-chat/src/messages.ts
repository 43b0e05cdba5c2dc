import type { AgentEvent, Outcome } from "@byhand/core";
import type OpenAI from "openai";

export type Message = OpenAI.ChatCompletionMessageParam;
export type ModelMessage = OpenAI.ChatCompletionAssistantMessageParam;

// The first two are OpenAI's finish reasons. The course's own client adds the others.
const NO_WHOLE_ANSWER = ["length", "content_filter", "refusal", "call_as_text"] as const;

/** How a run ends, if this is its last reply. A reply need not be a whole answer. */
export function outcomeOf(message: ModelMessage, finishReason: string): Outcome {
  const answer = answerIn(message);
  if (message.refusal) return { reason: "refusal", answer };
  const problem = NO_WHOLE_ANSWER.find((reason) => reason === finishReason);
  return { reason: problem ?? (answer ? "answered" : "empty"), answer };
}

/** Tells a listener what the model said, and what that cost. */
export function replyEvent(message: ModelMessage, usage?: OpenAI.CompletionUsage): AgentEvent {
  const cachedTokens = usage?.prompt_tokens_details?.cached_tokens;
  return {
    type: "reply",
    text: answerIn(message),
    usage: {
      inputTokens: usage?.prompt_tokens ?? 0,
      outputTokens: usage?.completion_tokens ?? 0,
      ...(cachedTokens ? { cachedTokens } : {}),
    },
  };
}

function answerIn(message: ModelMessage): string {
  return textOf(message).trim() || (message.refusal ?? "");
}

/** A message's content is text, or a list of parts, or nothing. */
export function textOf({ content }: Message): string {
  if (!Array.isArray(content)) return content ?? "";
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}
