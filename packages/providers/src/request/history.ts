// A history as the stage keeps it, turned into one that this server takes.
import { parseJson } from "@byhand/core";
import { isObject } from "../json.ts";
import { type Call, type Message, textOf } from "./shape.ts";

/** Stands for a reply with nothing in it. A server may send one, yet refuse it in a history. */
export const NO_REPLY = "(no reply)";

const VALID_NAME = /^[\w-]{1,64}$/;

/** A model is sent its own replies whole, and of any other model's only the text and the calls. */
export function historyFor(author: string, history: Message[]): Message[] {
  const taken = idsIn(history);
  const newIds = new Map<string | undefined, string>();
  let count = 0;

  // Servers differ on an id's length and characters. Nine letters and digits suit them all.
  function rename(id: string): string {
    const fresh = `past${String(++count).padStart(5, "0")}`;
    if (taken.has(fresh)) return rename(id);
    newIds.set(id, fresh);
    return fresh;
  }

  return joinPrompts(history).map(({ writtenBy = author, ...message }): Message => {
    if (message.role === "tool") {
      return { ...message, tool_call_id: newIds.get(message.tool_call_id) ?? message.tool_call_id };
    }
    newIds.clear();
    if (message.role !== "assistant") return message;
    if (writtenBy === author) return mend(message);

    const tool_calls = message.tool_calls?.map(({ id, function: { name, arguments: args } }) => ({
      id: rename(id),
      type: "function",
      function: { name, arguments: args },
    }));
    return mend({ role: "assistant", content: textOf(message.content) || null, tool_calls });
  });
}

/** A prompt that got no reply is followed by the next. Some chat templates refuse two in a row. */
function joinPrompts(history: Message[]): Message[] {
  const joined: Message[] = [];
  for (const message of history) {
    const last = joined.at(-1);
    if (isPlainPrompt(last) && isPlainPrompt(message) && last.name === message.name) {
      joined.splice(-1, 1, { ...message, content: `${last.content}\n\n${message.content}` });
    } else joined.push(message);
  }
  return joined;
}

function isPlainPrompt(message?: Message): message is Message & { content: string } {
  return message?.role === "user" && typeof message.content === "string";
}

export function idsIn(messages: Message[]): Set<string> {
  return new Set(messages.flatMap(({ tool_calls }) => tool_calls ?? []).map(({ id }) => id));
}

function mend(reply: Message): Message {
  const content = reply.native?.wire === "chat" ? reply.native.content : reply.content;
  if (reply.tool_calls?.length) {
    return { ...reply, content, tool_calls: reply.tool_calls.map(mendCall) };
  }
  const said = textOf(content).trim() ? content : textOf(reply.content).trim() || NO_REPLY;
  return { ...reply, content: said, tool_calls: undefined };
}

/** Sent back as they came, a bad name or broken JSON would fail every later request. */
function mendCall(call: Call): Call {
  const { name, arguments: args } = call.function;
  return {
    ...call,
    function: {
      ...call.function,
      name: VALID_NAME.test(name) ? name : "invalid_tool_name",
      arguments: isObject(parseJson(args)) ? args : "{}",
    },
  };
}
