import { parseExactJson } from "@byhand/core";
import { z } from "zod";
import { cannotSend, parseReply } from "../failures/causes.ts";
import { fingerprint } from "../fingerprint.ts";
import { asItCame, type Fields, isObject } from "../json.ts";
import { endingOf, hasReason } from "../reply/ending.ts";
import { type Reply, repairReply, Tokens, withCallsToRun } from "../reply/repair.ts";
import { NO_REPLY } from "../request/history.ts";
import {
  type Call,
  type ChatRequest,
  type Message,
  onlyTextOf,
  type Tool,
  wantsJson,
} from "../request/shape.ts";
import { type Assembler, type Delta, type Format, hasText, Text, withCalls } from "./format.ts";
import { merge } from "./merge.ts";

export const messages: Format = {
  // A base URL may be given with its /v1 or without.
  url: ({ messagesUrl, baseUrl }) => `${messagesUrl ?? baseUrl.replace(/\/v1$/, "")}/v1/messages`,
  body: messagesBody,
  read: readMessage,
  assembler,
};

// This format demands a limit. It has to hold the thinking, and a whole file in one call.
const MAX_TOKENS = 16_000;

// Anthropic caches a request only as far as a point that is marked with this.
const BREAKPOINT = { type: "ephemeral" };

const ERROR_RESULT = /^Error \([A-Z_]+\): /;

function messagesBody(request: ChatRequest): Fields {
  const system = request.messages.filter(isSystem).map(onlyTextOf).join("\n\n");
  const others = withoutStaleThinking(request).filter((message) => !isSystem(message));
  return {
    model: request.model,
    max_tokens: request.max_completion_tokens ?? request.max_tokens ?? MAX_TOKENS,
    // The tools and the system prompt stay cached, even when compaction rewrites what follows.
    system: system ? [{ type: "text", text: system, cache_control: BREAKPOINT }] : undefined,
    messages: toTurns(others),
    tools: request.tools?.map(toTool),
    // Here it means the end of the last message, so the next step pays less for all of this one.
    cache_control: BREAKPOINT,
    temperature: request.temperature ?? undefined,
    top_p: request.top_p ?? undefined,
    stop_sequences: request.stop ? [request.stop].flat() : undefined,
    tool_choice: toChoice(request),
    output_config: wantsJson(request) ? toOutput(request) : undefined,
    stream: request.stream || undefined,
  };
}

function isSystem({ role }: Message): boolean {
  return role === "system" || role === "developer";
}

function toTool({ function: { name, description, parameters } }: Tool): Fields {
  return { name, description, input_schema: parameters ?? { type: "object" } };
}

function toChoice({ tool_choice: choice, parallel_tool_calls }: ChatRequest): Fields | undefined {
  if (choice === "none") return { type: "none" };
  const one = parallel_tool_calls === false ? { disable_parallel_tool_use: true } : undefined;
  if (isObject(choice)) return { type: "tool", ...choice.function, ...one };
  return choice || one ? { type: choice === "required" ? "any" : "auto", ...one } : undefined;
}

function toOutput({ response_format: format }: ChatRequest): Fields {
  const schema = format?.json_schema?.schema;
  if (!schema) throw cannotSend("on Messages, response_format must be a json_schema");
  return { format: { type: "json_schema", schema } };
}

function toTurns(history: Message[]): Fields[] {
  const turns: { role: string; content: Fields[] }[] = [];
  for (const [index, message] of history.entries()) {
    const role = message.role === "assistant" ? "assistant" : "user";
    const content = toBlocks(message);
    // There is no tool role: all the results of one reply share one user message.
    const isFurtherResult = message.role === "tool" && history[index - 1]?.role === "tool";
    if (isFurtherResult) turns.at(-1)?.content.push(...content);
    else turns.push({ role, content });
  }
  return turns;
}

function toBlocks(message: Message): Fields[] {
  const { role, native, tool_call_id = "" } = message;
  const text = onlyTextOf(message);
  if (role === "tool") {
    const is_error = message.isError ?? ERROR_RESULT.test(text);
    return [{ type: "tool_result", tool_use_id: toId(tool_call_id), content: text, is_error }];
  }
  const uses = (message.tool_calls ?? []).map(toUse);
  if (native?.wire === "messages") return withCalls(native.blocks, "tool_use", uses);
  return text.trim() ? [{ type: "text", text }, ...uses] : uses;
}

function toUse({ id, function: { name, arguments: args } }: Call): Fields {
  return { type: "tool_use", id: toId(id), name, input: parseExactJson(args) };
}

/** Other servers make ids such as `functions.read_file:0`, which this format refuses. */
function toId(id: string): string {
  return id.replace(/[^\w-]/g, (character) => `_${character.charCodeAt(0)}_`);
}

export function isThinking({ type }: Fields): boolean {
  return type === "thinking" || type === "redacted_thinking";
}

/**
 * Anthropic signs each thinking block together with the system prompt, the tools and all earlier
 * messages. If any of those has changed, it refuses a request that still contains the block.
 */
