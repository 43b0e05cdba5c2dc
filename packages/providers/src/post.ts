import { httpFetch, httpRequest, type Sender } from "./http.ts";

/** A reply that has begun, from the network or from a `fetch`. */
export interface Incoming {
  readonly status: number;
  readonly headers: Headers;
  /** The next piece of the body, or `undefined` at its end. */
  read(): Promise<Uint8Array | undefined>;
  hangUp(): void;
}

interface Posting {
  readonly url: string;
  readonly headers: Record<string, string>;
  readonly bytes: Buffer;
  readonly signal: AbortSignal;
}

export async function post(
  send: Sender,
  { url, bytes, ...rest }: Posting,
  onProgress: () => void,
): Promise<Incoming> {
  // A redirect would send your files to a server that you did not name.
  const init = { ...rest, method: "POST", redirect: "manual" } as const;

  // The network needs no `Response`, and takes the bytes as they are.
  if (send === httpFetch) {
    const { status, headers, body } = await httpRequest(url, { ...init, body: bytes });
    const pieces = body[Symbol.asyncIterator]();
    const read = async (): Promise<Uint8Array | undefined> => (await pieces.next()).value;
    return { status, headers, read, hangUp: () => void body.destroy() };
  }

  const { status, headers, body } = await send(url, { ...init, body: String(bytes) }, onProgress);
  const reader = body?.getReader();
  const read = async (): Promise<Uint8Array | undefined> => (await reader?.read())?.value;
  // Cancelling a body that has failed only repeats the failure.
  return { status, headers, read, hangUp: () => void reader?.cancel().catch(() => {}) };
}
