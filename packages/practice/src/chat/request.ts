import { z } from "zod";
import type { Conversation, Message } from "../conversation.ts";
import { jsonObject, objectInString } from "../json.ts";

const textParts = z.array(z.object({ type: z.literal("text"), text: z.string() }));
const content = z
  .union([z.string(), textParts], "expected a string or a list of text parts")
  .transform((value) => (Array.isArray(value) ? value.map(({ text }) => text).join("") : value));

const toolCall = z.looseObject({
  id: z.string(),
  type: z.literal("function"),
  function: z.object({
    name: z.string(),
    arguments: objectInString,
  }),
});

const message = z.discriminatedUnion(
  "role",
  [
    z.object({ role: z.enum(["system", "developer", "user"]), content }),
    z.object({ role: z.literal("tool"), content, tool_call_id: z.string() }),
    z.looseObject({
      role: z.literal("assistant"),
      content: content.nullish(),
      tool_calls: z.array(toolCall).min(1, "empty array").nullish(),
    }),
  ],
  "expected the role system, developer, user, assistant or tool",
);

const tool = z.object({
  type: z.literal("function"),
  function: z.looseObject({
    name: z.string(),
    description: z.string().default(""),
    parameters: z
      .looseObject({ type: z.literal("object").optional(), properties: jsonObject.optional() })
      .default({}),
  }),
});

export const chatRequest = z.looseObject({
  model: z.string().min(1, "empty string"),
  messages: z.array(message).min(1, "empty array"),
  tools: z.array(tool).min(1, "empty array").optional(),
  tool_choice: z.union([z.enum(["auto", "none", "required"]), jsonObject]).nullish(),
  temperature: z.number().nullish(),
  max_tokens: z.int().nullish(),
  max_completion_tokens: z.int().nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().optional() }).nullish(),
});

type ChatRequest = z.infer<typeof chatRequest>;
type ChatMessage = z.infer<typeof message>;

export function toConversation({ model, messages, tools = [] }: ChatRequest): Conversation {
  return {
    model,
    messages: messages.map(toMessage),
    tools: tools.map(({ function: { name, description, parameters } }) => ({
      name,
      description,
      parameters,
    })),
  };
}

function toMessage(sent: ChatMessage): Message {
  if (sent.role === "tool") return { role: "tool", text: sent.content, callId: sent.tool_call_id };
  if (sent.role !== "assistant") {
    return { role: sent.role === "user" ? "user" : "system", text: sent.content };
  }
  const calls = (sent.tool_calls ?? []).map(({ id, function: { name, arguments: args } }) => ({
    id,
    name,
    args,
  }));
  return { role: "assistant", text: sent.content ?? "", calls };
}
