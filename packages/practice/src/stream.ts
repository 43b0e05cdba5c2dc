import type { BreakOff, StreamOptions } from "./steps.ts";

/** Cuts a text into the pieces in which it is sent. */
export type Cut = (text: string) => string[];

const MAX_TOTAL_PAUSE_MS = 2000;

export function cutter({ cut }: StreamOptions = {}): Cut {
  return (text) => (cut ? bySizes(text, cut) : (text.match(/\s*\S+|\s+/g) ?? []));
}

function bySizes(text: string, sizes: number[]): string[] {
  if (!sizes.some((size) => size > 0)) return [text];
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    const size = sizes[pieces.length % sizes.length] ?? 0;
    pieces.push(text.slice(start, start + size));
    start += size;
  }
  return pieces;
}

export function dataEvent(data: object): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

export function namedEvent<Event extends { type: string }>(event: Event): string {
  return `event: ${event.type}\n${dataEvent(event)}`;
}

interface Delivery {
  /** What happens once the events have been sent, if the stream is not to end as it should. */
  by?: BreakOff["by"];
  /** Milliseconds between two events. */
  pause?: number;
  signal?: AbortSignal;
  /** Called at the last event, unless the stream breaks off. */
  onLast(): void;
}

/** Sends one event each time that the client reads. */
export function sendEvents(events: string[], { by, pause, signal, onLast }: Delivery): Response {
  const delay = Math.min(pause ?? 0, MAX_TOTAL_PAUSE_MS / events.length);
  let sent = 0;
  let release = (): void => {};

  const source = {
    start(stream: ReadableStreamDefaultController): void {
      const abort = (): void => stream.error(signal?.reason);
      signal?.addEventListener("abort", abort, { once: true });
      release = () => signal?.removeEventListener("abort", abort);
    },
    async pull(stream: ReadableStreamDefaultController): Promise<void> {
      if (delay >= 1) await new Promise((resolve) => setTimeout(resolve, delay));
      const event = events[sent++];
      if (event !== undefined) {
        if (sent === events.length && !by) onLast();
        return stream.enqueue(new TextEncoder().encode(event));
      }
      if (by === "stall") return new Promise(() => {});
      release();
      if (by === "drop") stream.error(dropped());
      else stream.close();
    },
    cancel: () => release(),
  };
  const headers = { "content-type": "text/event-stream; charset=utf-8" };
  return new Response(new ReadableStream(source, { highWaterMark: 0 }), { headers });
}

/** What Node's own fetch throws when the socket closes in the middle of a body. */
function dropped(): Error {
  const cause = Object.assign(new Error("other side closed"), { code: "UND_ERR_SOCKET" });
  return new TypeError("terminated", { cause });
}
