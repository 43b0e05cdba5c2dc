// The entry point `@byhand/providers/fetch`. It needs nothing of Node, so it runs in a browser.
import { type Listener, parseJson } from "@byhand/core";
import type { Sender } from "@byhand/local/progress";
import { cannotSend, fellSilent } from "./failures/causes.ts";
import { ModelError } from "./failures/model-error.ts";
import { failureResponse, sdkError } from "./failures/sdk-errors.ts";
import { fingerprint } from "./fingerprint.ts";
import { type Fields, isObject } from "./json.ts";
import { listModels } from "./models.ts";
import { readStream } from "./reply/read-stream.ts";
import type { Reply } from "./reply/repair.ts";
import { createChunkWriter, streamResponse, wholeResponse } from "./reply/write.ts";
import { historyFor, idsIn } from "./request/history.ts";
import { withAliases } from "./request/names.ts";
import { withFitSchema } from "./request/schema.ts";
import { checkRequest, wantsJson } from "./request/shape.ts";
import type { Target } from "./settings.ts";
import {
  askStream,
  askWhole,
  createTimeLimit,
  type Exchange,
  type Incoming,
  type TimeLimit,
} from "./transport.ts";
import { chat } from "./wires/chat.ts";
import { messages } from "./wires/messages.ts";
import { isOllama } from "./wires/names.ts";
import { ollama, withoutChoice } from "./wires/ollama.ts";
import { createThinkingRetry } from "./wires/refused-thinking.ts";
import { responses } from "./wires/responses.ts";

export { explainFailure } from "./failures/sdk-errors.ts";

export interface FetchHooks {
  /** Receives each request and reply exactly as sent, but with the API key hidden. */
  readonly onTraffic?: Listener;
  readonly onWarning?: (message: string) => void;
  /** Asked at each request, so that Ctrl-C reaches stages that know nothing of signals. */
  readonly currentSignal?: () => AbortSignal | undefined;
}

const MAY_CUT =
  "On its /v1 routes, Ollama drops the oldest messages that do not fit, with no error. " +
  "To prevent that, use --wire chat, and an address that serves its /api routes too.";

/**
 * Makes `target` a well-behaved Chat Completions server. Only the end of a request's path is read:
 * whatever host it names, it goes to `target`, and so does the key.
 */
export function createFetch(target: Target, send: Sender, hooks: FetchHooks = {}): Sender {
  const formats = { chat: target.ollamaContext ? ollama : chat, responses, messages };
  const orDropThinking = createThinkingRetry();
  let hasWarned = false;

  async function route(url: URL, init: RequestInit, limit: TimeLimit): Promise<Response> {
    const path = /\/(chat\/completions|responses|messages|models)$/.exec(url.pathname)?.[1];
    if (!path)
      return Response.json({ error: { message: `There is no ${url.pathname}.` } }, { status: 404 });
    if (path === "models") return modelList(await listModels(target, send, limit.signal));

    const text = typeof init.body === "string" ? init.body : await new Response(init.body).text();
    const fields = parseJson(text);
    if (!isObject(fields)) throw cannotSend("its body is no JSON object");

    const isTranslated = path !== "messages" && path !== "responses";
    const wire = isTranslated ? target.wire : path;
    if (isOllama(target) && formats[wire] !== ollama && !hasWarned) {
      hasWarned = true;
      hooks.onWarning?.(MAY_CUT);
    }
    const exchange: Exchange = {
      target,
      send,
      wire,
      url: formats[wire].url(target) + url.search,
      headers: new Headers(init.headers),
      limit,
      onTraffic: hooks.onTraffic,
    };
    return isTranslated ? complete(exchange, fields) : passOn(exchange, fields);
  }

  async function complete(exchange: Exchange, fields: Fields): Promise<Response> {
    const given = isOllama(target) ? withoutChoice(checkRequest(fields)) : checkRequest(fields);
    // A fingerprint, because the mark is stored, and a URL may contain a secret.
    const writtenBy = fingerprint(`${target.baseUrl} ${given.model}`);
    const { request: aliased, restore } = withAliases({
      ...given,
      // Servers refuse an empty list.
      tools: given.tools?.length ? given.tools.map(withFitSchema) : undefined,
      max_tokens: given.max_tokens ?? (given.max_completion_tokens ? undefined : target.maxTokens),
    });
    const request = { ...aliased, messages: historyFor(writtenBy, aliased.messages) };
    const format = formats[exchange.wire];
    const body = format.body(request, target);

    function read(response: unknown): Reply {
      const usedIds = idsIn([...given.messages, ...request.messages]);
      const reply = format.read(response, request, usedIds);
      const message = { ...restore(reply.message), writtenBy };
      // The JSON that was asked for may well have a `name` and `arguments`.
      const isAnswer =
        reply.finish_reason === "call_as_text" &&
        wantsJson(request) &&
        parseJson(String(message.content)) !== undefined;
      return { ...reply, message, finish_reason: isAnswer ? "stop" : reply.finish_reason };
    }

    async function* chunksOf(incoming: Incoming): AsyncGenerator<string> {
      const writer = createChunkWriter(request);
      const response = yield* readStream(exchange, incoming, format.assembler(), writer.add);
      yield writer.end(read(response));
    }

    if (request.stream) return stream(exchange, body, chunksOf);
    return wholeResponse(request, read(await whole(exchange, body)));
  }

  /** For an SDK that speaks one of the other formats itself. */
  async function passOn(exchange: Exchange, body: Fields): Promise<Response> {
    if (!body.stream) return Response.json(await whole(exchange, body));
    return stream(exchange, body, async function* ({ pieces }): AsyncGenerator<string> {
      try {
        for (;;) {
          const { done, value } = await exchange.limit.wait(() => pieces.next(), fellSilent);
          if (done) return;
          yield value;
        }
      } finally {
        await pieces.return(undefined);
      }
    });
  }

  function whole(exchange: Exchange, body: Fields): Promise<Fields> {
    return orDropThinking(body, (sent) => askWhole(exchange, sent));
  }

  async function stream(
    exchange: Exchange,
    body: Fields,
    relay: (incoming: Incoming) => AsyncGenerator<string>,
  ): Promise<Response> {
    const incoming = await orDropThinking(body, (sent) => askStream(exchange, sent));
    async function* events(): AsyncGenerator<string> {
      try {
        yield* relay(incoming);
      } catch (error) {
        throw error instanceof ModelError ? sdkError(target, error) : error;
      }
    }
    return streamResponse(events(), exchange.limit.stop);
  }

  function modelList(ids: string[]): Response {
    const data = ids.map((id) => ({ id, object: "model", created: 0, owned_by: target.provider }));
    return Response.json({ object: "list", data });
  }

  return async (input, init = {}, onProgress) => {
    const limit = createTimeLimit(target, [init.signal, hooks.currentSignal?.()], onProgress);
    try {
      return await route(new URL(String(input)), init, limit);
    } catch (error) {
      init.signal?.throwIfAborted();
      // Thrown here, Ctrl-C's reason would become a lost connection. From a body, it arrives as is.
      if (!(error instanceof ModelError)) {
        return new Response(new ReadableStream({ start: (body) => body.error(error) }));
      }
      if (error.kind === "unknown_model") {
        const models = await listModels(target, send, limit.signal).catch(() => []);
        if (models.length > 0) error.message += ` It has: ${models.slice(0, 12).join(", ")}.`;
      }
      return failureResponse(target, error);
    }
  };
}
