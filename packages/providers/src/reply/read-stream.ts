// A stream is judged by what it delivered, and not by how it was wrapped.
import { parseExactJson, parseJson } from "@byhand/core";
import { PROGRESS_HEADER } from "@byhand/local/progress";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { badReply, brokeOff, failedMidway, fellSilent } from "../failures/causes.ts";
import { isFailure, isOverflow } from "../failures/kind.ts";
import { ModelError } from "../failures/model-error.ts";
import { complaintsIn } from "../failures/server-words.ts";
import { type Fields, isObject } from "../json.ts";
import { hideKey } from "../key.ts";
import type { Target } from "../settings.ts";
import { checkBody, type Exchange, type Incoming } from "../transport.ts";
import type { Assembler, Delta } from "../wires/format.ts";

interface SentEvent extends EventSourceMessage {
  /** The body ended before the blank line that closes an event. */
  readonly isCut?: boolean;
}

const LAST_TYPES: unknown[] = ["message_stop", "response.completed", "response.incomplete"];

/**
 * Yields what `show` makes of each event that adds to the reply, and returns the whole response.
 * Only such an event starts the time limit again.
 */
export async function* readStream(
  { target, limit }: Exchange,
  incoming: Incoming,
  assembler: Assembler,
  show: (delta: Delta) => string,
): AsyncGenerator<string, unknown> {
  const events = eventsIn(target, incoming);
  let saidDone = false;
  /** Words that are no part of the reply: a keep-alive if that goes on, and else a complaint. */
  let stray = "";
  /** The reply of a server that ignored `stream: true`. */
  let whole: Fields | undefined;

  /** Reads on until the reply has grown. `undefined` if no more is to come. */
  async function readOn(): Promise<Delta | undefined> {
    for (;;) {
      const next = await events.next();
      if (next.done) {
        whole = next.value;
        return undefined;
      }
      if (next.value === "progress") return {};
      saidDone = next.value.data.trim() === "[DONE]";
      if (saidDone) return undefined;

      const event = readEvent(target, next.value);
      if (typeof event === "string") {
        stray = event || stray;
        continue;
      }
      const delta = assembler.add(event);
      // Stop at the final event, even if the server keeps the connection open.
      if (delta || LAST_TYPES.includes(event.type)) return delta;
      if (complaintsIn(event).length > 0) stray = next.value.data;
    }
  }

  /** Once the server has said why the reply ended, it no longer matters how the connection does. */
  function unlessEnded(error: unknown): undefined {
    const isLost = error instanceof ModelError && ["connection", "timeout"].includes(error.kind);
    if (isLost && assembler.hasEnded()) return undefined;
    throw error;
  }

  try {
    for (;;) {
      const delta = await limit.wait(readOn, fellSilent).catch(unlessEnded);
      if (!delta) break;
      stray = "";
      yield show(delta);
    }
  } finally {
    await events.return(undefined);
  }

  if (whole) return whole;
  if (assembler.hasEnded()) return assembler.response();
  if (stray)
    throw parseJson(stray) ? failedMidway(target, stray) : badReply(hideKey(target, stray));
  if (saidDone && assembler.looksWhole()) return assembler.response();
  throw brokeOff(target, "before its end");
}

/** Each event as soon as it is whole. If the body is no stream after all, returns its JSON. */
async function* eventsIn(
  target: Target,
  incoming: Incoming,
): AsyncGenerator<SentEvent | "progress", Fields | undefined> {
  const ready: (SentEvent | "progress")[] = [];
  let body = "";
  let isCut = false;
  // Go by the body itself, as some servers give the wrong content type. Ollama sends lines of JSON.
  const isStream = (): boolean =>
    /^\s*((data|event|error|id|retry)?:|$)/.test(body) ||
    incoming.headers.get("content-type") === "application/x-ndjson";
  const parser = createParser({
    // A line that is no field of an event: JSON alone, or after "error:".
    onError({ field, value = "", line = "" }): void {
      if (field === "error") ready.push({ event: "error", data: value });
      else if (line.startsWith("{") && isStream()) ready.push({ data: line, isCut });
    },
    onEvent: (event) => ready.push({ ...event, isCut }),
    onComment: () => incoming.headers.has(PROGRESS_HEADER) && ready.push("progress"),
  });
  for await (const piece of incoming.pieces) {
    body += piece;
    parser.feed(piece);
    yield* ready.splice(0);
  }
  if (!isStream()) return checkBody(target, incoming, body);
  isCut = true;
  parser.feed("\n\n");
  yield* ready;
  return undefined;
}

/** An event's fields. If it has none, then any words that it contains. */
function readEvent(target: Target, { event: name, data: sent, isCut }: SentEvent): Fields | string {
  const data = sent.trim();
  if (name === "error") throw failedMidway(target, data);
  // An empty last event still says, by its name, that the reply is over.
  const json = data === "" && !isCut && LAST_TYPES.includes(name) ? {} : parseExactJson(data);
  if (json === undefined && data.startsWith("{")) {
    throw isCut ? brokeOff(target, "in the middle of an event") : badReply(hideKey(target, data));
  }
  if (!isObject(json) && isOverflow(data)) throw failedMidway(target, data);
  if (!isObject(json)) return json === undefined && !data.startsWith(":") ? data : "";

  const event: Fields = { type: name, ...json };
  if (event.type === "response.failed") {
    const error = isObject(event.response) ? event.response.error : undefined;
    throw failedMidway(target, error ? JSON.stringify(error) : "");
  }
  if (isFailure(event)) throw failedMidway(target, data);
  return event;
}
