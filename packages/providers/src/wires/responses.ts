import { z } from "zod";
import { cannotSend, parseReply } from "../failures/causes.ts";
import { asItCame, type Fields, isObject } from "../json.ts";
import { endingOf } from "../reply/ending.ts";
import { type Reply, repairReply, withCallsToRun } from "../reply/repair.ts";
import { NO_REPLY } from "../request/history.ts";
import {
  type Call,
  type ChatRequest,
  type Message,
  onlyTextOf,
  type Tool,
} from "../request/shape.ts";
import { type Assembler, type Delta, type Format, hasText, withCalls } from "./format.ts";

export const responses: Format = {
  url: ({ baseUrl }) => `${baseUrl}/responses`,
  body: responsesBody,
  read: readResponse,
  assembler,
};

function responsesBody(request: ChatRequest): Fields {
  const { model, messages, tools, tool_choice: choice, reasoning_effort: effort } = request;
  const { stop, response_format: format } = request;
  if (stop?.length) throw cannotSend("Responses has no stop sequences, so stop needs --wire chat");
  return {
    model,
    input: messages.flatMap(toItems),
    tools: tools?.map(toTool),
    // We keep the history, not the server, so we need the encrypted reasoning to send back.
    store: false,
    include: ["reasoning.encrypted_content"],
    max_output_tokens: request.max_completion_tokens ?? request.max_tokens,
    temperature: request.temperature,
    top_p: request.top_p,
    tool_choice: isObject(choice) ? { type: "function", ...choice.function } : choice,
    parallel_tool_calls: request.parallel_tool_calls,
    text: format ? { format: { type: format.type, ...format.json_schema } } : undefined,
    reasoning: effort ? { effort } : undefined,
    stream: request.stream || undefined,
  };
}

function toTool({ function: { name, description, parameters = null, strict } }: Tool): Fields {
  // Strict is the default here, and it makes every optional argument required.
  return { type: "function", name, description, parameters, strict: strict ?? false };
}

function toItems(message: Message): Fields[] {
  const { role, native, tool_call_id } = message;
  const text = onlyTextOf(message);
  if (role === "tool") {
    return [{ type: "function_call_output", call_id: tool_call_id, output: text }];
  }
  const calls = (message.tool_calls ?? []).map(toCall);
  if (native?.wire === "responses") return withCalls(native.items, "function_call", calls);
  return text ? [{ type: "message", role, content: text }, ...calls] : calls;
}

function toCall({ id, function: { name, arguments: args } }: Call): Fields {
  return { type: "function_call", call_id: id, name, arguments: args };
}

// Only what we read is checked. The rest of an item goes back as it came.
const Part = z.union([
  z.object({ type: z.literal("output_text"), text: z.string() }),
  z.object({ type: z.literal("refusal"), refusal: z.string() }),
]);
const Said = z.looseObject({ type: z.literal("message"), content: z.array(Part) });
const Other = z.looseObject({ type: z.string().refine((type) => type !== "message") });
const Thoughts = z.array(z.object({ text: z.string() })).catch([]);
const Sent = z.object({
  status: z.enum(["completed", "incomplete"]).nullish(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(asItCame(z.union([Said, Other]))).nullable(),
  usage: z.looseObject({}).catch({}),
});
type Sent = z.output<typeof Sent>;

function readResponse(response: unknown, _request: ChatRequest, usedIds: Set<string>): Reply {
  const sent = parseReply(Sent, response);
  const completion = toCompletion(sent);
  const reply = repairReply(completion, usedIds);
  const { content, tool_calls } = reply.message;
  const items = withCallsToRun(completion, sent.output ?? [], "function_call").map((item) =>
    item.type === "function_call" ? { ...item, arguments: "" } : item,
  );
  // The server rejects a history with an empty reply, or with reasoning that nothing follows.
  if ((!content && !tool_calls) || items.at(-1)?.type === "reasoning") {
    items.push({ type: "message", role: "assistant", content: NO_REPLY });
  }
  return { ...reply, message: { ...reply.message, native: { wire: "responses", items } } };
}

function toCompletion(sent: Sent): Fields {
  const itemsOf = (kind: string): Fields[] =>
    (sent.output ?? []).filter(({ type }) => type === kind);
  const parts = itemsOf("message").flatMap((item) => Said.parse(item).content);
  const thoughts = itemsOf("reasoning")
    .flatMap(({ content, summary }) => [...Thoughts.parse(content), ...Thoughts.parse(summary)])
    .map(({ text }) => text)
    .join("");
  const message = {
    content: parts.map((part) => (part.type === "refusal" ? part.refusal : part.text)).join(""),
    ...(thoughts && { reasoning_content: thoughts }),
    tool_calls: itemsOf("function_call").map(({ call_id, name, arguments: args }) => ({
      id: call_id,
      function: { name, arguments: args },
    })),
  };
  const isRefusal = parts.some((part) => part.type === "refusal");
  return {
    choices: [{ message, finish_reason: isRefusal ? "refusal" : finishOf(sent) }],
    usage: {
      prompt_tokens: sent.usage.input_tokens,
      completion_tokens: sent.usage.output_tokens,
      prompt_tokens_details: sent.usage.input_tokens_details,
    },
  };
}

function finishOf({ status, incomplete_details }: Sent): string {
  if (status !== "incomplete") return "stop";
  const reason = incomplete_details?.reason ?? "";
  // Whatever reason is given, or none, this reply is not whole.
  return endingOf(reason) === "whole" ? "length" : reason;
}

const TEXT = /^response\.(output_text|refusal)\.delta$/;
const REASONING = /^response\.reasoning_(summary_)?text\.delta$/;

/** Here the server does the assembling: its last event should contain the whole response. */
function assembler(): Assembler {
  const items: unknown[] = [];
  let opened = 0;
  let text = "";
  let last: Fields | undefined;

  return {
    add({ type, delta, item, response }): Delta | undefined {
      const whole = isObject(response) ? response : {};
      if (type === "response.completed") last = whole;
      if (type === "response.incomplete") last = { ...whole, status: "incomplete" };
      if (type === "response.output_item.added") opened++;
      if (type === "response.output_item.done") items.push(item);

      if (!hasText(delta)) return item ? {} : undefined;
      if (REASONING.test(String(type))) return { reasoning_content: String(delta) };
      if (!TEXT.test(String(type))) return {};
      text += delta;
      return { content: String(delta) };
    },
    hasEnded: () => last !== undefined,
    looksWhole: () => items.length > 0 && items.length >= opened,
    response(): unknown {
      if (Array.isArray(last?.output) && last.output.length > 0) return last;
      // Some servers leave the last event empty. The output is then what the stream delivered.
      const said = { type: "message", role: "assistant", content: [{ type: "output_text", text }] };
      return { ...last, output: items.length === 0 && text ? [said] : items };
    },
  };
}
