import { createRegistry, type Registry } from "@byhand/04-four-tools/registry.ts";
import { TOOLS } from "@byhand/04-four-tools/tools/all.ts";
import type { Outcome, ToolCall, ToolResult } from "@byhand/core";
import type { Reply } from "../model.ts";
import type { Setup } from "../stage.ts";

/** All that an SDK's helper needs from us: the tools, and a way to report what it does. */
interface Bridge {
  readonly schemas: Registry["schemas"];
  onReply(reply: Omit<Reply, "message">): void;
  /** Runs a call through the registry. Unlike the registry, it throws if the tool crashes. */
  run(call: ToolCall, signal?: AbortSignal): Promise<ToolResult>;
  /** Reports a call that the SDK rejected before `run`. `text` is what it told the model. */
  onResult(id: string, text: string): void;
  outcome(): Outcome;
}

export function createBridge({ onEvent, workspace, tools = TOOLS }: Setup): Bridge {
  const registry = createRegistry(tools, workspace, onEvent);
  let last: Omit<Reply, "message"> | undefined;
  let unreported: ToolCall[] = [];
  let reporting = Promise.resolve();

  function onReply(reply: Omit<Reply, "message">): void {
    last = reply;
    unreported = [...reply.calls];
    onEvent({ type: "reply", text: reply.text, usage: reply.usage });
  }

  function report(call: ToolCall, result: ToolResult): void {
    unreported = unreported.filter(({ id }) => id !== call.id);
    onEvent({ type: "tool_call", ...call });
    onEvent({ type: "tool_result", id: call.id, name: call.name, ...result });
  }

  async function run(call: ToolCall, signal?: AbortSignal): Promise<ToolResult> {
    const running = registry.run(call, signal);
    // The SDKs run a reply's calls in parallel. This chain reports them in their original order.
    reporting = reporting.then(async () => report(call, await running));
    await reporting;
    const result = await running;
    if (result.code === "EXECUTION_ERROR") throw new Error(result.text);
    return result;
  }

  function onResult(id: string, text: string): void {
    const call = unreported.find((candidate) => candidate.id === id);
    if (!call) return;
    const isKnown = registry.schemas.some((tool) => tool.function.name === call.name);
    report(call, { status: "error", code: isKnown ? "INVALID_PARAM" : "UNKNOWN_TOOL", text });
  }

  function outcome(): Outcome {
    if (last && (last.calls.length === 0 || unreported.length > 0)) {
      // An SDK may leave calls unrun, if the reply's finish reason says that the model is done.
      const gaveUp = last.calls.length > 0 && last.reason === "answered";
      return { reason: gaveUp ? "another_call" : last.reason, answer: last.text };
    }
    // No SDK reports reaching its step limit. The only sign is a last reply that still had calls.
    return { reason: "max_steps", answer: "" };
  }

  return { schemas: registry.schemas, onReply, run, onResult, outcome };
}
