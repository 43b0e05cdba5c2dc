import type { IncomingMessage } from "node:http";
import type { RequestOptions } from "node:https";
import type { Readable } from "node:stream";

export interface NodeReply {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Readable;
}

/** Makes one request with `node:http` or `node:https`. */
export async function nodeRequest(
  url: URL,
  { signal, ...options }: RequestOptions,
  body: unknown,
): Promise<NodeReply> {
  const { request } = await (url.protocol === "https:"
    ? import("node:https")
    : import("node:http"));
  const reply = await new Promise<IncomingMessage>((resolve, reject) => {
    signal?.throwIfAborted();
    const sent = request(url, options, resolve).on("error", reject);
    const abort = (): void => void sent.destroy(signal?.reason);
    signal?.addEventListener("abort", abort);
    sent.on("close", () => signal?.removeEventListener("abort", abort)).end(body);
  });

  const headers = new Headers();
  for (const [name, value] of Object.entries(reply.headers)) headers.set(name, String(value));
  const status = reply.statusCode ?? 500;
  const isEmpty = hasNoBody(options.method, status);
  return { status, headers, body: isEmpty ? reply.resume() : await decompressed(reply) };
}

export function hasNoBody(method: string | undefined, status: number): boolean {
  return method === "HEAD" || [204, 205, 304].includes(status);
}

/** Some gateways compress a reply although they were asked not to. */
async function decompressed(reply: IncomingMessage): Promise<Readable> {
  const encoding = reply.headers["content-encoding"]?.toLowerCase() ?? "";
  if (encoding === "zstd") {
    reply.destroy();
    throw new Error("its reply is compressed with zstd, which was not asked for");
  }
  if (!/^((x-)?gzip|deflate|br)$/.test(encoding)) return reply;

  const { createBrotliDecompress, createUnzip } = await import("node:zlib");
  const { pipeline } = await import("node:stream");
  const unpacked = encoding === "br" ? createBrotliDecompress() : createUnzip();
  // Whoever reads the body gets any error. If nobody does, it must not end the process.
  const ignore = (): void => {};
  return pipeline(reply, unpacked.on("error", ignore), ignore);
}
