// Reads a request as leniently as any real server would, and refuses only what they all refuse.
import { z } from "zod";

const parts = z.array(z.looseObject({ text: z.string().optional() }));
const content = z
  .union([z.string(), parts], "expected a string or a list of parts")
  .nullish()
  .transform((value) => (Array.isArray(value) ? value.map(({ text }) => text).join("") : value));

const call = z
  .object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) })
  .transform(({ id, function: { name, arguments: args } }) => ({ id, name, args }));

const message = z
  .object({
    role: z.enum(["system", "developer", "user", "assistant", "tool"]),
    content,
    tool_calls: z.array(call).nullish(),
    tool_call_id: z.string().nullish(),
  })
  .transform((sent) => ({
    role: sent.role,
    text: sent.content ?? "",
    calls: sent.tool_calls ?? [],
    callId: sent.tool_call_id ?? undefined,
  }));

export const Body = z.object({
  model: z.string().nullish(),
  messages: z.array(message).min(1),
  tools: z.array(z.object({ function: z.looseObject({ name: z.string() }) })).nullish(),
  tool_choice: z.unknown().optional(),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
});

export type Message = z.output<typeof message>;

/** Says what is wrong, unless each call is followed by exactly one result. */
export function unpaired(messages: readonly Message[]): string | undefined {
  let waiting = new Set<string | undefined>();
  for (const { role, calls, callId } of messages) {
    if (role !== "tool") {
      if (waiting.size > 0) break;
      waiting = new Set(calls.map(({ id }) => id));
    } else if (!waiting.delete(callId)) {
      return `a result with no call: nothing waits for ${callId ?? "one with no tool_call_id"}`;
    }
  }
  if (waiting.size === 0) return undefined;
  return `a call with no result: nothing answers ${[...waiting].join(", ")}`;
}
