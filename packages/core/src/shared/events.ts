// Each event is defined once, as a schema. `@byhand/core` exports the types, and loads no zod.
import { z } from "zod";
import type { ErrorCode } from "./errors.ts";

const text = z.string();

const ToolCall = z.object({ id: text, name: text, arguments: text });
/** A model's request to run a tool. `arguments` is text that ought to be JSON, and may not be. */
export type ToolCall = Readonly<z.infer<typeof ToolCall>>;

const ToolResult = z.object({
  status: z.enum(["success", "partial", "error"]),
  text,
  code: z.custom<ErrorCode>((code) => typeof code === "string").optional(),
});
/** What came of a call. The model is sent `text` and nothing else. */
export type ToolResult = Readonly<z.infer<typeof ToolResult>>;

const Usage = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** How many of `inputTokens` came from the provider's prompt cache, if any did. */
  cachedTokens: z.number().optional(),
});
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
  /** The paths that are again as they were before that prompt. */
  restored: z.array(text),
  /** The paths that are not. `copy` is a file with the old bytes, if they were saved. */
  left: z.array(z.object({ path: text, why: text, copy: text.optional() })),
  /** What a command changed that was never saved: noise, and large files. */
  unsaved: z.array(text),
  /** The tools that ran and can do more than an undo takes back. */
  partlyCovered: z.array(text),
  /** The folder with the files that the undo replaced or removed, if there were any. */
  replaced: text.optional(),
});
/** What an undo did. */
export type Undone = Readonly<z.infer<typeof Undone>>;

const StopReason = z.enum([
  "answered",
  "another_call",
  "max_steps",
  "circles",
  "context_full",
  "length",
  "empty",
  "refusal",
  "content_filter",
  "call_as_text",
  "interrupted",
  "invalid_output",
  "not_fixed",
  "paused",
]);
/** Why a run ended. Anything but `answered` means that the answer is missing or not whole. */
export type StopReason = z.infer<typeof StopReason>;

const Summary = z.object({
  reason: StopReason,
  answer: text,
  steps: z.number(),
  usage: Usage,
  /** The calls that needed permission when nobody could be asked, if there were any. */
  refused: z.array(ToolCall).optional(),
  /** The checked value, if a schema was given and the run was answered. */
  output: z.unknown().optional(),
  /** What a fix changed, and kept. */
  changes: z.array(Change).optional(),
  /** The call that a paused run waits at. */
  pending: z.array(Pending).optional(),
});
/** How a run ended, with the requests and tokens that it took. */
export type Summary = Readonly<z.infer<typeof Summary>>;

const OwnEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("start"), provider: text, model: text, workspace: text }),
  // Pieces of a streamed reply. Until its `reply` event comes, a retry or error may discard them.
  z.object({ type: z.literal(["text", "reasoning"]), text }),
  z.object({ type: z.literal("reply"), text, usage: Usage }),
  ToolCall.extend({ type: z.literal("tool_call") }),
  ToolResult.extend({ type: z.literal("tool_result"), id: text, name: text }),
  z.object({
    type: z.literal("traffic"),
    direction: z.enum(["request", "reply"]),
    line: text,
    body: text,
  }),
  z.object({ type: z.literal("retry"), cause: text, waitMs: z.number() }),
  // A session that is resumed also says where it left off.
  z.object({
    type: z.literal("session"),
    id: text,
    prompt: text.optional(),
    answer: text.optional(),
    unanswered: text.optional(),
  }),
  // The files that were added to the system prompt, and the skills that it lists.
  z.object({ type: z.literal("instructions"), files: z.array(text), skills: z.array(text) }),
  // The MCP servers that have started. `tokens` estimates what one's tools add to each request.
  z.object({
    type: z.literal("mcp"),
    servers: z.array(
      z.object({ name: text, revision: text, tools: z.array(text), tokens: z.number() }),
    ),
  }),
  // The next reply comes from the cache, and not from the model.
  z.object({ type: z.literal("cached") }),
  // In tokens. `used` counts the request, and the reply that is reported next.
  z.object({ type: z.literal("context"), used: z.number(), size: z.number() }),
  z.object({
    type: z.literal("compacted"),
    how: z.enum(["mask", "summary"]),
    before: z.number(),
    after: z.number(),
  }),
  Undone.extend({ type: z.literal("undo") }),
  z.object({ type: z.literal("notice"), message: text }),
  Summary.extend({ type: z.literal("done") }),
  z.object({
    type: z.literal("error"),
    message: text,
    /** A request that was too long for the model, one that failed otherwise, or no request at all. */
    kind: z.enum(["overflow", "request", "other"]).optional(),
  }),
]);

/** `parent` is the id of the call that started the subagent. */
type SubagentEvent = { type: "subagent"; parent: string; event: AgentEvent };
const SubagentEvent = z.object({ type: z.literal("subagent"), parent: text, event: OwnEvent });

const AgentEvent = z.union([OwnEvent, SubagentEvent]);
export type AgentEvent = z.infer<typeof OwnEvent> | SubagentEvent;

export type Listener = (event: AgentEvent) => void;

/** For whoever reads events back from JSON. An event may have more fields than its schema. */
export function isEvent(value: unknown): value is AgentEvent {
  return AgentEvent.safeParse(value).success;
}
