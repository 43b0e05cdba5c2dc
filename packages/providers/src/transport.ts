// What every request needs, in any format: the key, the time limit, the trace and a check of its status.
import { type Listener, parseExactJson } from "@byhand/core";
import type { Sender } from "@byhand/local/progress";
import { PROGRESS_HEADER } from "@byhand/local/progress";
import { fromResponse, timedOut, unreachable } from "./failures/causes.ts";
import { type Head, isFailure, statusMeant } from "./failures/kind.ts";
import { complaintsIn } from "./failures/server-words.ts";
import { type Fields, isObject } from "./json.ts";
import { hideKey, hideKeyInPieces, keyHeaders } from "./key.ts";
import type { Target } from "./settings.ts";
import type { Wire } from "./wires/names.ts";

/** One request, all but its body. */
export interface Exchange {
  readonly target: Target;
  readonly send: Sender;
  readonly wire: Wire;
  readonly url: string;
  /** The caller's own, of which few are sent. */
  readonly headers: Headers;
  readonly limit: TimeLimit;
  readonly onTraffic?: Listener;
}

/** A reply that has begun. */
export interface Incoming extends Head {
  readonly pieces: AsyncGenerator<string>;
}

// An allowlist: SDKs fill other headers from environment variables meant for their own vendor.
const PASSED_ON = [
  "user-agent",
  "x-stainless-helper-method",
  "anthropic-version",
  "anthropic-beta",
];
const DRAIN_MS = 100;

export function askWhole(exchange: Exchange, body: Fields): Promise<Fields> {
  return exchange.limit.wait(async () => readWhole(exchange, await post(exchange, body)));
}

export function askStream(exchange: Exchange, body: Fields): Promise<Incoming> {
  return exchange.limit.wait(async () => {
    const incoming = await post(exchange, body);
    // Throws what the server said.
    if (!isOk(incoming)) await readWhole(exchange, incoming);
    return incoming;
  });
}

/** The JSON of a reply, unless it reports a failure. */
export function checkBody(target: Target, response: Head, body: string): Fields {
  const json = parseExactJson(body);
  if (isOk(response) && isObject(json) && !isComplaint(json)) return json;
  // Gateways report an upstream failure as HTTP 200, with the real status inside the body.
  const status = (isOk(response) && statusMeant(json)) || response.status;
  throw fromResponse(target, { status, headers: response.headers }, body);
}

async function post(exchange: Exchange, fields: Fields): Promise<Incoming> {
  const { target, send, url, limit, onTraffic } = exchange;
  // Servers refuse half of a surrogate pair, which a cut can leave.
  const body = JSON.stringify(fields, (_key, value: unknown) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
  const line = `POST ${url}`;
  onTraffic?.({ type: "traffic", direction: "request", line, body: hideKey(target, body) });

  // A redirect would send your files to a server that you did not name.
  const init = { method: "POST", redirect: "manual", body, signal: limit.signal } as const;
  const response = await send(url, { ...init, headers: headersFor(exchange) }, limit.restart).catch(
    (error: unknown) => fail(exchange, error),
  );
  const { status, headers } = response;
  return { status, headers, pieces: readPieces(exchange, response) };
}

function headersFor({ target, wire, headers }: Exchange): Record<string, string> {
  return {
    accept: "application/json",
    "content-type": "application/json",
    ...(wire === "messages" && { "anthropic-version": "2023-06-01" }),
    ...Object.fromEntries([...headers].filter(([name]) => PASSED_ON.includes(name))),
    ...keyHeaders(target, wire),
  };
}

async function readWhole({ target }: Exchange, incoming: Incoming): Promise<Fields> {
  let body = "";
  for await (const piece of incoming.pieces) body += piece;
  return checkBody(target, incoming, body);
}

/** A body's text as it arrives. Only our own keep-alives start the time limit again. */
async function* readPieces(exchange: Exchange, response: Response): AsyncGenerator<string> {
  const { target, limit, onTraffic } = exchange;
  const reader = response.body?.getReader();
  // Cancelling a body that has failed only repeats the failure.
  const hangUp = (): void => void reader?.cancel().catch(() => {});
  const decoder = new TextDecoder();
  let body = "";
  limit.signal.addEventListener("abort", hangUp);
  try {
    for (;;) {
      limit.signal.throwIfAborted();
      const read = await reader?.read().catch((error: unknown) => fail(exchange, error));
      // Hanging up ends a read quietly.
      limit.signal.throwIfAborted();
      if (!read || read.done) return;
      if (response.headers.has(PROGRESS_HEADER)) limit.restart();
      const piece = decoder.decode(read.value, { stream: true });
      body += piece;
      yield piece;
    }
  } finally {
    // A body ends just after its last event. Hanging up sooner would cost the next request a new
    // connection, and with it a TLS handshake.
    const timer = setTimeout(hangUp, DRAIN_MS);
    await reader?.read().catch(() => {});
    clearTimeout(timer);
    limit.signal.removeEventListener("abort", hangUp);
    hangUp();
    // Traced once it has ended, so that a key that is split across events is hidden.
    onTraffic?.({
      type: "traffic",
      direction: "reply",
      line: `HTTP ${response.status}`,
      body: hideKeyInPieces(target, body.trimStart()),
    });
  }
}

function fail({ target, limit }: Exchange, error: unknown): never {
  limit.signal.throwIfAborted();
  throw unreachable(target, error);
}

function isComplaint(json: Fields): boolean {
  const hasReply = json.choices || json.output || json.content;
  return isFailure(json) || (!hasReply && complaintsIn(json).length > 0);
}

function isOk({ status }: Head): boolean {
  return status >= 200 && status < 300;
}

/** All that can stop one request: its signals, and the time limit. */
export interface TimeLimit {
  readonly signal: AbortSignal;
  /** Aborts the request if `work` exceeds the time limit. No timer runs between two waits. */
  wait<Result>(work: () => Promise<Result>, toError?: typeof timedOut): Promise<Result>;
  /** Starts the time limit again, for a model that is making progress. */
  restart(): void;
  stop(): void;
}

export function createTimeLimit(
  target: Target,
  signals: (AbortSignal | null | undefined)[],
  onProgress?: () => void,
): TimeLimit {
  const own = new AbortController();
  const signal = AbortSignal.any([own.signal, ...signals.filter((other) => !!other)]);
  let timer: NodeJS.Timeout | undefined;
  return {
    signal,
    async wait<Result>(work: () => Promise<Result>, toError = timedOut): Promise<Result> {
      signal.throwIfAborted();
      timer = setTimeout(() => own.abort(toError(target)), target.timeout * 1000);
      try {
        return await work();
      } finally {
        clearTimeout(timer);
        timer = undefined;
      }
    },
    restart(): void {
      timer?.refresh();
      onProgress?.();
    },
    stop: () => own.abort(),
  };
}
