import { hasNoBody, type NodeReply, nodeRequest } from "./node-request.ts";
import { proxyFor } from "./proxy/choose.ts";

/** `fetch`, plus a callback that the in-process model calls whenever it makes progress. */
export type Sender = (
  input: string | URL | Request,
  init?: RequestInit,
  onProgress?: () => void,
) => Promise<Response>;

/**
 * As much of `fetch` as we need, on `node:http`. Node's own `fetch` gives up after five minutes
 * whatever --timeout allows, ignores HTTPS_PROXY, and costs more at start-up and at each step.
 * A redirect is never followed: it would send your files to a server that you did not name.
 */
export const httpFetch: typeof fetch = async (input, init = {}) => {
  const headers = Object.fromEntries(new Headers(init.headers));
  const { body, ...head } = await httpRequest(String(input), { ...init, headers });
  return new Response(hasNoBody(init.method, head.status) ? null : body, head);
};

/** As `httpFetch`, but the body stays a Node stream. A web stream is slow to set up. */
export async function httpRequest(
  input: string,
  {
    method,
    headers,
    body,
    signal,
  }: Omit<RequestInit, "headers"> & { headers: Record<string, string> },
): Promise<NodeReply> {
  const url = new URL(input);
  const options = {
    method,
    headers: { ...headers, "accept-encoding": "identity" },
    signal: signal ?? undefined,
  };
  const proxy = proxyFor(url);
  if (!proxy) return nodeRequest(url, options, body);
  const { sendThrough } = await import("./proxy/send.ts");
  return sendThrough(proxy, { url, options, body });
}
