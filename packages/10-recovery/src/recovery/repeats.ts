// Stops a model that keeps making a call whose result cannot differ from the last time.

import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import { failure } from "@byhand/04-four-tools/result.ts";
import type { Call, Tool } from "@byhand/04-four-tools/tool.ts";
import { parseJson, ToolError, type ToolResult } from "@byhand/core";

/** For each call made since the prompt: its last result, and how often in a row it gave that. */
export type Repeats = Map<string, { text: string; times: number }>;

const MOST_REPEATS = 3;
const NEVER_RAN = ["INVALID_PARAM", "PERMISSION_DENIED", "REPEATED"];
const ADVICE = `This call gave the same result ${MOST_REPEATS} times. Do something else, or answer.`;
const REFUSAL = failure(new ToolError("REPEATED", ADVICE));

/** Reading does no harm, so a read is run all the same, in case the file has changed. */
export function checkRepeats(repeats: Repeats, tool: Tool, call: Call): void {
  const times = repeats.get(keyOf(call))?.times ?? 0;
  if (times >= MOST_REPEATS && !onlyReads(tool)) throw new ToolError("REPEATED", ADVICE);
}

export function onlyReads({ needs }: Tool): boolean {
  return needs.join() === "read";
}

/** Counts a call's result. Gives it back, or a refusal if it has come too often. */
export function countRepeat(
  repeats: Repeats,
  call: Call,
  result: ToolResult,
  tools: readonly Tool[],
): ToolResult {
  if (canDiffer(call, result, tools)) {
    // The model may be waiting for something, which may also change the files.
    repeats.clear();
    return result;
  }

  const key = keyOf(call);
  const last = repeats.get(key);
  const isSame = last?.text === result.text;
  if (result.code === "REPEATED" || (isSame && last.times >= MOST_REPEATS)) return REFUSAL;

  // After progress, such as a new edit, an old call is worth making again. A CONFLICT counts as
  // progress, because it tells the model to repeat a read.
  const isProgress = !isSame && (result.status !== "error" || result.code === "CONFLICT");
  if (isProgress) for (const entry of repeats.values()) entry.times = 0;
  repeats.set(key, { text: result.text, times: isSame ? last.times + 1 : 1 });
  return result;
}

/** Whether the call ran, and on more than the files: a command or a server can change its answer. */
function canDiffer(call: Call, { code }: ToolResult, tools: readonly Tool[]): boolean {
  const needs = tools.find(({ name }) => name === call.function.name)?.needs;
  if (!needs || (code && NEVER_RAN.includes(code))) return false;
  return needs.length === 0 || needs.includes("process") || needs.includes("external");
}

/** One refusal warns the model. If its next reply repeats a call too, it is stuck. */
export function isStuck(messages: readonly Message[]): boolean {
  const latestReply = messages.findLastIndex(({ role }) => role === "assistant");
  return endsInRefusal(messages) && endsInRefusal(messages.slice(0, latestReply));
}

function endsInRefusal(messages: readonly Message[]): boolean {
  return latestResults(messages).some((result) => textOf(result) === REFUSAL.text);
}

/** The results that the latest reply has had so far. */
export function latestResults(messages: readonly Message[]): Message[] {
  return messages.slice(messages.findLastIndex(({ role }) => role !== "tool") + 1);
}

/** A model may space or order the same arguments differently each time. */
function keyOf({ function: { name, arguments: text } }: Call): string {
  return `${name} ${JSON.stringify(parseJson(text), sortKeys) ?? text}`;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
