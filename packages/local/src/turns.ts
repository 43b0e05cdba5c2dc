import { isObject, parseExactJson } from "@byhand/core";
import { invalidRequest } from "./error.ts";
import type { Message } from "./request.ts";

export interface Call {
  readonly name: string;
  readonly params: Readonly<Record<string, unknown>>;
}

/** A message as a prompt needs it: a reply holds its calls, and each call its result. */
export interface Turn {
  readonly role: "system" | "user" | "assistant";
  readonly text: string;
  readonly calls: readonly (Call & { readonly result: string })[];
}

/** Pairs calls with results, and refuses what a hosted server would. */
export function toTurns(messages: readonly Message[]): Turn[] {
  const turns: Turn[] = [];
  const waiting = [...messages];

  for (let message = waiting.shift(); message; message = waiting.shift()) {
    if (message.role === "tool") {
      throw invalidRequest(`The tool result ${message.tool_call_id} follows no call with that id.`);
    }
    const sent = message.role === "assistant" ? (message.tool_calls ?? []) : [];
    turns.push({
      role: message.role === "developer" ? "system" : message.role,
      text: message.content ?? "",
      calls: sent.map((call) => ({
        name: call.function.name,
        params: parseArguments(call.id, call.function.arguments),
        result: takeResult(call.id, waiting),
      })),
    });
  }
  return turns;
}

/** The system messages that open a conversation, and the rest of it. */
export function splitSystem(turns: readonly Turn[]): { system: Turn[]; rest: Turn[] } {
  const first = turns.findIndex((turn) => turn.role !== "system");
  const count = first === -1 ? turns.length : first;
  return { system: turns.slice(0, count), rest: turns.slice(count) };
}

/** Results may come in any order, but must come straight after their calls. */
function takeResult(id: string, waiting: Message[]): string {
  for (const [index, message] of waiting.entries()) {
    if (message.role !== "tool") break;
    if (message.tool_call_id !== id) continue;
    waiting.splice(index, 1);
    return message.content;
  }
  throw invalidRequest(`The tool call ${id} must be followed by a tool message with its result.`);
}

function parseArguments(id: string, text: string): Call["params"] {
  const params = parseExactJson(text.trim() || "{}");
  if (isObject(params)) return params;
  throw invalidRequest(`The arguments of the tool call ${id} are not JSON, or not an object.`);
}
