import type { Message } from "@byhand/01-chat/messages.ts";
import { failure } from "@byhand/04-four-tools/result.ts";
import type { Call } from "@byhand/04-four-tools/tool.ts";
import { ToolError } from "@byhand/core";

/** One thing that happened. Entries are only ever added: none is changed or removed. */
export type Entry =
  | { readonly type: "message"; readonly message: Message }
  // The call with this id is about to run.
  | { readonly type: "call"; readonly id: string }
  // From here on, the model is sent this in place of that call's result.
  | { readonly type: "shortened"; readonly id: string; readonly content: string }
  // For chapter 13. From here on, the model is sent these in place of all the messages so far.
  | { readonly type: "compacted"; readonly messages: Message[] };

/** Where a history is kept between runs. */
export interface Store {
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

/** Brings `messages` up to date with one more entry. */
export function applyEntry(messages: Message[], entry: Entry): Message[] {
  if (entry.type === "message") {
    // If the last prompt got no reply, the new one replaces it, as it has since chapter 1.
    if (entry.message.role === "user" && messages.at(-1)?.role === "user") messages.pop();
    messages.push(entry.message);
  }
  if (entry.type === "shortened") {
    const index = messages.findLastIndex((message) => callAnsweredBy(message) === entry.id);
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
  const last = entries.findLast(({ type }) => type === "call" || type === "message");
  return last?.type === "call" && last.id === id;
}

/** Servers refuse a call with no result, so each gets an error that says if it had started. */
export function answerOpenCalls(entries: readonly Entry[]): Message[] {
  return openCalls(entries.reduce(applyEntry, [])).map(({ id }) => ({
    role: "tool",
    tool_call_id: id,
    content: failure(hasStarted(entries, id) ? UNDER_WAY : NOT_RUN).text,
  }));
}
