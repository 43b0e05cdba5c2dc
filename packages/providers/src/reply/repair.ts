import type { CompletionUsage } from "openai/resources";
import { z } from "zod";
import { badReply, gaveUp, parseReply } from "../failures/causes.ts";
import { asItCame, type Fields } from "../json.ts";
import { Content, type Message, textOf } from "../request/shape.ts";
import { isCallAsText } from "./call-as-text.ts";
import { isNoCall, repairCall, SentCall } from "./calls.ts";
import { type Ending, endingOf } from "./ending.ts";
import { withoutThinking } from "./thinking.ts";

/** A reply as a stage gets it. */
export interface Reply {
  readonly message: Message;
  readonly finish_reason:
    | Exclude<Ending, "whole" | "failed">
    | "stop"
    | "tool_calls"
    | "call_as_text";
  readonly usage: CompletionUsage;
}

const Choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.looseObject({
    content: asItCame(Content).nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(SentCall).nullish(),
  }),
});
type Choice = z.output<typeof Choice>;
const Completion = z.object({
  choices: z.tuple([Choice], z.unknown()),
  usage: z.unknown().optional(),
});

export const Tokens = z.number().catch(0);
const Usage = z.looseObject({
  prompt_tokens: Tokens,
  completion_tokens: Tokens,
  prompt_tokens_details: z.looseObject({ cached_tokens: Tokens }).catch({ cached_tokens: 0 }),
});

/** Checks and repairs a Chat Completions response. No call gets an id that is in `usedIds`. */
export function repairReply(response: unknown, usedIds: Set<string>): Reply {
  const completion = parseReply(Completion, response);
  const [choice] = completion.choices;
  const { tool_calls: sentCalls, native, ...sent } = choice.message;
  const ending = endingIn(choice);
  if (ending === "failed") {
    // With "error", the server's own words are somewhere in the response.
    throw choice.finish_reason === "error" ? badReply(response) : gaveUp(choice.finish_reason);
  }

  const isToRun = whichToRun(choice);
  const calls = (sentCalls ?? [])
    .filter((_call, index) => isToRun[index])
    .map((call) => repairCall(call, usedIds, ending === "length"));
  const text = withoutThinking(textOf(sent.content));
  const content = text.trim() ? text : sent.refusal || (sent.content == null ? null : "");

  const message: Message = { ...sent, content, role: "assistant" };
  if (calls.length > 0) message.tool_calls = calls;
  if (native || (sent.content && sent.content !== content)) {
    message.native = { wire: "chat", content: sent.content, native };
  }
  const finish_reason = ending === "whole" ? reasonFor(message) : ending;
  return { message, finish_reason, usage: repairUsage(completion.usage) };
}

/** The `parts` of another format's reply, less the calls that the repair of `response` leaves out. */
export function withCallsToRun(response: unknown, parts: Fields[], callType: string): Fields[] {
  const isToRun = whichToRun(Completion.parse(response).choices[0]);
  return parts.filter(({ type }) => type !== callType || isToRun.shift());
}

function whichToRun(choice: Choice): boolean[] {
  const ending = endingIn(choice);
  // A refusal or a filter stops a reply anywhere, and its calls may be the very thing refused.
  const mayRun = ending === "whole" || ending === "length";
  return (choice.message.tool_calls ?? []).map((...entry) => mayRun && !isNoCall(...entry));
}

function endingIn({ message, finish_reason }: Choice): Ending {
  return message.refusal ? "refusal" : endingOf(finish_reason);
}

function reasonFor({ content, tool_calls }: Message): Reply["finish_reason"] {
  if (tool_calls) return "tool_calls";
  return isCallAsText(textOf(content).trim()) ? "call_as_text" : "stop";
}

/** A count that is missing is 0. */
export function repairUsage(usage: unknown): CompletionUsage {
  const sent = Usage.safeParse(usage).data ?? Usage.parse({});
  const details = sent.prompt_tokens_details;
  // DeepSeek has a name of its own for the same count.
  const cached_tokens = details.cached_tokens || Tokens.parse(sent.prompt_cache_hit_tokens);
  return {
    ...sent,
    total_tokens: sent.prompt_tokens + sent.completion_tokens,
    prompt_tokens_details: { ...details, cached_tokens },
  };
}
