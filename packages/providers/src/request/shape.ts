// A Chat Completions request. Only what we read is checked, and the rest goes on as it came.
import { z } from "zod";
import { cannotSend } from "../failures/causes.ts";
import { asItCame, type Fields } from "../json.ts";

export const Content = z.union([
  z.string(),
  z.array(z.looseObject({ type: z.string(), text: z.string().optional() })),
]);

const Call = z.looseObject({
  id: z.string(),
  function: z.looseObject({ name: z.string(), arguments: z.string() }),
});
export type Call = z.output<typeof Call>;

/** A reply as its provider sent it, less the arguments of its calls. Reasoning must go back so. */
const Native = z.discriminatedUnion("wire", [
  // The server may be `byhand serve`, whose reply has a `native` of its own.
  z.object({ wire: z.literal("chat"), content: Content.nullish(), native: z.unknown().optional() }),
  z.object({ wire: z.literal("responses"), items: z.array(z.looseObject({})) }),
  z.object({
    wire: z.literal("messages"),
    blocks: z.array(z.looseObject({})),
    /** If it has thinking: a fingerprint of the request that it answered. */
    boundTo: z.string().optional(),
  }),
]);

export const Message = z.looseObject({
  role: z.string(),
  content: Content.nullish(),
  tool_calls: z.array(Call).nullish(),
  tool_call_id: z.string().optional(),
  native: Native.optional(),
  /** Which server and model wrote this reply. */
  writtenBy: z.string().optional(),
});
export type Message = z.output<typeof Message>;

const Tool = z.looseObject({
  function: z.looseObject({
    name: z.string(),
    description: z.string().nullish(),
    parameters: z.unknown().optional(),
  }),
});
export type Tool = z.output<typeof Tool>;

export const ChatRequest = asItCame(
  z.looseObject({
    model: z.string(),
    messages: z.array(Message),
    tools: z.array(Tool).nullish(),
    tool_choice: z
      .union([z.string(), z.looseObject({ function: z.object({ name: z.string() }).optional() })])
      .nullish(),
    response_format: z
      .looseObject({ type: z.string(), json_schema: z.looseObject({}).nullish() })
      .nullish(),
    stop: z.union([z.string(), z.array(z.string())]).nullish(),
    stream: z.boolean().nullish(),
    stream_options: z.looseObject({ include_usage: z.boolean().nullish() }).nullish(),
  }),
);
export type ChatRequest = z.output<typeof ChatRequest>;

export function checkRequest(fields: Fields): ChatRequest {
  const { data, error } = ChatRequest.safeParse(fields);
  if (data) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw cannotSend(problems.slice(0, 3).join("; "));
}

export function wantsJson({ response_format: format }: ChatRequest): boolean {
  return (format?.type ?? "text") !== "text";
}

export function textOf(content: Message["content"]): string {
  if (!Array.isArray(content)) return content ?? "";
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}

/** A message's text, for a format into which we translate nothing else. */
export function onlyTextOf({ role, content }: Message): string {
  const other = Array.isArray(content) && content.find(({ type }) => type !== "text");
  if (!other || role === "assistant") return textOf(content);
  throw cannotSend(`a part of type ${other.type} needs --wire chat`);
}
