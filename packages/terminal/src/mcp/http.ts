// Streamable HTTP: each message is a POST, and its response is JSON or a stream of events.
import { PassThrough } from "node:stream";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { messageOf, parseJson } from "@byhand/core";
import type { Transport } from "@byhand/core/programs";
import { createParser } from "eventsource-parser";
import { z } from "zod";
import { encodeHeader, headersFor } from "./headers.ts";

export interface HttpEntry {
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
}

/** The server has forgotten our handshake, so it did not act on the request. */
class SessionExpired extends Error {}

const MAX_BYTES = 16 * 1024 * 1024;
const CLOSE_TIMEOUT_MS = 1000;
const NO_OAUTH =
  'The server wants you to sign in, and byhand does not do OAuth. If it takes a token, put that in its entry\'s "headers".\n';

const VERSION = "io.modelcontextprotocol/protocolVersion";
const Params = z
  .object({ name: z.string(), arguments: z.unknown(), _meta: z.object({ [VERSION]: z.string() }) })
  .partial();
const Sent = z.object({ id: z.unknown(), method: z.string(), params: Params }).partial();
const Agreed = z.object({
  jsonrpc: z.literal("2.0"),
  result: z.object({ protocolVersion: z.string() }),
});
const INITIALIZED = JSON.stringify({ jsonrpc: "2.0", method: "notifications/initialized" });

/** `schemas` has each tool's, by name, once they are listed. */
export function openHttp(
  entry: HttpEntry,
  fetch: typeof globalThis.fetch,
  schemas: ReadonlyMap<string, object>,
): Transport {
  let url = urlOf(entry);
  const own = headersOf(entry);
  const closed = new AbortController();
  /** The headers that follow a handshake. */
  const session: Record<string, string> = {};
  /** The client's `initialize`, to repeat if the session expires. */
  let hello = "";
  let initialized: Promise<unknown> | undefined;
  let mayListen = true;
  const lines = new PassThrough({ objectMode: true });

  async function send(body: string, signal?: AbortSignal): Promise<void> {
    const { id, method } = Sent.parse(JSON.parse(body));
    if (method === "initialize") hello = body;
    try {
      await deliver(body, signal).catch(async (error: unknown) => {
        if (!(error instanceof SessionExpired)) throw error;
        await renew(signal);
        await deliver(body, signal);
      });
    } catch (error) {
      // Let the client read the lines first. If one was the reply, this error changes nothing.
      await nextTurn();
      if (id !== undefined && method) throw error;
    }
  }

  async function deliver(body: string, signal?: AbortSignal): Promise<void> {
    for await (const line of exchange(body, signal)) {
      const revision = body === hello && revisionIn(line);
      if (revision) session["mcp-protocol-version"] = revision;
      lines.write(line);
    }
  }

  /** Repeats the handshake. The client is not told, so the revision must stay the same. */
  async function renew(signal?: AbortSignal): Promise<void> {
    const protocolVersion = session["mcp-protocol-version"];
    const { params, ...request } = JSON.parse(hello);
    const again = JSON.stringify({ ...request, params: { ...params, protocolVersion } });
    for await (const line of exchange(again, signal)) {
      const revision = revisionIn(line);
      if (revision && revision === protocolVersion) break;
    }
    void send(INITIALIZED);
  }

  async function call(init: RequestInit, more: object, redirects = 3): Promise<Response> {
    const accept = "application/json, text/event-stream";
    const headers = { ...own, accept, "content-type": "application/json", ...more };
    const response = await fetch(url, { ...init, headers, redirect: "manual" }).catch((error) => {
      throw new Error(`The connection to the server failed: ${messageOf(error.cause ?? error)}`);
    });
    // Many servers send /mcp on to /mcp/. Another origin must not get the entry's headers.
    const next = new URL(response.headers.get("location") ?? url, url);
    const isMoved = [307, 308].includes(response.status) && next.origin === url.origin;
    if (!isMoved || redirects === 0) return response;
    url = next;
    return call(init, more, redirects - 1);
  }

  /** Posts one message, and gives the lines of its response. */
  async function* exchange(body: string, settled = closed.signal): AsyncGenerator<string> {
    const { id, method, params } = Sent.parse(JSON.parse(body));
    const signal = AbortSignal.any([closed.signal, settled]);
    const marked = params?.name ? headersFor(schemas.get(params.name), params.arguments) : {};
    const headers = { ...(method !== "initialize" && session), ...marked };
    if (params?._meta) headers["mcp-protocol-version"] = params._meta[VERSION];
    if (method) headers["mcp-method"] = method;
    if (params?.name) headers["mcp-name"] = encodeHeader(params.name);
    const post = (): Promise<Response> => call({ method: "POST", body, signal }, headers);

    if (method === "notifications/initialized") {
      initialized = post().catch(() => {});
      await initialized;
      // An older server sends requests of its own on a stream that we open.
      if (mayListen) yield* eventsOf(await call({ signal }, session), signal);
      return;
    }
    // Two POSTs can overtake each other, and that notification must arrive first.
    if (method !== "initialize") await initialized;
    const response = await post();
    if (id === undefined || !method) return await response.body?.cancel();

    const { ok, status } = response;
    const sessionId = response.headers.get("mcp-session-id");
    if (ok && method === "initialize") {
      if (sessionId) session["mcp-session-id"] = sessionId;
      else delete session["mcp-session-id"];
    }
    if (response.headers.get("content-type")?.includes("text/event-stream") && ok) {
      yield* eventsOf(response, signal);
      throw new Error("The server's stream ended with no reply. It may have run.");
    }
    let text = "";
    for await (const piece of textOf(response)) text += piece;
    if (!ok) text = hideKeys(text, [...Object.values(own), ...url.searchParams.values()]);
    const said = `The server answered with HTTP status ${status}. ${text.slice(0, 1000)}`.trim();
    if (status === 401) throw new Error(NO_OAUTH + said);
    if (status === 404 && headers["mcp-session-id"]) throw new SessionExpired(said);
    yield text;
    throw new Error(said);
  }

  /** A server that gives its events ids may end the stream, and go on when we ask for the rest. */
  async function* eventsOf(response: Response, signal: AbortSignal): AsyncGenerator<string> {
    const found: string[] = [];
    let lastId: string | undefined;
    let waitMs = 1000;
    const parser = createParser({
      onEvent({ id, data }): void {
        lastId = id ?? lastId;
        if (data) found.push(data);
      },
      onRetry(ms): void {
        waitMs = ms;
      },
    });
    for await (const piece of textOf(response)) {
      parser.feed(piece);
      yield* found.splice(0);
    }
    if (!lastId) return;
    await sleep(waitMs, undefined, { signal });
    yield* eventsOf(await call({ signal }, { ...session, "last-event-id": lastId }), signal);
  }

  async function stop(): Promise<void> {
    closed.abort();
    if (!session["mcp-session-id"]) return;
    // It may not answer, and we are leaving either way.
    const signal = AbortSignal.timeout(CLOSE_TIMEOUT_MS);
    await call({ method: "DELETE", signal }, session).catch(() => {});
  }

  /** A stream that stays open would keep the program running, and the protocol does not need one. */
  function unref(): void {
    mayListen = false;
  }
  return { send, lines, stop, unref };
}

