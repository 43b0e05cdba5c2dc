import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import {
  type AgentEvent,
  type Approver,
  type Listener,
  messageOf,
  type Outcome,
  refusedIn,
  SettingsError,
  tally,
  unlessAborted,
  usageIn,
} from "@byhand/core";
import { explainFailure } from "@byhand/providers";
import { askAll } from "./approve.ts";
import type {
  Callbacks,
  Message,
  RunError,
  RunOptions,
  RunRecord,
  RunResult,
  ToolUse,
} from "./types.ts";

const CANNOT_PAUSE =
  'approve said "later", which needs config.memory, and the mode ask. The call was not run.';

/** What a run is handed, so that it can be followed and stopped. */
export interface RunHooks {
  readonly signal: AbortSignal;
  readonly onEvent: Listener;
  readonly approve?: Approver;
}

export interface Job {
  work(hooks: RunHooks): Promise<Outcome>;
  messages(): Message[];
  /** `true` if it puts files back when it is stopped, and so must be waited for. */
  readonly cleansUp?: boolean;
}

/** Runs a job within the request's time limit, and records its tool calls and token usage. */
export async function supervise(
  config: Callbacks,
  request: RunOptions,
  { work, messages, cleansUp }: Job,
): Promise<RunResult & Pick<Outcome, "changes">> {
  const clock = new AbortController();
  const timer = request.timeout && setTimeout(() => clock.abort(), request.timeout * 1000);
  const listening = new AbortController();
  const signals = [clock.signal, listening.signal, request.signal];
  const signal = AbortSignal.any(signals.filter((each) => !!each));
  // The SDKs leave a listener for each request, and past ten Node would warn of a leak.
  setMaxListeners(0, signal);
  const runId = randomUUID();
  const events: AgentEvent[] = [];
  const approvers = [config.approve, request.approve];
  let isOver = false;

  function onEvent(event: AgentEvent): void {
    // A loop can outlive its timeout. Throwing at its next event stops it before any more calls.
    signal.throwIfAborted();
    tell(event);
    // A listener may have stopped the run, on seeing a call that it does not want.
    signal.throwIfAborted();
  }

  /** An error here could cut a clean-up short, so the job is stopped by its signal alone. */
  function onEventOfCleaner(event: AgentEvent): void {
    try {
      if (!isOver) tell(event);
    } catch (error) {
      listening.abort(error);
    }
  }

  function tell(event: AgentEvent): void {
    events.push(event);
    for (const callbacks of [config, request]) {
      const heard = callbacks.onEvent?.({ ...event, runId });
      // Left unhandled, an async listener's error would end the process, and every run in it.
      Promise.resolve(heard).catch((error: unknown) => listening.abort(error));
    }
  }

  const hooks: RunHooks = {
    signal,
    approve: approvers.some(Boolean)
      ? (question) => askAll(approvers, question, signal)
      : undefined,
    onEvent: cleansUp ? onEventOfCleaner : onEvent,
  };
  const record = (): RunRecord => ({ runId, ...recordOf(events), messages: messages() });

  try {
    const outcome = await (cleansUp ? work(hooks) : unlessAborted(signal, () => work(hooks)));
    if (outcome.reason === "paused") {
      // The call that waits has not started. It is listed by the run that answers it.
      events.length = events.findLastIndex(({ type }) => type === "tool_call");
      if (!record().session) throw new SettingsError(CANNOT_PAUSE);
    }
    return { ...outcome, ...record() };
  } catch (error) {
    if (listening.signal.aborted) throw withRecord(listening.signal.reason, record());
    if (!signal.aborted) throw withRecord(explainFailure(error), record());
    return { answer: "", reason: clock.signal.aborted ? "timeout" : "interrupted", ...record() };
  } finally {
    isOver = true;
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
