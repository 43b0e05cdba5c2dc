import type { ChatCompletion } from "openai/resources";
import type { Head } from "./completion.ts";
import type { Piece } from "./formats/format.ts";
import { PROGRESS_HEADER } from "./progress.ts";

interface ChunkStream {
  readonly response: Response;
  /** Settles at the first ping or piece. Until then, a failure can still have an HTTP status. */
  readonly started: Promise<void>;
  /** Sends an SSE comment as a keep-alive, so the client does not time out while no text comes. */
  ping(): void;
  add(piece: Piece): void;
  /** Sends what the pieces left out: the calls, the finish reason and the usage. */
  finish(completion: ChatCompletion): void;
  /** Breaks the stream, so that its reader gets `reason` as an exception. */
  abort(reason: unknown): void;
  /** Sends an error as the last event, as a hosted server would. */
  sendError(body: object): void;
}

export function createChunkStream(head: Head, withUsage: boolean, stop: () => void): ChunkStream {
  let stream: ReadableStreamDefaultController | undefined;
  const body = new ReadableStream({
    start(controller): void {
      stream = controller;
    },
    cancel(): void {
      stream = undefined;
      stop();
    },
  });
  let start = (): void => {};
  const started = new Promise<void>((resolve) => {
    start = resolve;
  });
  const written = { content: "", reasoning_content: "" };
  const sent = { content: 0, reasoning_content: 0 };

  const send = (event: string): void => stream?.enqueue(new TextEncoder().encode(`${event}\n\n`));
  const sendChunk = (fields: object): void =>
    send(`data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...fields })}`);
  const sendDelta = (delta: object, finish_reason: string | null = null): void =>
    sendChunk({ choices: [{ index: 0, delta, finish_reason }] });

  function ping(): void {
    start();
    send(": working");
  }

  function end(last: string): void {
    send(`data: ${last}`);
    stream?.close();
    stream = undefined;
  }

  sendDelta({ role: "assistant", content: null, refusal: null });
  const headers = { "content-type": "text/event-stream", [PROGRESS_HEADER]: "comments" };
  return {
    response: new Response(body, { headers }),
    started,
    ping,
    add({ kind, text }): void {
      // A call is sent whole, at the end.
      if (kind === "call") {
        ping();
        return;
      }
      start();
      const field = kind === "text" ? "content" : "reasoning_content";
      written[field] += text;
      // Blank text is held back, because the plain reply may leave it out.
      if (text === "" || written[field].trim() === "") return;
      sendDelta({ [field]: written[field].slice(sent[field]) });
      sent[field] = written[field].length;
    },
    finish({ choices, usage }): void {
      for (const { message, finish_reason } of choices) {
        const content = message.content?.slice(sent.content);
        const tool_calls = message.tool_calls?.map((call, index) => ({ index, ...call }));
        sendDelta({ content, tool_calls }, finish_reason);
      }
      if (withUsage) sendChunk({ choices: [], usage });
      end("[DONE]");
    },
    abort(reason): void {
      stream?.error(reason);
      stream = undefined;
    },
    sendError: (error) => end(JSON.stringify(error)),
  };
}
