import { setTimeout as sleep } from "node:timers/promises";
import { type Message, outcomeOf, replyEvent } from "@byhand/01-chat/messages.ts";
import { unanswered } from "@byhand/01-chat/unanswered.ts";
import type { Model, ModelRequest, Reply } from "@byhand/05-provider-runner/model.ts";
import { APIConnectionError, APIConnectionTimeoutError, APIError } from "openai";

const FIRST_WAIT_MS = 1000;
const JITTER_MS = 400;
const LONGEST_WAIT_MS = 60_000;

/** One reply, after as many tries as are worth making. */
export async function getReply(model: Model, request: ModelRequest): Promise<Reply> {
  const reply = await sendWithRetries(model, request);
  const { message, finish_reason, usage } = reply;
  if (message.tool_calls?.length) return reply;
  if (outcomeOf(message, finish_reason).reason !== "empty") return reply;

  // An empty reply is often a fluke. It stays out of the history, but its tokens were paid for.
  request.onEvent(replyEvent(message, usage));
  request.onEvent({ type: "retry", cause: "The reply was empty.", waitMs: 0 });
  return sendWithRetries(model, request);
}

/** A request changes nothing on your machine, so it is safe to repeat. A tool call is not. */
async function sendWithRetries(model: Model, request: ModelRequest): Promise<Reply> {
  for (let retries = 0; ; retries++) {
    try {
      return await model(request);
    } catch (error) {
      request.signal?.throwIfAborted();
      if (!(error instanceof APIError) || retries >= retriesFor(error)) throw error;
      const waitMs = askedWait(error) ?? backoff(retries);
      if (waitMs > LONGEST_WAIT_MS) throw error;
      request.onEvent({ type: "retry", cause: error.message, waitMs });
      await sleep(waitMs, undefined, { signal: request.signal });
    }
  }
}

/** A bad key, no credit or a rejected request would only fail again, so it gets none. */
function retriesFor(error: APIError): number {
  if (error instanceof APIConnectionTimeoutError || error.status === 408) return 1;
  if (error instanceof APIConnectionError) return 2;
  if (error.code === "insufficient_quota" || isOverflow(error)) return 0;
  // Most limits are counted by the minute, and six waits add up to just over one.
  if (error.status === 429) return 6;
  // An error in the middle of a stream may have no status.
  return error.status === undefined || error.status >= 500 ? 4 : 0;
}

/** Whether the request was refused as too long for the model. */
export function isOverflow(error: unknown): boolean {
  return error instanceof APIError && error.code === "context_length_exceeded";
}

/** All before a new prompt did fit. If the prompt is longer than that, it may never, whatever is cut. */
export function isMostlyPrompt(messages: readonly Message[]): boolean {
  const lengthOf = (list: readonly Message[]): number => JSON.stringify(list).length;
  return lengthOf(unanswered(messages)) > lengthOf(messages.slice(1)) / 2;
}

/** `Retry-After` holds either seconds or a date. */
function askedWait(error: APIError): number | undefined {
  const retryAfter = error.headers?.get("retry-after");
  if (!retryAfter) return undefined;
  const seconds = Number(retryAfter);
  const ms = Number.isNaN(seconds) ? Date.parse(retryAfter) - Date.now() : seconds * 1000;
  return ms >= 0 ? ms : undefined;
}

/** Doubles each time. The random part keeps many clients from all coming back at once. */
function backoff(retries: number): number {
  return FIRST_WAIT_MS * 2 ** retries + Math.round(Math.random() * JITTER_MS);
}
