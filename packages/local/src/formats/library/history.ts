import type { ChatHistoryItem, ChatModelResponse } from "node-llama-cpp";
import type { Turn } from "../../turns.ts";

/**
 * Turns as node-llama-cpp takes them, ending in the response that the model is to go on with.
 * There, all the steps between two user messages are one response.
 */
export function toHistory(turns: readonly Turn[]): ChatHistoryItem[] {
  const history: ChatHistoryItem[] = [];
  let open: ChatModelResponse | undefined;

  for (const { role, text, calls } of turns) {
    if (role !== "assistant") {
      history.push({ type: role, text });
      open = undefined;
      continue;
    }
    if (!open) {
      open = { type: "model", response: [] };
      history.push(open);
    }
    if (text) open.response.push(text);
    for (const [index, call] of calls.entries()) {
      // Without `startsNewChunk`, calls from two steps in a row would be shown as made at once.
      open.response.push({ type: "functionCall", ...call, startsNewChunk: index === 0 });
    }
    if (calls.length === 0) open = undefined;
  }
  return open ? history : [...history, { type: "model", response: [] }];
}
