// Two limits on tool results: on those of one reply, and on all of them once the context is full.

import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import { byteLength, cutText, type Listener, type ToolResult } from "@byhand/core";
import type OpenAI from "openai";
import { latestResults } from "./repeats.ts";
import { isMostlyPrompt } from "./retry.ts";

/** The results of one reply may take this many times what one result may. */
const RESULTS_PER_REPLY = 3;
// Enough for any result to say whether its call worked, however little room is left.
const LEAST_BYTES = 300;
const TOO_LONG = "This reply's results are too long together. Make fewer calls at a time.";
const SHORTENED = "\n[Shortened to save room. Call the tool again if you need the rest.]";

/** Each result has a limit, but one reply can make fifty calls. This limits their sum. */
export function roomForResult(messages: readonly Message[], limit: number): number {
  const used = byteLength(latestResults(messages).map(textOf).join(""));
  return Math.min(limit, Math.max(RESULTS_PER_REPLY * limit - used, LEAST_BYTES));
}

/** For a call that had less room than usual: says why, if its result was cut. */
export function explainCut(result: ToolResult): ToolResult {
  if (result.status !== "partial") return result;
  return { ...result, text: `${result.text}\n[Partial: ${TOO_LONG}]` };
}

/** Makes room in a conversation that is too long for the model. Says whether it could. */
export function shortenResults(
  messages: readonly Message[],
  onEvent: Listener,
  replace = overwrite,
): boolean {
  const long = messages.filter((message) => message.role === "tool").filter(isWorthShortening);
  // The model has not seen the newest results yet, so shorten those only as a last resort.
  const newest = latestResults(messages);
  const older = long.filter((result) => !newest.includes(result));
  const chosen = older.length > 0 ? older : long;
  if (chosen.length === 0 || isMostlyPrompt(messages)) return false;

  for (const result of chosen) replace(result, shortened(result));
  const cause = `The conversation is too long for the model. Tool results shortened: ${chosen.length}.`;
  onEvent({ type: "retry", cause, waitMs: 0 });
  return true;
}

function overwrite(result: OpenAI.ChatCompletionToolMessageParam, content: string): void {
  result.content = content;
}

function shortened(result: Message): string {
  return cutText(textOf(result), LEAST_BYTES) + SHORTENED;
}

function isWorthShortening(result: Message): boolean {
  return shortened(result).length < textOf(result).length;
}
