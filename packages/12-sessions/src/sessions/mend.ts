// A server refuses a history with a gap in it, so each message that a file has lost gets a stand-in.

import type { Message } from "@byhand/01-chat/messages.ts";
import { failure } from "@byhand/04-four-tools/result.ts";
import type { Call } from "@byhand/04-four-tools/tool.ts";
import { ToolError } from "@byhand/core";
import { callAnsweredBy, type Entry, openCalls } from "../history.ts";
import type { SavedEntry, Session } from "./format.ts";

const LOST_PROMPT = "[This prompt was lost: the session's file is damaged.]";
const LOST_RESULT = new ToolError(
  "INTERRUPTED",
  "The record of this call was lost, so it may or may not have happened. " +
    "Check its effect before you repeat it.",
);

export interface MendedSession extends Session {
  /** What the user should be told, if anything was lost. */
  readonly loss?: string;
}

/** The file is not changed, so it is mended in the same way each time that it is read. */
export function mend(session: Session): MendedSession {
  const entries: SavedEntry[] = [];
  const messages: Message[] = [];

  function add(message: Message, entry: Entry = { type: "message", message }): void {
    const id = callAnsweredBy(message);
    closeCallsBefore(id);
    if (id !== undefined && openCalls(messages).length === 0) add(lostReply(id));
    const wasAsked = messages.length > 0 && messages.at(-1)?.role !== "assistant";
    if (message.role === "assistant" && !wasAsked) add({ role: "user", content: LOST_PROMPT });
    messages.push(message);
    entries.push(entry);
  }

  function closeCallsBefore(id?: string): void {
    for (const call of openCalls(messages)) {
      if (call.id === id) return;
      add({ role: "tool", tool_call_id: call.id, content: failure(LOST_RESULT).text });
    }
  }

  for (const entry of session.entries) {
    if (entry.type === "message") add(entry.message, entry);
    else entries.push(entry);
  }
  const { damaged } = session;
  if (damaged.length === 0 && entries.length === session.entries.length) return session;

  // A lost line may have been the sign that one of these had started.
  closeCallsBefore();
  const lines =
    damaged.length > 0 ? `Unreadable lines: ${damaged.join(", ")}` : "Lines are missing";
  return {
    ...session,
    entries,
    loss: `The session's file is damaged. ${lines}. The rest is kept.`,
  };
}

function lostReply(id: string): Message {
  const call: Call = { id, type: "function", function: { name: "lost_call", arguments: "{}" } };
  return { role: "assistant", content: null, tool_calls: [call] };
}
