import type { Listener } from "@byhand/core";

/** Reports what each client sends to `answer`, and what it gets. No header is reported. */
export function tracing(
  answer: typeof fetch,
  onTraffic: Listener,
  hide: (text: string) => string,
): typeof fetch {
  function show(direction: "request" | "reply", line: string, body = ""): void {
    onTraffic({ type: "traffic", direction, line: hide(line), body: hide(body) });
  }

  async function* piecesOf({ status, body }: Response): AsyncGenerator<Uint8Array> {
    const pieces: Uint8Array[] = [];
    try {
      for await (const piece of body ?? []) {
        pieces.push(piece);
        yield piece;
      }
    } finally {
      // Shown once it has ended, so that a key that is split across events is hidden.
      show("reply", `HTTP ${status}`, Buffer.concat(pieces).toString().trim());
    }
  }

  return async (input, init) => {
    show("request", `${init?.method} ${input}`, await new Response(init?.body).text());
    try {
      const response = await answer(input, init);
      return new Response(piecesOf(response), response);
    } catch (error) {
      show("reply", "No reply: the connection was dropped");
      throw error;
    }
  };
}
