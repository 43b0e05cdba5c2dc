import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import { unanswered } from "@byhand/01-chat/unanswered.ts";
import type { Schema } from "@byhand/04-four-tools/tool.ts";
import { isMostlyPrompt } from "@byhand/10-recovery/recovery/retry.ts";
import type { Model, Reply } from "@byhand/11-streaming/model.ts";
import { dropPrompt, type History, record, shortenHistory } from "@byhand/12-sessions/history.ts";
import type { Listener } from "@byhand/core";
import { excerpt, LOG_SHARE, MIDDLE_CUT, mask, restartFrom, summarise } from "./methods.ts";
import { correctEstimator, createEstimator, type Estimator, estimateTokens } from "./tokens.ts";

export type Method = "mask" | "summary";

export interface ContextSettings {
  /** The model's context window, in tokens. If it is not known, an overflow will show it. */
  readonly contextSize?: number;
  /** `false` leaves only chapter 10's cure for an overflow. */
  readonly compact?: boolean;
  /** In the order in which to try them. */
  readonly methods?: readonly Method[];
}

/** What one conversation knows of the model's context window. */
export interface Context {
  /** In tokens, as we were told. */
  readonly size: number;
  /** The size that we keep within. An overflow lowers it. */
  limit: number;
  readonly methods: readonly Method[];
  readonly estimator: Estimator;
  /** The last request for a summary gave none. */
  summaryFailed?: boolean;
}

/** What compaction needs of an agent. */
interface Compactable {
  readonly model: Model;
  readonly history: History;
  readonly schemas: Schema[];
  readonly context: Context;
  readonly onEvent: Listener;
}

/** All in tokens, for a whole request. */
interface Goals {
  /** How much of the end of the conversation to leave as it is. */
  readonly recent: number;
  /** Once the request is this small, no further method is tried. */
  readonly target: number;
  /** If the methods leave it above this, the recent messages are cut too. */
  readonly full: number;
}

// The rest of the window is for the reply, and for mistakes in the estimate.
const FULL = 0.8;
// A request that is still larger than this is never sent.
const TOO_FULL = 0.95;
const PROMPTS_CUT = "Your prompts do not all fit, so the middle of the longest is left out.";
const STEPS_CUT = "To make room without a summary, the earlier steps are cut down to an excerpt.";

export function createContext(settings: ContextSettings): Context {
  if (settings.compact === false) return createContext({ methods: [] });
  const { contextSize: size = Infinity, methods = ["mask", "summary"] } = settings;
  return { size, limit: size, methods, estimator: createEstimator() };
}

/** Compacts the conversation if it has nearly filled the window. Says whether it now fits. */
export async function makeRoom(agent: Compactable, signal?: AbortSignal): Promise<boolean> {
  const { history, context, onEvent } = agent;
  // Some servers would not refuse a request that is too long. They would drop its start in silence.
  const fits = (messages: Message[]): boolean =>
    tokensIn(agent, messages) <= context.size * TOO_FULL;
  const least = [...history.messages.slice(0, 1), ...unanswered(history.messages)];

  if (fits(least) && tokensIn(agent) > context.limit * FULL) {
    await compact(agent, goalsFor(agent), signal);
  }
  if (fits(history.messages)) return true;
  dropPrompt(history, onEvent);
  return false;
}

/** For a request that was refused as too long. Says whether the next one will be shorter. */
export async function shrinkToFit(agent: Compactable, signal?: AbortSignal): Promise<boolean> {
  const { history, context, onEvent } = agent;
  if (context.methods.length === 0) return shortenHistory(history, onEvent);
  if (isMostlyPrompt(history.messages)) return false;
  // The window is smaller than this request, whatever we were told.
  context.limit = Math.min(context.limit, tokensIn(agent));
  return compact(agent, goalsFor(agent), signal);
}

/** What /compact does: it makes the conversation as short as it can. */
export async function compactNow(agent: Compactable, signal?: AbortSignal): Promise<void> {
  agent.context.summaryFailed = false;
  if (await compact(agent, { recent: 0, target: 0, full: Infinity }, signal)) return;
  agent.onEvent({ type: "notice", message: "The conversation could not be made shorter." });
}

