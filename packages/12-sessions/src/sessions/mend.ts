// Supplies what a file lacks, because it is damaged or from an older version.
// Its lines are not changed, so it is mended in the same way each time that it is read.

import type { Message } from "@byhand/01-chat/messages.ts";
import { failure } from "@byhand/04-four-tools/result.ts";
import type { Call } from "@byhand/04-four-tools/tool.ts";
import { ToolError } from "@byhand/core";
import { applyEntry, callAnsweredBy, type Entry, openCalls } from "../history.ts";
import type { Header, SavedEntry, Session } from "./format.ts";

const LOST_PROMPT = "[This prompt was lost: the session's file is damaged.]";
const LOST_RESULT = new ToolError(
  "INTERRUPTED",
  "The record of this call was lost, so it may or may not have happened. " +
    "Check its effect before you repeat it.",
);

export function mend(session: Session): Session {
  return fillGaps(markDropped(session));
}

/** A server refuses a history with a gap in it, so each message that was lost gets a stand-in. */
function fillGaps(session: Session): Session {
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
  const loss = `The session's file is damaged. ${lines}. The rest is kept.`;
  return { ...session, entries, loss };
}

function lostReply(id: string): Message {
  const call: Call = { id, type: "function", function: { name: "lost_call", arguments: "{}" } };
  return { role: "assistant", content: null, tool_calls: [call] };
}

/** Before version 3, a prompt replaced one that had got no reply. This marks those as dropped. */
function markDropped(session: Session): Session {
  const olderEntries =
    session.header.version < 3 ? session.entries.length : session.header.olderEntries;
  // In a damaged file, a prompt may only seem to have got no reply.
  if (!olderEntries || session.damaged.length > 0) return session;

  const messages: Message[] = [];
  const entries = session.entries.flatMap((entry, index): SavedEntry[] => {
    const isOldPrompt =
      index < olderEntries && entry.type === "message" && entry.message.role === "user";
    const marked: SavedEntry[] = [entry];
    if (isOldPrompt && messages.at(-1)?.role === "user") marked.unshift({ type: "dropped" });
    marked.reduce(applyEntry, messages);
    return marked;
  });
  return { ...session, header: { ...session.header, olderEntries }, entries };
}

/** A version 1 reply has no `writtenBy`. Add it, if a model other than this one wrote the reply. */
export function addAuthor(entry: SavedEntry, header: Header, model: string): Entry {
  if (entry.type !== "message" || entry.message.role !== "assistant") return entry;
  const writtenBy = entry.model ?? header.model;
  const message = { writtenBy, ...entry.message };
  return writtenBy === model ? entry : { ...entry, message };
}
