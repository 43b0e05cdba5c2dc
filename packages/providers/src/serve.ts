import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { type Listener, messageOf, parseJson, SettingsError } from "@byhand/core";
import { PROGRESS_HEADER, type Sender } from "@byhand/local/progress";
import { type Served, serve } from "@byhand/practice/serve";
import { type Connection, connect } from "./connect.ts";
import { ModelError } from "./failures/model-error.ts";
import { explainFailure } from "./failures/sdk-errors.ts";
import { isObject } from "./json.ts";
import { hideKeyInPieces } from "./key.ts";
import { type SenderOptions, senderFor } from "./sender.ts";
import { chooseTarget, type ModelSettings } from "./settings.ts";
import { tracing } from "./trace.ts";
import { type Watcher, watching } from "./watch.ts";

export { type ChatRequest, textOf } from "./request/shape.ts";
export type { Exchange, Watcher } from "./watch.ts";

export interface ModelServer extends Served {
  readonly provider: string;
  /** The model that answers, whichever one a request names. */
  readonly model: string;
  /** What a client must send as its key, if requests spend the user's or are watched. */
  readonly token?: string;
}

interface ServeOptions extends SenderOptions {
  readonly port: number;
  /** Stops a download, the loading of the weights, and any request. */
  readonly signal?: AbortSignal;
  /** Receives what each client sends and gets, with the key and the token hidden. */
  readonly onTraffic?: Listener;
  readonly watcher?: Watcher;
}

const NO_TOKEN =
  "Set OPENAI_API_KEY to the token that `byhand serve` printed, " +
  "or send it as `Authorization: Bearer TOKEN`. Each start prints a new one.";
const NO_ROUTE = "This server answers only POST /v1/chat/completions and GET /v1/models.";

/** Puts the chosen model on a loopback port. The local one is loaded when this returns. */
export async function serveModel(
  settings: ModelSettings,
  { port, signal, onTraffic, watcher, ...options }: ServeOptions,
): Promise<ModelServer> {
  const target = await chooseTarget(settings);
  const { provider, baseUrl, apiKey } = target;
  if (new RegExp(`^http://(127\\.0\\.0\\.1|localhost):${port}(/|$)`).test(baseUrl)) {
    throw new SettingsError(
      `The chosen model is at ${baseUrl}, which is where it would be served.\nAdd --provider, or choose another --port.`,
    );
  }
  const connection = await connect(settings, { ...options, currentSignal: () => signal });
  // The local model is known by its file's name, which keeps the path from clients.
  const [local] = provider === "local" ? (await connection.client.models.list()).data : [];
  const model = local?.id ?? connection.model;
  const spendsKey = apiKey && provider !== "local" && provider !== "practice";
  const token = spendsKey || watcher ? `byhand-${randomBytes(24).toString("hex")}` : undefined;

  const hide = (text: string): string =>
    hideKeyInPieces({ ...target, apiKey: token }, hideKeyInPieces(target, text));

  // A fault goes out as it is. Our repairs would turn half a reply into a tidy error.
  const send = options.fault ? await senderFor(target, options) : explainingFailures(connection);
  let answer = answeringAs(model, watcher ? watching(send, connection.client, watcher) : send);
  if (token) answer = demanding(token, answer);
  if (onTraffic) answer = tracing(answer, onTraffic, hide);
  const served = await serve(answer, port).catch((error) => {
    throw new SettingsError(
      `Could not listen on port ${port} (${messageOf(error)}).\nChoose another with --port.`,
    );
  });
  try {
    if (local) await warmUp(connection);
    return { ...served, provider, model, token };
  } catch (error) {
    await served.close();
    throw explainFailure(error);
  }
}

/** Loads the weights now, so that a damaged file is reported here and not to the first client. */
async function warmUp({ client, model }: Connection): Promise<void> {
  const messages = [{ role: "user" as const, content: "Hi" }];
  await client.chat.completions.create({ model, messages, max_tokens: 1 });
}

function demanding(token: string, answer: typeof fetch): typeof fetch {
  // Digests have one length, so the time that comparing takes tells nothing of the token.
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return async (input, init) => {
    const sent = new Headers(init?.headers).get("authorization")?.replace(/^Bearer +/i, "");
    if (!timingSafeEqual(digest(sent ?? ""), digest(token))) return refusal(401, NO_TOKEN);
    // The other formats are passed on unread, so a key that the provider quoted could slip through.
    const isTranslated = /\/(chat\/completions|models)$/.test(new URL(String(input)).pathname);
    return isTranslated ? answer(input, init) : refusal(404, NO_ROUTE);
  };
}

/** Names `model` in each request, and keeps a reply that is not streamed from timing out. */
function answeringAs(model: string, send: Sender): typeof fetch {
  return async (input, init) => {
    const body = init?.body && parseJson(await new Response(init.body).text());
    if (!isObject(body)) return send(input, init);
    const sender = body.stream ? send : withHeartbeat(send);
    return sender(input, { ...init, body: JSON.stringify({ ...body, model }) });
  };
}

/** What `fetch` throws cannot cross a port, so it becomes an error reply or a stream's last event. */
function explainingFailures({ fetch, hideKey }: Connection): Sender {
  async function* events(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
    try {
      for await (const piece of stream) yield Buffer.from(hideKey(Buffer.from(piece).toString()));
    } catch (thrown) {
      const error = explainFailure(thrown);
      const type = error instanceof ModelError ? error.kind : "server_error";
      const data = JSON.stringify({ error: { message: hideKey(messageOf(error)), type } });
      yield Buffer.from(`event: error\ndata: ${data}\n\n`);
    }
  }

  return async (input, init, onProgress) => {
    try {
      const response = await fetch(input, init, onProgress);
      const isStream = response.headers.get("content-type")?.includes("text/event-stream");
      if (isStream && response.body) return new Response(events(response.body), response);
      return new Response(hideKey(await response.text()), response);
    } catch (error) {
      return refusal(502, hideKey(messageOf(explainFailure(error))));
    }
  };
}

function refusal(status: number, message: string): Response {
  const type = status < 500 ? "invalid_request_error" : "server_error";
  return Response.json({ error: { message, type } }, { status });
}

/**
 * Keeps an unstreamed reply from timing out: sends a space, which JSON ignores, whenever the
 * model makes progress. A failure after the first space is an `error` in the body.
 */
export function withHeartbeat(send: Sender): typeof fetch {
  return (input, init) =>
    new Promise((resolve, reject) => {
      let body: ReadableStreamDefaultController<Uint8Array> | undefined;
      let isCancelled = false;

      function write(text: string): void {
        if (!isCancelled) body?.enqueue(new TextEncoder().encode(text));
      }

      function begin(): Response {
        const stream = new ReadableStream<Uint8Array>({
          start(controller): void {
            body = controller;
          },
          cancel(): void {
            isCancelled = true;
          },
        });
        const headers = { "content-type": "application/json", [PROGRESS_HEADER]: "spaces" };
        return new Response(stream, { headers });
      }

      send(input, init, () => {
        if (!body) resolve(begin());
        write(" ");
      })
        .then(async (response) => {
          if (!body) return resolve(response);
          write(await response.text());
          if (!isCancelled) body.close();
        })
        .catch((error: unknown) => (body ? body.error(error) : reject(error)));
    });
}