/** Learns from the server's count for the request just sent, and says how full the window is. */
export function noteUsage(agent: Compactable, usage: Reply["usage"]): void {
  const { history, schemas: tools, context, onEvent } = agent;
  const request = { messages: history.messages, tools };
  correctEstimator(context.estimator, request, usage?.prompt_tokens ?? 0);
  const used = tokensIn(agent) + (usage?.completion_tokens ?? 0);
  if (context.limit < Infinity) onEvent({ type: "context", used, size: context.limit });
}

function tokensIn(agent: Compactable, messages = agent.history.messages): number {
  return estimateTokens(agent.context.estimator, { messages, tools: agent.schemas });
}

/** Aims well below full, so that the next compaction is many steps away. */
function goalsFor(agent: Compactable): Goals {
  const full = agent.context.limit * FULL;
  const room = roomIn(agent);
  return { full, target: full - room * 0.4, recent: full - room * 0.75 };
}

/** The tokens that are left for the conversation, after the system prompt and the tools. */
function roomIn(agent: Compactable): number {
  return agent.context.limit * FULL - tokensIn(agent, agent.history.messages.slice(0, 1));
}

/** Makes the conversation shorter, in one entry of the history. Says whether it could. */
async function compact(agent: Compactable, goals: Goals, signal?: AbortSignal): Promise<boolean> {
  const { history, onEvent } = agent;
  const { size, limit, methods } = agent.context;
  const [system, messages] = [history.messages.slice(0, 1), history.messages.slice(1)];
  const tokensOf = (list: Message[]): number => tokensIn(agent, [...system, ...list]);

  const start = startOfRecent(messages, (list) => tokensOf(list) <= goals.recent);
  const [older, recent] = [messages.slice(0, start), messages.slice(start)];

  let best = messages;
  let how: Method = "mask";
  for (const method of methods) {
    const isFull = tokensOf(best) > goals.full;
    const shorter =
      method === "mask"
        ? [...mask(older), ...recent]
        : ((await restart(agent, older, recent, isFull, signal)) ?? messages);
    if (tokensOf(shorter) < tokensOf(best)) [best, how] = [shorter, method];
    if (tokensOf(best) <= goals.target) break;
  }
  // The model has not seen the newest results yet, so cut them last, and as little as we can.
  for (let kept = limit * 4; kept >= 100 && tokensOf(best) > goals.full; kept *= 0.7) {
    best = mask(best, Math.floor(kept));
  }

  const [before, after] = [tokensOf(messages), tokensOf(best)];
  if (after >= before || after > Math.min(limit, size * TOO_FULL)) return false;
  record(history, { type: "compacted", messages: best });
  onEvent({ type: "compacted", how, before, after });
  if (how === "summary") reportLosses(agent);
  return true;
}

/** A list that starts with a summary of `older`, if there is one to be had. */
async function restart(
  agent: Compactable,
  older: Message[],
  recent: Message[],
  isFull: boolean,
  signal?: AbortSignal,
): Promise<Message[] | undefined> {
  const { model, history, context, onEvent } = agent;
  const { limit, estimator } = context;
  // With no reply in it, there is no work to summarise.
  if (!older.some(({ role }) => role === "assistant")) return undefined;
  // A model that gave no summary may well give none again, so do not ask until we must.
  if (context.summaryFailed && !isFull) return undefined;

  const summary = await summarise(older, limit * LOG_SHARE, { model, estimator, onEvent, signal });
  context.summaryFailed = !summary;
  if (!summary && !isFull) return undefined;
  const maxBytes = roomIn(agent) / 2 / estimator.tokensPerByte;
  return restartFrom(summary ?? excerpt(older, maxBytes / 4), recent, history.entries, maxBytes);
}

function reportLosses({ history, context, onEvent }: Compactable): void {
  if (context.summaryFailed) onEvent({ type: "notice", message: STEPS_CUT });
  const prompts = history.messages.filter(({ role }) => role === "user").map(textOf);
  if (prompts.some((prompt) => prompt.includes(MIDDLE_CUT))) {
    onEvent({ type: "notice", message: PROMPTS_CUT });
  }
}

/** Where the latest steps begin: the last one, and those before it that fit. Never at a result. */
function startOfRecent(messages: Message[], fits: (recent: Message[]) => boolean): number {
  const starts = [...messages.keys()].filter((index) => messages[index]?.role !== "tool");
  let start = starts.pop() ?? 0;
  for (const earlier of starts.reverse()) {
    if (!fits(messages.slice(earlier))) break;
    start = earlier;
  }
  return start;
}
