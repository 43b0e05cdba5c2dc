// How `byhand eval` learns what any agent did: from the requests that pass through `serve`.
import { messageOf, parseJson } from "@byhand/core";
import type { Sender } from "@byhand/local/progress";
import type OpenAI from "openai";
import { withFetch } from "./clients.ts";
import { ModelError } from "./failures/model-error.ts";
import { explainFailure } from "./failures/sdk-errors.ts";
import { ChatRequest } from "./request/shape.ts";

export interface Exchange {
  readonly request: ChatRequest;
  /** The whole reply, also if it was streamed. */
  readonly reply?: OpenAI.ChatCompletion;
  readonly failure?: ModelError;
}

export interface Watcher {
  /** A request that it does not admit is refused, and costs nothing. */
  admits(request: ChatRequest): boolean;
  /** Called as a request goes out. The promise never rejects. */
  add(exchange: Promise<Exchange>): void;
}

const CHUNK_WITH_NO_CHOICES = /^data: .*"choices":\[\].*\n\n/gm;

export function watching(send: Sender, client: OpenAI, watcher: Watcher): Sender {
  return async (input, init, onProgress) => {
    const request = ChatRequest.safeParse(parseJson(String(init?.body))).data;
    if (!request) return send(input, init, onProgress);
    if (!watcher.admits(request)) {
      return Response.json({ error: { message: "This trial is over." } }, { status: 400 });
    }

    const addsUsage = request.stream && !request.stream_options?.include_usage;
    const sent = addsUsage ? { ...request, stream_options: { include_usage: true } } : request;
    const pending = send(input, { ...init, body: JSON.stringify(sent) }, onProgress);
    const copy = pending.then((response) => response.clone());
    watcher.add(read(client, request, copy));
    await copy;
    const response = await pending;
    // A client that did not ask for the usage may crash on its chunk, which has no choices.
    return addsUsage ? new Response(withoutUsage(response), response) : response;
  };
}

/** Has the SDK read a copy of the response, as if it had sent the request itself. */
async function read(
  client: OpenAI,
  request: ChatRequest,
  copy: Promise<Response>,
): Promise<Exchange> {
  const { completions } = withFetch(client, () => copy).chat;
  const unsent = { model: request.model, messages: [] };
  try {
    const reply = request.stream
      ? await completions.stream(unsent).finalChatCompletion()
      : await completions.create(unsent);
    return { request, reply };
  } catch (thrown) {
    const error = explainFailure(thrown);
    const failure =
      error instanceof ModelError
        ? error
        : new ModelError("bad_reply", "The reply was not whole.", messageOf(error));
    return { request, failure };
  }
}

/** Our own streams never split an event between two pieces. */
async function* withoutUsage({ body }: Response): AsyncGenerator<Uint8Array> {
  for await (const piece of body ?? []) {
    const kept = Buffer.from(piece).toString().replace(CHUNK_WITH_NO_CHOICES, "");
    // An empty piece would stall a Response for ever.
    if (kept) yield Buffer.from(kept);
  }
}