function revisionIn(line: string): string | undefined {
  return Agreed.safeParse(parseJson(line)).data?.result.protocolVersion;
}

/** A body that breaks off simply ends. Whoever reads it finds that the reply is missing. */
async function* textOf({ body }: Response): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let bytes = 0;
  try {
    for await (const piece of body ?? []) {
      bytes += piece.length;
      if (bytes > MAX_BYTES) break;
      yield decoder.decode(piece, { stream: true });
    }
  } catch {}
  if (bytes > MAX_BYTES) throw new Error("The server's reply is over 16 MiB.");
}

/** A server that refuses a key often quotes it. Short words, such as "Bearer", are no keys. */
function hideKeys(text: string, values: readonly string[]): string {
  const keys = values.flatMap((value) => value.match(/\S{8,}/g) ?? []);
  return keys.reduce((rest, key) => rest.replaceAll(key, "[hidden]"), text);
}

// The errors of `new URL`, `new Headers` and `fetch` quote the value, which may hold a key.
function urlOf({ url }: HttpEntry): URL {
  if (/^https?:\/\/[^/@]+(\/|$)/i.test(url) && URL.canParse(url)) return new URL(url);
  throw new Error("Its url must start with http:// or https://, and have no password in it.");
}

function headersOf({ headers }: HttpEntry): Record<string, string> {
  try {
    return Object.fromEntries(new Headers(headers));
  } catch {
    throw new Error("One of its headers holds a line break or an unusual character.");
  }
}
