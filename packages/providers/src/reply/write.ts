// A repaired reply, written as Chat Completions: whole, or as a stream of chunks.
import { PROGRESS_HEADER } from "@byhand/local/progress";
import type { Fields } from "../json.ts";
import type { ChatRequest } from "../request/shape.ts";
import type { Delta } from "../wires/format.ts";
import { merge } from "../wires/merge.ts";
import type { Reply } from "./repair.ts";
import { hideThinking } from "./thinking.ts";

/** The reply has grown, but by nothing that can be passed on yet. */
const KEEP_ALIVE = ": working\n\n";

interface ChunkWriter {
  /** Text and reasoning go out as they come. */
  add(delta: Delta): string;
  /** The rest goes out once the reply is whole, and has been repaired. */
  end(reply: Reply): string;
}

export function wholeResponse(request: ChatRequest, { usage, ...choice }: Reply): Response {
  const choices = [{ index: 0, ...choice }];
  return Response.json({ ...headOf(request, "chat.completion"), choices, usage });
}

export function createChunkWriter(request: ChatRequest): ChunkWriter {
  const head = headOf(request, "chat.completion.chunk");
  const visible = hideThinking();
  let sent: Fields = {};

  function chunk(fields: Fields, finish_reason: string | null = null): string {
    const delta = sent.role ? fields : { role: "assistant", ...fields };
    sent = merge(sent, delta);
    return event({ ...head, choices: [{ index: 0, delta, finish_reason }] });
  }

  /** What is left to send of a field. Text that has gone out cannot be taken back. */
  function unsent([name, value]: [string, unknown]): [string, unknown][] {
    const start = sent[name];
    if (typeof start !== "string") return [[name, value]];
    const goesOn = typeof value === "string" && value !== start && value.startsWith(start);
    return goesOn ? [[name, value.slice(start.length)]] : [];
  }

  return {
    add(delta): string {
      const shown = { ...delta, content: visible(delta.content ?? "") };
      const fields = Object.entries(shown).filter(([, text]) => text);
      return fields.length > 0 ? chunk(Object.fromEntries(fields)) : KEEP_ALIVE;
    },
    end({ message: { tool_calls, ...message }, finish_reason, usage }): string {
      const chunks = [chunk(Object.fromEntries(Object.entries(message).flatMap(unsent)))];
      for (const [index, call] of (tool_calls ?? []).entries()) {
        const start = { index, ...call, function: { ...call.function, arguments: "" } };
        const rest = { index, function: { arguments: call.function.arguments } };
        chunks.push(chunk({ tool_calls: [start] }), chunk({ tool_calls: [rest] }));
      }
      chunks.push(chunk({}, finish_reason));
      if (request.stream_options?.include_usage)
        chunks.push(event({ ...head, choices: [], usage }));
      return `${chunks.join("")}data: [DONE]\n\n`;
    },
  };
}

/** A response that reads from `events` only as its own reader asks. */
export function streamResponse(events: AsyncGenerator<string>, stop?: () => void): Response {
  const encoder = new TextEncoder();
  const body = new ReadableStream(
    {
      async pull(stream): Promise<void> {
        const { done, value } = await events.next();
        if (done) stream.close();
        else stream.enqueue(encoder.encode(value));
      },
      async cancel(): Promise<void> {
        stop?.();
        await events.return(undefined);
      },
    },
    { highWaterMark: 0 },
  );
  const headers = { "content-type": "text/event-stream", [PROGRESS_HEADER]: "comments" };
  return new Response(body, { headers });
}

function headOf({ model }: ChatRequest, object: string): Fields {
  const now = Date.now();
  return { id: `chatcmpl-${now.toString(36)}`, object, created: Math.floor(now / 1000), model };
}

function event(data: Fields): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}
