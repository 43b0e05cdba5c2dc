import { PROGRESS_HEADER } from "./heartbeat.ts";
import type { Incoming } from "./post.ts";
import type { TimeLimit } from "./time-limit.ts";

const DRAIN_MS = 100;

/** A body's text as it arrives. Only our own model's keep-alives start the time limit again. */
export async function* readPieces(
  { headers, read, hangUp }: Incoming,
  limit: TimeLimit,
): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  limit.signal.addEventListener("abort", hangUp);
  try {
    for (;;) {
      // Hanging up may end the read or fail it. Either way, the signal has the real reason.
      const bytes = await read().finally(() => limit.signal.throwIfAborted());
      if (!bytes) return;
      if (headers.has(PROGRESS_HEADER)) limit.restart();
      yield decoder.decode(bytes, { stream: true });
    }
  } finally {
    // A body ends just after its last event. Hanging up sooner would cost the next request a new
    // connection, and with it a TLS handshake.
    const timer = setTimeout(hangUp, DRAIN_MS);
    await read().catch(() => {});
    clearTimeout(timer);
    limit.signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}
