import type { Reply, ReplyOptions } from "./formats/format.ts";

/** Ends a reply before the first of `stops` in its text. A call's arguments are not searched. */
export async function writeUntil(
  stops: readonly string[],
  options: ReplyOptions,
  write: (options: ReplyOptions) => Promise<Reply>,
): Promise<Reply> {
  if (stops.length === 0) return write(options);
  const found = new AbortController();
  const written = { text: "", thought: "", call: "" };
  let sent = 0;

  const reply = await write({
    ...options,
    signal: AbortSignal.any([options.signal, found.signal]),
    onPiece({ kind, text }): void {
      if (found.signal.aborted) return;
      written[kind] += text;
      const unsent = written.text.slice(sent);
      const starts = stops.map((stop) => unsent.indexOf(stop)).filter((index) => index >= 0);
      if (starts.length > 0) found.abort();
      const safe = starts.length > 0 ? Math.min(...starts) : safeLength(unsent, stops);
      sent += safe;
      options.onPiece({ kind, text: kind === "text" ? unsent.slice(0, safe) : text });
    },
  }).catch((error: unknown) => {
    if (!found.signal.aborted) throw error;
  });
  if (reply && !found.signal.aborted) return reply;
  return { text: written.text.slice(0, sent), thoughts: written.thought, calls: [], cut: false };
}

/** An end that may yet become a stop sequence is held back, since a stream cannot unsay it. */
function safeLength(text: string, stops: readonly string[]): number {
  let length = 0;
  while (!stops.some((stop) => stop.startsWith(text.slice(length)))) length++;
  return length;
}
