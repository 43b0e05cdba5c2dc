import type { Dispatcher } from "undici";
import { proxyFor } from "./proxy.ts";

// Node's `fetch` is undici, and keeps its connections here. To import a second copy for an `Agent`
// of our own would add a fifth to the time that a program takes to start.
const NODES_AGENT = Symbol.for("undici.globalDispatcher.1");

const withoutTimeLimits: Pick<Dispatcher, "dispatch"> = {
  dispatch(options, handler): boolean {
    const agent: Dispatcher = Reflect.get(globalThis, NODES_AGENT);
    return agent.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
  },
};

/**
 * `fetch`, but it honours HTTPS_PROXY, and does not give up after five minutes whatever --timeout
 * allows. A redirect is never followed: it would send your files to a server that you did not name.
 */
export const httpFetch: typeof fetch = async (input, init) => {
  const url = new URL(String(input));
  const proxy = proxyFor(url);
  const request: RequestInit = { ...init, redirect: "manual" };
  if (!proxy) return fetch(url, Object.assign(request, { dispatcher: withoutTimeLimits }));
  const { fetchThrough } = await import("./tunnel.ts");
  return fetchThrough(proxy, url, request);
};
