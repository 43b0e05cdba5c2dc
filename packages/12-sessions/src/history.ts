import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import { dropUnanswered, isRefusal, PROMPT_DROPPED } from "@byhand/01-chat/unanswered.ts";
import { failure } from "@byhand/04-four-tools/result.ts";
import type { Call } from "@byhand/04-four-tools/tool.ts";
import { shortenResults } from "@byhand/10-recovery/recovery/results.ts";
import { type Listener, ToolError } from "@byhand/core";

/** One thing that happened. Entries are only ever added: none is changed or removed. */
export type Entry =
  | { readonly type: "message"; readonly message: Message }
  // The call with this id is about to run.
  | { readonly type: "call"; readonly id: string }
  // From here on, the model is sent this in place of that call's result.
  | { readonly type: "shortened"; readonly id: string; readonly content: string }
  // The prompt that was refused is not sent again.
  | { readonly type: "dropped" }
  // For chapter 13. From here on, the model is sent these in place of all the messages so far.
  | { readonly type: "compacted"; readonly messages: Message[] }
  // For chapter 20. The last call did not run after all, and waits for an answer.
  | { readonly type: "paused"; readonly state: unknown };

/** Where a history is kept between runs. */
export interface Store {
  readonly id: string;
  readonly past: readonly Entry[];
  /** If this throws, the entry is not added. */
  save(entry: Entry): void;
  close(): void;
}

export interface History {
  readonly entries: Entry[];
  /** What the model is sent now. Only `record` changes it. */
  readonly messages: Message[];
  readonly store?: Store;
}

const UNDER_WAY = new ToolError(
  "INTERRUPTED",
  "The program stopped during this call, so it may or may not have happened. " +
    "It was not run again. Check its effect before you repeat it.",
);
const NOT_RUN = new ToolError("NOT_RUN", "The program stopped before this call started.");

export function createHistory(systemPrompt: string, store?: Store): History {
  const entries = [...(store?.past ?? [])];
  const messages = entries.reduce(applyEntry, [{ role: "system", content: systemPrompt }]);
  return { entries, messages, store };
}

export function record(history: History, entry: Entry): void {
  history.store?.save(entry);
  history.entries.push(entry);
  applyEntry(history.messages, entry);
}

export function addMessage(history: History, message: Message): void {
  record(history, { type: "message", message });
}

export function addPrompt(history: History, prompt: string): void {
  for (const result of answerOpenCalls(history.entries)) addMessage(history, result);
  addMessage(history, { role: "user", content: prompt });
}

/** As in chapter 1, but the history keeps the prompt. */
export function dropIfRefused(
  { history, onEvent }: { history: History; onEvent: Listener },
  error: unknown,
): never {
  if (isRefusal(error)) dropPrompt(history, onEvent);
  throw error;
}

export function dropPrompt(history: History, onEvent: Listener): void {
  if (history.messages.at(-1)?.role !== "user") return;
  record(history, { type: "dropped" });
  onEvent(PROMPT_DROPPED);
}

/** As in chapter 10, but the history keeps each result whole. */
export function shortenHistory(history: History, onEvent: Listener): boolean {
  return shortenResults(history.messages, onEvent, ({ tool_call_id: id }, content) =>
    record(history, { type: "shortened", id, content }),
  );
}

/** Brings `messages` up to date with one more entry. */
export function applyEntry(messages: Message[], entry: Entry): Message[] {
  if (entry.type === "message") messages.push(entry.message);
  if (entry.type === "dropped") dropUnanswered(messages);
  if (entry.type === "shortened") {
    // A server may use an id again. Results are shortened in order, so take the first that is long.
    const index = messages.findIndex(
      (message) =>
        callAnsweredBy(message) === entry.id && textOf(message).length > entry.content.length,
    );
    const result = messages[index];
    if (result) messages[index] = { ...result, content: entry.content };
  }
  if (entry.type === "compacted") {
    const kept = messages[0]?.role === "system" ? 1 : 0;
    messages.splice(kept, Infinity, ...entry.messages);
  }
  return messages;
}

export function callsOf(message: Message): Call[] {
  if (message.role !== "assistant") return [];
  return message.tool_calls?.filter((call) => call.type === "function") ?? [];
}

export function callAnsweredBy(message: Message): string | undefined {
  return message.role === "tool" ? message.tool_call_id : undefined;
}

/** The calls of the last reply that have no result yet. Results come in the calls' order. */
export function openCalls(messages: readonly Message[]): Call[] {
  const last = messages.findLastIndex((message) => message.role !== "tool");
  const [reply, ...results] = messages.slice(last);
  return reply ? callsOf(reply).slice(results.length) : [];
}

/** Whether this open call had started. Only the last step counts, since a server may reuse ids. */
export function hasStarted(entries: readonly Entry[], id: string): boolean {
  const last = lastStep(entries);
  return last?.type === "call" && last.id === id;
}

export function lastStep(entries: readonly Entry[]): Entry | undefined {
  return entries.findLast(({ type }) => ["message", "call", "paused"].includes(type));
}

/** Servers refuse a call with no result, so each gets an error that says if it had started. */
export function answerOpenCalls(entries: readonly Entry[]): Message[] {
  return openCalls(entries.reduce(applyEntry, [])).map(({ id }) => ({
    role: "tool",
    tool_call_id: id,
    content: failure(hasStarted(entries, id) ? UNDER_WAY : NOT_RUN).text,
  }));
}
