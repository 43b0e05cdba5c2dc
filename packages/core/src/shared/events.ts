// Each event is defined once, as a schema. `@byhand/core` exports the types, and loads no zod.
// The course's reference shows each `describe` text.
import { z } from "zod";
import type { ErrorCode } from "./errors.ts";

const text = z.string();

const ToolCall = z.object({
  id: text,
  name: text,
  arguments: text.describe("Text that ought to be JSON, and may not be."),
});
/** A model's request to run a tool. */
export type ToolCall = Readonly<z.infer<typeof ToolCall>>;

const ToolResult = z.object({
  status: z.enum(["success", "partial", "error"]).describe("How the call went."),
  text,
  code: z.custom<ErrorCode>((code) => typeof code === "string").optional(),
});
/** What came of a call. The model is sent `text` and nothing else. */
export type ToolResult = Readonly<z.infer<typeof ToolResult>>;

const Usage = z
  .object({
    inputTokens: z.number(),
    outputTokens: z.number(),
    cachedTokens: z.number().optional(),
  })
  .describe(
    "The token counts. Cached tokens are input that came from the provider's prompt cache.",
  );
export type Usage = Readonly<z.infer<typeof Usage>>;

const Change = z.object({ path: text, before: text.optional(), after: text });

export const Pending = ToolCall.extend({
  /** The tool's needs that it asks for. */
  needs: z.array(z.enum(["read", "write", "process", "external"])),
  change: Change.optional(),
  offer: z.enum(["write", "unsandboxed"]).optional(),
});
/** A call that waits for an answer, with all that the user must see before they give one. */
export type Pending = Readonly<z.infer<typeof Pending>>;

const Undone = z.object({
  prompt: text,
  restored: z.array(text).describe("The paths that are again as they were before that prompt."),
  left: z
    .array(z.object({ path: text, why: text, copy: text.optional() }))
    .describe("The paths that were not restored. `copy` is a file with the old bytes."),
  unsaved: z.array(text).describe("Ignored or large files that a command changed, never saved."),
  partlyCovered: z.array(text).describe("The tools that ran and can do more than undo takes back."),
  replaced: text.optional().describe("The folder with the files that undo replaced or removed."),
});
/** What an undo did. */
export type Undone = Readonly<z.infer<typeof Undone>>;

export const StopReason = z.union([
  z.literal("answered").describe("The model gave a whole answer."),
  z.literal("another_call").describe("The model wanted a second call, and stage 02 runs only one."),
  z.literal("max_steps").describe("The model was still working at the step cap."),
  z.literal("circles").describe("The model kept repeating a call that gave the same result."),
  z.literal("context_full").describe("Even compacted, the request would not fit the context."),
  z.literal("length").describe("The reply was cut off at the model's length limit."),
  z.literal("empty").describe("The reply was empty."),
  z.literal("refusal").describe("The model refused."),
  z.literal("content_filter").describe("The provider blocked the reply."),
  z.literal("call_as_text").describe("The model wrote a tool call as text, so nothing was run."),
  z.literal("interrupted").describe("You stopped the run."),
  z.literal("invalid_output").describe("The model gave no value that fits the output schema."),
  z.literal("not_fixed").describe("A fix did not make its command pass. `answer` says why."),
  z.literal("paused").describe("A call waits for your answer."),
]);
/** Why a run ended. Anything but `answered` means that the answer is missing or not whole. */
export type StopReason = z.infer<typeof StopReason>;

const Summary = z.object({
  reason: StopReason,
  answer: text,
  steps: z.number(),
  usage: Usage,
  refused: z.array(ToolCall).optional().describe("The calls that nobody could be asked about."),
  output: z.unknown().optional().describe("The checked value, if the run had an output schema."),
  changes: z.array(Change).optional().describe("What a fix changed, and kept."),
  pending: z.array(Pending).optional().describe("The call that a paused run waits at."),
});
/** How a run ended, with the requests and tokens that it took. */
export type Summary = Readonly<z.infer<typeof Summary>>;

const McpServer = z.object({
  name: text,
  revision: text,
  tools: z.array(text),
  tokens: z.number(),
});

const OwnEvent = z.discriminatedUnion("type", [
  z
    .object({ type: z.literal("start"), provider: text, model: text, workspace: text })
    .describe("The model is ready."),
  z
    .object({ type: z.literal(["text", "reasoning"]), text })
    .describe("A piece of a streamed reply. Discard the pieces unless their `reply` follows."),
  z.object({ type: z.literal("reply"), text, usage: Usage }).describe("The model has replied."),
  ToolCall.extend({ type: z.literal("tool_call") }).describe("The model has asked for a tool."),
  ToolResult.extend({ type: z.literal("tool_result"), id: text, name: text }).describe(
    "A call has its result.",
  ),
  z
    .object({
      type: z.literal("traffic"),
      direction: z.enum(["request", "reply"]).describe("Which way it went."),
      line: text,
      body: text,
    })
    .describe("A request or reply as it was sent, with `--trace`."),
  z
    .object({ type: z.literal("retry"), cause: text, waitMs: z.number() })
    .describe("A request failed, and will be tried again."),
  z
    .object({
      type: z.literal("session"),
      id: text,
      prompt: text.optional(),
      answer: text.optional(),
      unanswered: text.optional().describe("A prompt that got no answer, after the last that did."),
    })
    .describe("A session has begun. One that is resumed also says where it left off."),
  z
    .object({ type: z.literal("instructions"), files: z.array(text), skills: z.array(text) })
    .describe("These files of instructions are sent, and these skills are offered."),
  z
    .object({
      type: z.literal("mcp"),
      servers: z
        .array(McpServer)
        .describe("The servers, and the tokens that each adds to a request."),
    })
    .describe("These MCP servers have started."),
  z.object({ type: z.literal("cached") }).describe("The next reply comes from the cache."),
  z
    .object({ type: z.literal("context"), used: z.number(), size: z.number() })
    .describe("How full the context is, in tokens, counting the reply that comes next."),
  z
    .object({
      type: z.literal("compacted"),
      how: z.enum(["mask", "summary"]).describe("How room was made."),
      before: z.number(),
      after: z.number(),
    })
    .describe("The conversation was shortened. The two sizes are estimates, in tokens."),
  Undone.extend({ type: z.literal("undo") }).describe("A prompt's changes were taken back."),
  z.object({ type: z.literal("notice"), message: text }).describe("A warning or a remark."),
  Summary.extend({ type: z.literal("done") }).describe("The run has ended, with a reason."),
  z
    .object({
      type: z.literal("error"),
      message: text,
      kind: z
        .enum(["overflow", "request", "other"])
        .optional()
        .describe("A full context, another failed request to the model, or anything else."),
    })
    .describe("The run has failed."),
]);

type SubagentEvent = { type: "subagent"; parent: string; event: AgentEvent };
const SubagentEvent = z
  .object({ type: z.literal("subagent"), parent: text, event: OwnEvent })
  .describe("One of a subagent's events. `parent` is the id of the call that started it.");

export const AgentEvent = z.union([OwnEvent, SubagentEvent]);
export type AgentEvent = z.infer<typeof OwnEvent> | SubagentEvent;

export type Listener = (event: AgentEvent) => void;

/** For whoever reads events back from JSON. An event may have more fields than its schema. */
export function isEvent(value: unknown): value is AgentEvent {
  return AgentEvent.safeParse(value).success;
}
