import { unlessAborted } from "@byhand/core/abort";
import { ApiError } from "./api-error.ts";
import { chatCompletions } from "./chat/endpoint.ts";
import { writeModels } from "./chat/reply.ts";
import type { Conversation } from "./conversation.ts";
import type { Endpoint, Exchange } from "./endpoint.ts";
import { anyString, parseObject } from "./json.ts";
import { anthropicMessages } from "./messages/endpoint.ts";
import { checkKey, type SimulatorOptions } from "./options.ts";
import { openaiResponses } from "./responses/endpoint.ts";
import type { FixedStep, Reply, Responder, Step } from "./steps.ts";
import { sendEvents } from "./stream.ts";

export interface SentRequest {
  url: string;
  headers: Record<string, string>;
  /** The JSON as sent; empty when the request had none. */
  body: Record<string, unknown>;
}

interface Hooks {
  onRequest?(request: SentRequest): void;
  onError?(error: ApiError): void;
  /** Gives the responder for one request. */
  adapt?(responder: Responder, body: unknown): Responder;
}

/** A model server in the shape of `fetch`. It answers for any host, and opens no connection. */
export function createServer(
  responder: Responder,
  options: SimulatorOptions = {},
  hooks?: Hooks,
): typeof fetch {
  const chat = chatCompletions(options);
  const messages = anthropicMessages(options);
  const endpoints = [chat, openaiResponses(options), messages];

  function endpointFor({ url, headers }: Request): Endpoint {
    const { pathname } = new URL(url);
    // For a path that all formats share, such as /models, or that none has.
    const usual = headers.has("anthropic-version") ? messages : chat;
    return endpoints.find(({ path }) => pathname.endsWith(path)) ?? usual;
  }

  async function answer(
    request: Request,
    endpoint: Endpoint,
    signal?: AbortSignal,
  ): Promise<Response> {
    const { method, url, headers } = request;
    const body = parseObject(await request.text());
    hooks?.onRequest?.({ url, headers: Object.fromEntries(headers), body: body ?? {} });
    checkKey(options, headers, endpoint.keyIn(headers));

    const { pathname } = new URL(url);
    if (method === "GET" && pathname.endsWith("/models")) {
      return Response.json(writeModels(options.models ?? ["practice"]));
    }
    if (method !== "POST" || !pathname.endsWith(endpoint.path)) {
      throw new ApiError(`Invalid URL (${method} ${pathname})`, { status: 404 });
    }
    if (!body) throw new ApiError("The request body is not a JSON object.");
    if (anyString(body, (text) => !text.isWellFormed())) {
      throw new ApiError("The request body is not valid JSON: it holds half a surrogate pair.");
    }

    const exchange = endpoint.read(body, headers);
    const step = await resolve(hooks?.adapt?.(responder, body) ?? responder, exchange.conversation);
    if (step.kind === "hang") return new Promise(() => {});
    if (step.kind === "reply") {
      if (body.stream) return streamReply(step, exchange, endpoint, signal);
      exchange.remember(step);
      return Response.json(exchange.write(step));
    }
    const init = { status: step.status, headers: step.headers };
    if (typeof step.body === "string") return new Response(step.body || null, init);
    return Response.json(step.body, init);
  }

  function streamReply(
    reply: Reply,
    exchange: Exchange,
    endpoint: Endpoint,
    signal?: AbortSignal,
  ): Response {
    const plain = exchange.write(reply);
    const breakOff = reply.stream?.breakOff;
    const events = exchange.stream(plain, reply.stream).slice(0, breakOff?.after);
    if (breakOff?.by === "error" || breakOff?.by === "failed") {
      const error = { message: "Overloaded", ...breakOff };
      events.push(endpoint.streamError(error, plain, events.length));
    }
    const onLast = (): void => exchange.remember(reply);
    return sendEvents(events, { by: breakOff?.by, pause: options.pause, signal, onLast });
  }

  return async (input, init) => {
    const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
    signal?.throwIfAborted();
    const request = new Request(input, { ...init, signal: null });
    const endpoint = endpointFor(request);
    const response = answer(request, endpoint, signal).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      hooks?.onError?.(error);
      return Response.json(endpoint.writeError(error), { status: error.status });
    });
    return signal ? unlessAborted(signal, () => response) : response;
  };
}

/** A responder may give another responder, so this goes on until it has something to send. */
async function resolve(step: Step, conversation: Conversation): Promise<FixedStep> {
  return typeof step === "function" ? resolve(await step(conversation), conversation) : step;
}
