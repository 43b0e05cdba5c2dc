import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { ApiError } from "./api-error.ts";

export interface Served {
  /** The base URL to give a client. */
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
const MAX_BODY_MB = 8;

/** Puts a `fetch` function on a loopback port, for other programs. Port 0 is any that is free. */
export async function serve(fetch: typeof globalThis.fetch, port = 0): Promise<Served> {
  const server = createServer((request, response) => {
    relay(fetch, request, response).catch((error: unknown) => {
      const isDropped = error instanceof TypeError && error.message === "fetch failed";
      if (isDropped || response.headersSent) response.destroy();
      else sendError(error, response);
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port.");

  return {
    url: `http://127.0.0.1:${address.port}/v1`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function relay(
  fetch: typeof globalThis.fetch,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const client = new AbortController();
  response.on("close", () => client.abort());

  checkCaller(request);
  const body = await readBody(request);
  const answer = await fetch(`http://127.0.0.1:${request.socket.localPort}${request.url}`, {
    method: request.method,
    headers: Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
    body: body.length > 0 ? new Uint8Array(body) : undefined,
    signal: client.signal,
  });
  response.writeHead(answer.status, Object.fromEntries(answer.headers));
  response.flushHeaders();
  for await (const piece of answer.body ?? []) {
    // Flush each piece before reading the next, or a simulated disconnect would lose it.
    await new Promise((resolve) => response.write(piece, resolve));
  }
  response.end();
}

/**
 * Any web page can send to a loopback port. Its browser then names the page in Origin or, if the
 * page has pointed its own domain at 127.0.0.1, in Host.
 */
function checkCaller({ headers: { host = "", origin } }: IncomingMessage): void {
  if (!LOOPBACK.test(host)) {
    throw new ApiError("The Host must be 127.0.0.1 or localhost.", { status: 403 });
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new ApiError("This server takes no request from another Origin.", { status: 403 });
  }
}

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const isTooLarge = (bytes: number): boolean => bytes > MAX_BODY_MB * 1e6;
  const tooLarge = new ApiError(`The request's body is over ${MAX_BODY_MB} MB.`, { status: 413 });
  if (isTooLarge(Number(request.headers["content-length"]))) throw tooLarge;

  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of request.iterator({ destroyOnReturn: false })) {
    size += piece.length;
    if (isTooLarge(size)) throw tooLarge;
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

function sendError(error: unknown, response: ServerResponse): void {
  const { status, message } =
    error instanceof ApiError ? error : { status: 500, message: String(error) };
  // Drain the request's body, because a client that is still sending would not read our answer.
  response.req.resume();
  response.writeHead(status, { "content-type": "application/json" });
  response.end(JSON.stringify({ error: { message } }));
}