function withoutStaleThinking({ messages: history, tools }: ChatRequest): Message[] {
  if (!history.some(({ native }) => native?.wire === "messages" && native.boundTo)) return history;
  let binding = extend("", tools ?? []);
  return history.map((message) => {
    const now = binding;
    binding = extend(binding, message);
    const { native } = message;
    if (native?.wire !== "messages" || (native.boundTo ?? now) === now) return message;
    const blocks = native.blocks.filter((block) => !isThinking(block));
    return { ...message, native: { wire: "messages", blocks } };
  });
}

/** A fingerprint of all that the thinking in the reply to this request is signed with. */
function bindingOf({ messages: history, tools }: ChatRequest): string {
  return history.reduce(extend, extend("", tools ?? []));
}

function extend(binding: string, part: object): string {
  return fingerprint(binding + JSON.stringify(part));
}

// Only what we read is checked. The rest of a block goes back as it came.
const Block = z.union([
  z.looseObject({ type: z.literal("text"), text: z.string() }),
  z.looseObject({ type: z.string().refine((type) => type !== "text") }),
]);
const Usage = z.object({
  input_tokens: Tokens,
  cache_creation_input_tokens: Tokens,
  cache_read_input_tokens: Tokens,
  output_tokens: Tokens,
});
const Sent = z.object({
  content: z.array(asItCame(Block)).nullable(),
  stop_reason: z.string().nullish(),
  usage: Usage.nullish(),
});

function readMessage(response: unknown, request: ChatRequest, usedIds: Set<string>): Reply {
  const sent = parseReply(Sent, response);
  const completion = toCompletion(sent);
  const reply = repairReply(completion, usedIds);
  const { content, tool_calls } = reply.message;
  // The server rejects a history that has a blank text block or an empty reply.
  const blocks = withCallsToRun(completion, sent.content ?? [], "tool_use")
    .filter(({ type, text }) => type !== "text" || String(text).trim() !== "")
    .map((block) => (block.type === "tool_use" ? { ...block, input: {} } : block));
  if (!content && !tool_calls) blocks.push({ type: "text", text: NO_REPLY });
  const boundTo = blocks.some(isThinking) ? bindingOf(request) : undefined;
  return { ...reply, message: { ...reply.message, native: { wire: "messages", blocks, boundTo } } };
}

function toCompletion({ content, stop_reason, usage }: z.output<typeof Sent>): Fields {
  const blocks = content ?? [];
  const joined = (kind: string): string =>
    blocks.map((block) => (block.type === kind ? block[kind] : "")).join("");
  // A call that was cut short still arrives as a tidy object. It must not run on half its input.
  const unfinished = endingOf(stop_reason) === "length" ? blocks.at(-1) : undefined;
  const message = {
    content: joined("text"),
    ...(joined("thinking") && { reasoning_content: joined("thinking") }),
    tool_calls: blocks
      .filter((block) => block.type === "tool_use")
      .map((use) => ({
        id: use.id,
        function: { name: use.name, arguments: use === unfinished ? "" : use.input },
      })),
  };
  return { choices: [{ message, finish_reason: stop_reason }], usage: usage && toUsage(usage) };
}

function toUsage(usage: z.output<typeof Usage>): Fields {
  // The other two formats count cached tokens as input. This one counts them apart.
  const cached = usage.cache_creation_input_tokens + usage.cache_read_input_tokens;
  return {
    prompt_tokens: usage.input_tokens + cached,
    completion_tokens: usage.output_tokens,
    prompt_tokens_details: { cached_tokens: usage.cache_read_input_tokens },
  };
}

const Loose = z.looseObject({});
const Event = z.object({
  type: Text,
  index: z.number().catch(0),
  message: Loose.catch({}),
  content_block: Loose.catch({}),
  delta: Loose.catch({}),
  usage: Loose.nullable().catch(null),
});

function assembler(): Assembler {
  let message: Fields = {};
  const blocks = new Map<string, Fields>();
  const keys: string[] = [];
  let open = 0;
  let hasEnded = false;

  return {
    add(event): Delta | undefined {
      const { type, index, content_block: block, delta, usage, ...start } = Event.parse(event);
      hasEnded ||= type === "message_stop" || hasReason(delta.stop_reason);
      if (type === "message_start") message = start.message;
      if (type === "message_delta") message = merge(message, { ...delta, usage });
      if (type === "content_block_start") {
        // Some servers give every block the index 0, so that alone is no key.
        keys[index] = `${index} ${block.type} ${block.id}`;
        blocks.set(keys[index], block);
        open++;
        return toDelta(block);
      }
      if (type === "content_block_stop") open--;
      if (type !== "content_block_delta") return undefined;

      const key = keys[index] ?? String(index);
      // A delta's field has the name of the block's field that it adds to.
      blocks.set(key, merge(blocks.get(key) ?? { type: "text" }, delta));
      return hasText(delta) ? toDelta(delta) : undefined;
    },
    hasEnded: () => hasEnded,
    looksWhole: () => blocks.size > 0 && open <= 0,
    response: () => ({ ...message, content: [...blocks.values()].map(withInput) }),
  };
}

function toDelta({ text, thinking }: Fields): Delta {
  return { content: Text.parse(text), reasoning_content: Text.parse(thinking) };
}

/** A call's input arrives as text. If that is not JSON it stays text, and the call is refused. */
function withInput({ partial_json: json, ...block }: Fields): Fields {
  if (typeof json !== "string" || json === "") return block;
  return { ...block, input: parseExactJson(json) ?? json };
}
