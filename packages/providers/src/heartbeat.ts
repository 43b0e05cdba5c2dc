import { PROGRESS_HEADER, type Sender } from "@byhand/local/progress";

export { PROGRESS_HEADER };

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
