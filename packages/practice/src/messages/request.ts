import { z } from "zod";
import { ApiError } from "../api-error.ts";
import type { Conversation, Message } from "../conversation.ts";
import { ignored } from "../endpoint.ts";
import { jsonObject } from "../json.ts";

const id = z.string().regex(/^[A-Za-z0-9_-]+$/);

const text = z.strictObject({
  type: z.literal("text"),
  text: z.string().regex(/\S/, "a text block must not be empty or blank"),
  ...ignored("cache_control", "citations"),
});

/** A string is short for one text block, and an empty one for none. */
function toBlocks(sent: unknown): unknown {
  if (typeof sent !== "string") return sent;
  return sent === "" ? [] : [{ type: "text", text: sent }];
}

const thinking = z.strictObject({
  type: z.literal("thinking"),
  thinking: z.string(),
  signature: z.string(),
});

const toolUse = z.strictObject({
  type: z.literal("tool_use"),
  id,
  name: z.string(),
  input: z.record(z.string(), z.unknown(), "expected an object"),
  ...ignored("cache_control", "caller", "toolset_name"),
});

const toolResult = z
  .strictObject({
    type: z.literal("tool_result"),
    tool_use_id: id,
    content: z.union([z.string(), z.array(text)]).default(""),
    is_error: z.boolean().optional(),
    ...ignored("cache_control", "status", "toolset_name"),
  })
  .refine((block) => !block.is_error || block.content.length > 0, "an error needs content");

const userBlocks = z.array(z.discriminatedUnion("type", [text, toolResult]));
const replyBlocks = z.array(z.discriminatedUnion("type", [text, thinking, toolUse]));

const message = z.discriminatedUnion(
  "role",
  [
    z.strictObject({
      role: z.literal("user"),
      content: z.preprocess(toBlocks, userBlocks.min(1, "empty content")),
    }),
    z.strictObject({
      role: z.literal("assistant"),
      content: z.preprocess(toBlocks, replyBlocks.min(1, "empty content")),
    }),
  ],
  "expected the role user or assistant; a system prompt goes in the field 'system'",
);

const tool = z.strictObject({
  type: z.literal("custom").nullish(),
  name: z.string(),
  description: z.string().optional(),
  input_schema: z.looseObject({ type: z.literal("object"), properties: jsonObject.nullish() }),
  strict: z.boolean().optional(),
  ...ignored("allowed_callers", "cache_control", "defer_loading"),
  ...ignored("eager_input_streaming", "input_examples"),
});

export const messagesRequest = z.strictObject({
  model: z.string().min(1, "empty string"),
  max_tokens: z.int().min(1),
  thread: z.null("this simulator keeps no threads; give toolRunner 'thread: false'").optional(),
  system: z.preprocess(toBlocks, z.array(text)).default([]),
  messages: z.array(message).min(1, "empty array"),
  tools: z.array(tool).default([]),
  tool_choice: z.looseObject({ type: z.enum(["auto", "any", "tool", "none"]) }).optional(),
  thinking: z.looseObject({ type: z.string() }).optional(),
  stop_sequences: z.array(z.string()).optional(),
  stream: z.boolean().nullish(),
  ...ignored("cache_control", "container", "diagnostics", "inference_geo", "metadata"),
  ...ignored("output_config", "service_tier", "speed"),
});

export type MessagesRequest = z.infer<typeof messagesRequest>;
type SentMessage = z.infer<typeof message>;
type Block = SentMessage["content"][number];

export function toConversation({ model, system, messages, tools }: MessagesRequest): Conversation {
  const opening: Message[] = system.length > 0 ? [{ role: "system", text: textOf(system) }] : [];
  return {
    model,
    messages: [...opening, ...messages.flatMap(toMessages)],
    tools: tools.map(({ name, description = "", input_schema }) => ({
      name,
      description,
      parameters: input_schema,
    })),
  };
}

function textOf(content: string | Block[]): string {
  if (typeof content === "string") return content;
  return content.map((block) => (block.type === "text" ? block.text : "")).join("");
}

function toMessages({ role, content }: SentMessage): Message[] {
  const text = textOf(content);
  if (role === "assistant") {
    const uses = content.filter((block) => block.type === "tool_use");
    return [{ role, text, calls: uses.map(({ id, name, input }) => ({ id, name, args: input })) }];
  }
  const results = content
    .filter((block) => block.type === "tool_result")
    .map(
      (block): Message => ({
        role: "tool",
        text: textOf(block.content),
        callId: block.tool_use_id,
        ...(block.is_error && { isError: true }),
      }),
    );
  return text === "" ? results : [...results, { role, text }];
}

/** The first block of each reply. */
export function openingsOf({ messages }: MessagesRequest): unknown[] {
  return messages.filter(({ role }) => role === "assistant").map(({ content }) => content[0]);
}

export function checkResultsComeFirst({ messages }: MessagesRequest): void {
  for (const [index, { content }] of messages.entries()) {
    const answered = leadingResults(messages[index + 1]?.content ?? []);
    for (const block of content) {
      if (block.type === "tool_use" && !answered.includes(block.id)) {
        throw new ApiError(
          `A call with no result: the next message must start with a tool_result for '${block.id}'.`,
        );
      }
    }
  }
}

function leadingResults(blocks: Block[]): string[] {
  const ids: string[] = [];
  for (const block of blocks) {
    if (block.type !== "tool_result") break;
    ids.push(block.tool_use_id);
  }
  return ids;
}
