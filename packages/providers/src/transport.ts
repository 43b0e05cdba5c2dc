import type { Listener } from "@byhand/core";
import { createJsonEncoder } from "./encode-json.ts";
import { statusMeant } from "./failure-kind.ts";
import { brokeOff, fromResponse, unreachable } from "./failures.ts";
import type { Sender } from "./http.ts";
import { isObject, parseJson } from "./json.ts";
import { hideKey } from "./key.ts";
import { listModels } from "./models.ts";
import { type Incoming, post } from "./post.ts";
import { readPieces } from "./read-pieces.ts";
import { createThinkingRetry } from "./refused-thinking.ts";
import { fieldsFor, headersFor } from "./request.ts";
import type { Target } from "./settings.ts";
import { checkEvents } from "./stream/events.ts";
import { eventsFromPlain } from "./stream/from-plain.ts";
import { hideKeyInPieces } from "./stream/hide-key.ts";
import { eventResponse } from "./stream/response.ts";
import { isEventStream, splitEvents } from "./stream/split.ts";
import { createTimeLimit, type TimeLimit } from "./time-limit.ts";
import type { Fields } from "./wires/merge.ts";
import { type Wire, wireOf } from "./wires/names.ts";

export interface TransportHooks {
  /** Receives each request and reply exactly as sent, but with the API key hidden. */
  readonly onTraffic?: Listener;
  /** Asked at each request, so that Ctrl-C reaches stages that know nothing of signals. */
  readonly currentSignal?: () => AbortSignal | undefined;
}

interface Address {
  readonly url: string;
  readonly wire: Wire;
  readonly headers: Record<string, string>;
}

/** Wraps `send` in what every request needs: a time limit, a trace, and failures in plain words. */
export function createTransport(
  target: Target,
  send: Sender,
  { onTraffic, currentSignal }: TransportHooks,
): typeof fetch {
  function trace(direction: "request" | "reply", line: string, body: string): void {
    onTraffic?.({ type: "traffic", direction, line, body: hideKey(target, body) });
  }

  const encode = createJsonEncoder();

  async function exchange(
    { url, wire, headers }: Address,
    fields: Fields,
    limit: TimeLimit,
  ): Promise<Response> {
    const bytes = encode(fields);
    if (onTraffic) trace("request", `POST ${url}`, bytes.toString());
    const response = await post(send, { url, headers, bytes, signal: limit.signal }, limit.restart);
    if (isOk(response) && fields.stream === true) {
      return eventResponse(relay(wire, response, limit), limit.stop);
    }
    const body = await readPlain(response, limit);
    trace("reply", `HTTP ${response.status}`, body);
    await checkPlain(response, body, limit.signal);
    return jsonResponse(body);
  }

  async function* relay(wire: Wire, response: Incoming, limit: TimeLimit): AsyncGenerator<string> {
    let body = "";
    async function* recorded(): AsyncGenerator<string> {
      for await (const piece of readPieces(response, limit)) {
        body += piece;
        yield piece;
      }
    }
    try {
      yield* checkEvents(target, wire, splitEvents(recorded()), limit);
      if (isEventStream(body)) return;
      if (body.trim() === "") throw brokeOff(target, "before its first event");
      await limit.wait(() => checkPlain(response, body, limit.signal));
      yield eventsFromPlain(wire, parseJson(body));
    } catch (error) {
      throw explain(error, limit);
    } finally {
      // Trace the stream once it has ended, so that an API key split across events is hidden.
      if (onTraffic) trace("reply", `HTTP ${response.status}`, hideKeyInPieces(target, body));
    }
  }

  async function checkPlain(response: Incoming, body: string, signal: AbortSignal): Promise<void> {
    const json = parseJson(body);
    if (isOk(response) && isObject(json) && !isComplaint(json)) return;

    // Gateways report an upstream failure as HTTP 200, with the real status inside the body.
    const status = (isOk(response) && statusMeant(json)) || response.status;
    const error = fromResponse(target, { status, headers: response.headers }, body);
    if (error.kind === "unknown_model") {
      const models = await listModels(target, send, signal).catch(() => []);
      if (models.length > 0) error.message += ` It has: ${models.slice(0, 12).join(", ")}.`;
    }
    throw error;
  }

  function explain(error: unknown, { signal }: TimeLimit): unknown {
    return signal.aborted ? signal.reason : unreachable(target, error);
  }

  const sendOrDropThinking = createThinkingRetry();
  return async (input, init = {}) => {
    const url = String(input);
    const wire = wireOf(url);
    const address = { url, wire, headers: headersFor(target, wire, init) };
    const limit = createTimeLimit(target, [init.signal, currentSignal?.()]);
    try {
      return await sendOrDropThinking(fieldsFor(target, wire, init), (fields) =>
        limit.wait(() => exchange(address, fields, limit)),
      );
    } catch (error) {
      return failWith(explain(error, limit));
    }
  };
}

async function readPlain(response: Incoming, limit: TimeLimit): Promise<string> {
  let body = "";
  for await (const piece of readPieces(response, limit)) body += piece;
  return body.trimStart();
}

function isComplaint({ error, message, detail, choices }: Record<string, unknown>): boolean {
  return Boolean(error || (!choices && (message || detail)));
}

function isOk({ status }: Incoming): boolean {
  return status >= 200 && status < 300;
}

function jsonResponse(body: string | ReadableStream): Response {
  return new Response(body, { headers: { "content-type": "application/json" } });
}

/**
 * The SDKs swap an error thrown by `fetch` for a vaguer one of their own.
 * They pass on an error from reading the body untouched, so we deliver ours that way.
 */
function failWith(error: unknown): Response {
  return jsonResponse(new ReadableStream({ start: (stream) => stream.error(error) }));
}
