import { setMaxListeners } from "node:events";
import {
  type Approver,
  type Listener,
  type Outcome,
  tally,
  type Usage,
  unlessAborted,
  usageIn,
} from "@byhand/core";
import { explainFailure } from "@byhand/providers";
import type { AgentConfig, RunRequest, RunResult, ToolUse } from "./types.ts";

/** What a run is handed, so that it can be followed and stopped. */
export interface RunHooks {
  readonly signal: AbortSignal;
  readonly onEvent: Listener;
  readonly approve?: Approver;
}

/** Runs `work` within the request's time limit, and records its tool calls and token usage. */
export async function supervise(
  { approve, onEvent }: AgentConfig,
  request: RunRequest,
  work: (hooks: RunHooks) => Promise<Outcome>,
): Promise<RunResult> {
  const clock = new AbortController();
  const timer = request.timeout && setTimeout(() => clock.abort(), request.timeout * 1000);
  const signal = AbortSignal.any([clock.signal, request.signal].filter((each) => !!each));
  // The SDKs leave a listener for each request, and past ten Node would warn of a leak.
  setMaxListeners(0, signal);
  const replies: Usage[] = [];
  const tools: ToolUse[] = [];
  const stored: { session?: string; cached?: boolean } = {};

  const hooks: RunHooks = {
    signal,
    // A yes that comes after the run has ended must not write anything.
    approve: approve && ((question) => unlessAborted(signal, () => approve(question, signal))),
    onEvent(event): void {
      // A loop can outlive its timeout. Throwing at its next event stops it before any more calls.
      signal.throwIfAborted();
      replies.push(...usageIn(event));
      if (event.type === "session") stored.session = event.id;
      if (event.type === "cached") stored.cached = true;
      if (event.type === "tool_call") {
        const { id, name } = event;
        tools.push({ id, name, arguments: event.arguments, status: "unfinished", text: "" });
      }
      if (event.type === "tool_result") {
        // Calls run one after another, so a result belongs to the latest.
        const call = tools.pop();
        if (call) tools.push({ ...call, status: event.status, text: event.text, code: event.code });
      }
      onEvent?.(event);
      // The listener may have stopped the run, on seeing a call that it does not want.
      signal.throwIfAborted();
    },
  };

  try {
    const { reason, answer } = await unlessAborted(signal, () => work(hooks));
    return { answer, reason, tools, ...tally(replies), ...stored };
  } catch (error) {
    if (!signal.aborted) throw explainFailure(error);
    const reason = clock.signal.aborted ? "timeout" : "interrupted";
    return { answer: "", reason, tools, ...tally(replies), ...stored };
  } finally {
    clearTimeout(timer);
  }
}
