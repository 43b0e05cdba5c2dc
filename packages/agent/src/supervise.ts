import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import {
  type AgentEvent,
  type Answer,
  type Approver,
  type Listener,
  messageOf,
  type Outcome,
  type Question,
  refusedIn,
  tally,
  unlessAborted,
  usageIn,
} from "@byhand/core";
import { explainFailure } from "@byhand/providers";
import type {
  Callbacks,
  Message,
  RunError,
  RunRecord,
  RunRequest,
  RunResult,
  ToolUse,
} from "./types.ts";

/** What a run is handed, so that it can be followed and stopped. */
export interface RunHooks {
  readonly signal: AbortSignal;
  readonly onEvent: Listener;
  readonly approve?: Approver;
}

/** Runs `work` within the request's time limit, and records its tool calls and token usage. */
export async function supervise(
  config: Callbacks,
  request: RunRequest,
  work: (hooks: RunHooks) => Promise<Outcome>,
  messages: () => Message[],
): Promise<RunResult> {
  const clock = new AbortController();
  const timer = request.timeout && setTimeout(() => clock.abort(), request.timeout * 1000);
  const listening = new AbortController();
  const signals = [clock.signal, listening.signal, request.signal];
  const signal = AbortSignal.any(signals.filter((each) => !!each));
  // The SDKs leave a listener for each request, and past ten Node would warn of a leak.
  setMaxListeners(0, signal);
  const runId = randomUUID();
  const events: AgentEvent[] = [];
  const approvers = [config.approve, request.approve].filter((each) => !!each);

  /** The agent's comes first, and a request's cannot overrule it, not even with "always". */
  async function approve(question: Question): Promise<Answer> {
    let isAlways = true;
    let grant = question.offer;
    for (const approver of approvers) {
      // A yes that comes after the run has ended must not write anything.
      const answer = await unlessAborted(signal, () => approver(question, signal));
      if (answer.choice !== "yes" && answer.choice !== "always") return answer;
      isAlways &&= answer.choice === "always";
      if (answer.grant !== grant) grant = undefined;
    }
    return { choice: isAlways ? "always" : "yes", grant };
  }

  const hooks: RunHooks = {
    signal,
    approve: approvers.length > 0 ? approve : undefined,
    onEvent(event): void {
      // A loop can outlive its timeout. Throwing at its next event stops it before any more calls.
      signal.throwIfAborted();
      events.push(event);
      for (const callbacks of [config, request]) {
        const heard = callbacks.onEvent?.({ ...event, runId });
        // Left unhandled, an async listener's error would end the process, and every run in it.
        Promise.resolve(heard).catch((error: unknown) => listening.abort(error));
      }
      // A listener may have stopped the run, on seeing a call that it does not want.
      signal.throwIfAborted();
    },
  };
  const record = (): RunRecord => ({ runId, ...recordOf(events), messages: messages() });

  try {
    const { reason, answer } = await unlessAborted(signal, () => work(hooks));
    return { answer, reason, ...record() };
  } catch (error) {
    if (listening.signal.aborted) throw withRecord(listening.signal.reason, record());
    if (!signal.aborted) throw withRecord(explainFailure(error), record());
    return { answer: "", reason: clock.signal.aborted ? "timeout" : "interrupted", ...record() };
  } finally {
    clearTimeout(timer);
  }
}

function recordOf(events: readonly AgentEvent[]): Omit<RunRecord, "runId" | "messages"> {
  const tools: ToolUse[] = [];
  const stored: { session?: string; cached?: boolean } = {};
  for (const event of events) {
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
  }
  return { tools, ...tally(events.flatMap(usageIn)), ...refusedIn(events), ...stored };
}

function withRecord(thrown: unknown, record: RunRecord): Error {
  const isOpen = thrown instanceof Error && Object.isExtensible(thrown);
  const error = isOpen ? thrown : new Error(messageOf(thrown), { cause: thrown });
  // Not enumerable, or logging the error would log the whole conversation.
  for (const [name, value] of Object.entries(record)) {
    Object.defineProperty(error, name, { value, configurable: true, writable: true });
  }
  return error;
}

/** Whether this was thrown by a run that had started, and so tells what that run did. */
export function isRunError(error: unknown): error is RunError {
  return error instanceof Error && "runId" in error && "tools" in error;
}
