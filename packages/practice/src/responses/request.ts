import { z } from "zod";
import { ApiError } from "../api-error.ts";
import type { Conversation, Message } from "../conversation.ts";
import { ignored } from "../endpoint.ts";
import { jsonObject, objectInString } from "../json.ts";

const STATELESS = "this simulator stores nothing; send the whole history in 'input'";

const inputText = z
  .strictObject({
    type: z.literal("input_text"),
    text: z.string(),
    ...ignored("prompt_cache_breakpoint"),
  })
  .transform(({ text }) => text);
const outputText = z
  .strictObject({
    type: z.literal("output_text"),
    text: z.string(),
    ...ignored("annotations", "logprobs"),
  })
  .transform(({ text }) => text);
const refusal = z
  .strictObject({ type: z.literal("refusal"), refusal: z.string() })
  .transform((part) => part.refusal);

function textOf(part: z.ZodType<string>, kinds: string): z.ZodType<string> {
  const parts = z.array(part).transform((texts) => texts.join(""));
  return z.union([z.string(), parts], `expected a string or a list of ${kinds} parts`);
}

const messageFields = { type: z.literal("message"), ...ignored("id", "status", "phase") };
const message = z.discriminatedUnion(
  "role",
  [
    z.strictObject({
      ...messageFields,
      role: z.enum(["system", "developer", "user"]),
      content: textOf(inputText, "input_text"),
    }),
    z.strictObject({
      ...messageFields,
      role: z.literal("assistant"),
      content: textOf(z.union([outputText, refusal]), "output_text or refusal"),
    }),
  ],
  "expected the role system, developer, user or assistant",
);

const reasoning = z.strictObject({
  type: z.literal("reasoning"),
  id: z.string(),
  summary: z.array(z.strictObject({ type: z.literal("summary_text"), text: z.string() })),
  encrypted_content: z.string().nullish(),
  ...ignored("content", "status"),
});

const functionCall = z.strictObject({
  type: z.literal("function_call"),
  id: z.string().startsWith("fc", "expected an item id that begins with 'fc'").optional(),
  call_id: z.string().max(64),
  name: z.string(),
  arguments: objectInString,
  ...ignored("status", "caller", "namespace"),
});

const functionCallOutput = z.strictObject({
  type: z.literal("function_call_output"),
  call_id: z.string(),
  output: textOf(inputText, "input_text"),
  ...ignored("id", "status", "caller"),
});

// A message may leave its type out.
const item = z.preprocess(
  (sent) => (typeof sent === "object" ? { type: "message", ...sent } : sent),
  z.discriminatedUnion("type", [message, reasoning, functionCall, functionCallOutput]),
);

const tool = z.strictObject({
  type: z.literal("function"),
  name: z.string("expected a name beside 'type': tools are flat here"),
  description: z.string().nullish(),
  parameters: z
    .looseObject({ type: z.literal("object").optional(), properties: jsonObject.optional() })
    .nullish(),
  strict: z.boolean().nullish(),
  ...ignored("allowed_callers", "defer_loading", "output_schema"),
});

export const responsesRequest = z.strictObject({
  model: z.string().min(1, "empty string"),
  previous_response_id: z.null(STATELESS).optional(),
  conversation: z.null(STATELESS).optional(),
  instructions: z.string().nullish(),
  input: z.preprocess(
    (sent) => (typeof sent === "string" ? [{ role: "user", content: sent }] : sent),
    z.array(item).min(1, "empty array"),
  ),
  tools: z.array(tool).default([]),
  tool_choice: z.union([z.enum(["auto", "none", "required"]), jsonObject]).optional(),
  temperature: z.number().nullish(),
  max_output_tokens: z.int().min(16).nullish(),
  include: z.array(z.string()).nullish(),
  reasoning: jsonObject.nullish(),
  store: z.boolean().nullish(),
  stream: z.boolean().nullish(),
  ...ignored("background", "context_management", "metadata", "moderation", "parallel_tool_calls"),
  ...ignored("prompt", "prompt_cache_key", "prompt_cache_options", "prompt_cache_retention"),
  ...ignored("safety_identifier", "service_tier", "stream_options", "text", "top_logprobs"),
  ...ignored("top_p", "truncation", "user"),
});

export type ResponsesRequest = z.infer<typeof responsesRequest>;
type Item = z.infer<typeof item>;

export function toConversation(request: ResponsesRequest): Conversation {
  const { model, instructions, input, tools } = request;
  const messages: Message[] = instructions ? [{ role: "system", text: instructions }] : [];
  for (const item of input) addItem(messages, item);
  return {
    model,
    messages,
    tools: tools.map(({ name, description, parameters }) => ({
      name,
      description: description ?? "",
      parameters: parameters ?? {},
    })),
  };
}

function addItem(messages: Message[], item: Item): void {
  if (item.type === "function_call_output") {
    messages.push({ role: "tool", text: item.output, callId: item.call_id });
    return;
  }
  if (item.type === "message" && item.role !== "assistant") {
    messages.push({ role: item.role === "user" ? "user" : "system", text: item.content });
    return;
  }
  // Consecutive items from the model make up one reply.
  let reply = messages.at(-1);
  if (reply?.role !== "assistant") {
    reply = { role: "assistant", text: "", calls: [] };
    messages.push(reply);
  }
  if (item.type === "message") reply.text += item.content;
  if (item.type === "function_call") {
    reply.calls.push({ id: item.call_id, name: item.name, args: item.arguments });
  }
}

function isFromModel(item: Item | undefined): boolean {
  if (item?.type === "message") return item.role === "assistant";
  return item?.type === "reasoning" || item?.type === "function_call";
}

/** The first item of each reply. */
export function openingsOf({ input }: ResponsesRequest): Item[] {
  return input.filter((item, index) => isFromModel(item) && !isFromModel(input[index - 1]));
}

export function checkReasoning({ input, store }: ResponsesRequest): void {
  for (const [index, item] of input.entries()) {
    if (item.type !== "reasoning") continue;
    if (store === false && !item.encrypted_content) {
      throw new ApiError(`With 'store' false, the item '${item.id}' needs its encrypted_content.`);
    }
    if (!isFromModel(input[index + 1])) {
      throw new ApiError(`The reasoning item '${item.id}' came without the item that followed it.`);
    }
  }
}
