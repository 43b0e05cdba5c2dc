import { outcomeOf, replyEvent } from "@byhand/01-chat/messages.ts";
import { dropUnanswered, PROMPT_DROPPED } from "@byhand/01-chat/unanswered.ts";
import { type Call, type Schema, schemaOf } from "@byhand/04-four-tools/tool.ts";
import type { Listener, Outcome, ToolResult } from "@byhand/core";
import { errorCodeOf, explainFailure, ModelError } from "@byhand/providers";
import { runCall } from "../../src/agent.ts";
import type { Reply } from "../../src/model.ts";
import { type Setup, TOOLS } from "../../src/stage.ts";

/** All that an SDK's helper needs from us: the tools, and a way to report what it does. */
interface Bridge {
  readonly schemas: Schema[];
  onReply(reply: Reply): void;
  /** Runs a call by `runCall`, but throws if the tool crashes. */
  run(call: Call, signal?: AbortSignal): Promise<ToolResult>;
  /** Reports a call that the SDK rejected before `run`. `text` is what it told the model. */
  onResult(id: string, text: string): void;
  outcome(): Outcome;
}

export function createBridge({ onEvent, workspace, tools = TOOLS }: Setup): Bridge {
  let last: Reply | undefined;
  let unreported: Call[] = [];
  let reporting = Promise.resolve();

  function onReply(reply: Reply): void {
    last = reply;
    unreported = reply.message.tool_calls?.filter((call) => call.type === "function") ?? [];
    onEvent(replyEvent(reply.message, reply.usage));
  }

  function report({ id, function: asked }: Call, result: ToolResult): void {
    unreported = unreported.filter((call) => call.id !== id);
    onEvent({ type: "tool_call", id, name: asked.name, arguments: asked.arguments });
    onEvent({ type: "tool_result", id, name: asked.name, ...result });
  }

  async function run(call: Call, signal?: AbortSignal): Promise<ToolResult> {
    const running = runCall({ tools, workspace, onEvent }, call, signal);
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
    const isKnown = tools.some((tool) => tool.name === call.function.name);
    report(call, { status: "error", code: isKnown ? "INVALID_PARAM" : "UNKNOWN_TOOL", text });
  }

  function outcome(): Outcome {
    // No SDK reports reaching its step limit. The only sign is a last reply whose calls all ran.
    if (!last || (last.message.tool_calls?.length && unreported.length === 0)) {
      return { reason: "max_steps", answer: "" };
    }
    const { reason, answer } = outcomeOf(last.message, last.finish_reason);
    // An SDK may leave calls unrun, if the reply's finish reason says that the model is done.
    const gaveUp = unreported.length > 0 && reason === "answered";
    return { reason: gaveUp ? "another_call" : reason, answer };
  }

  return { schemas: tools.map(schemaOf), onReply, run, onResult, outcome };
}

/** Chapter 1's `dropIfRefused`, for the errors of any SDK. */
export function dropIfRefused(
  messages: { role: string }[],
  error: unknown,
  onEvent: Listener,
): never {
  const failure = explainFailure(error);
  const code = failure instanceof ModelError ? errorCodeOf(failure) : null;
  const isRefusal = code === "context_length_exceeded" || code === "content_filter";
  if (isRefusal && dropUnanswered(messages)) onEvent(PROMPT_DROPPED);
  throw error;
}

/** A call from one of the SDKs that have a shape of their own for it. */
export function callOf(id: string, name: string, json: string): Call {
  return { id, type: "function", function: { name, arguments: json } };
}

/** The same for a reply's token counts. `input` includes `cached`. */
export function usageOf(input = 0, output = 0, cached = 0): Reply["usage"] {
  return {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    prompt_tokens_details: { cached_tokens: cached },
  };
}
