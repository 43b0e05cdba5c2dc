// The messages that a request brings. They may have been anywhere, such as in a browser.
import { SettingsError } from "@byhand/core";
import { z } from "zod";
import type { Message } from "./types.ts";

const text = z.string("must be text");
const Call = z.object({
  id: text,
  type: z.literal("function", 'must be "function"'),
  function: z.object({ name: text, arguments: text }, "must be an object"),
});

/** A reply in its provider's own format is sent on as it is, so it could hide a system message. */
const Item = z.object({
  type: z.enum(["message", "reasoning", "function_call"], "must be a part of a reply"),
  role: z.literal("assistant", "must be assistant").optional(),
});
const Native: z.ZodType = z.object({
  items: z.array(Item).optional(),
  native: z.lazy(() => Native).optional(),
});

const Shape = z.discriminatedUnion(
  "role",
  [
    z.object({ role: z.literal("user"), content: text }),
    z.object({ role: z.literal("tool"), tool_call_id: text, content: text }),
    z.object({
      role: z.literal("assistant"),
      content: text.nullish(),
      tool_calls: z.array(Call, "must be a list").nullish(),
      native: Native.optional(),
    }),
  ],
  "must be user, assistant or tool. The system prompt is the config's",
);
export const Messages = z.array(Shape, "must be a list");

/** A reply stays whole, since a provider may want its reasoning back. Others lose unknown fields. */
export function copyOf(message: Message): Message {
  if (message.role === "assistant") return structuredClone(message);
  const { role, content } = message;
  return role === "user"
    ? { role, content }
    : { role, tool_call_id: message.tool_call_id, content };
}

/** A server refuses a call with no result, or a result with no call. */
export function checkResults(messages: readonly Message[]): void {
  let open: string[] = [];
  for (const [index, message] of [...messages, undefined].entries()) {
    const due = open.shift();
    const given = message?.role === "tool" ? message.tool_call_id : undefined;
    if (given !== due) {
      const fault = due === undefined ? "answers no call" : `must be the result of the call ${due}`;
      throw new SettingsError(`request.messages[${index}] ${fault}.`);
    }
    if (message?.role === "assistant") open = message.tool_calls?.map(({ id }) => id) ?? [];
  }
}
