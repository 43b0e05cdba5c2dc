import { unescape as percentDecode } from "node:querystring";
import { type Dispatcher, fetch, Pool, ProxyAgent } from "undici";
import { certificateCure, codeOf } from "./failures/causes.ts";
import { ModelError } from "./failures/model-error.ts";
import type { ProxySetting } from "./proxy.ts";

const NO_TIME_LIMITS = { headersTimeout: 0, bodyTimeout: 0 };

/** Sends a request through a tunnel that the proxy opens with CONNECT. */
export async function fetchThrough(
  proxy: ProxySetting,
  url: URL,
  { method, headers, body, redirect, signal }: RequestInit,
): Promise<Response> {
  const dispatcher = agentFor(proxy, signal);
  // undici's own `fetch`, because that of a newer Node cannot use this version's agents.
  const reply = await fetch(url, { method, headers, body, redirect, signal, dispatcher }).catch(
    (error: unknown) => {
      throw error instanceof Error && error.cause instanceof ModelError ? error.cause : error;
    },
  );
  return new Response(reply.body, reply);
}

/** An agent for one request, because only that request's signal ends a CONNECT that hangs. */
function agentFor(proxy: ProxySetting, signal?: AbortSignal | null): Dispatcher {
  /** The connection to the proxy itself. Whatever fails here is the proxy's failure. */
  class ToProxy extends Pool {
    override async connect(options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
      const answer = await super.connect({ ...options, signal }).catch((error: unknown) => {
        throw unreachable(proxy, error);
      });
      if (answer.statusCode === 200) return answer;
      answer.socket.destroy();
      throw refused(proxy, options.path, answer.statusCode);
    }
  }

  const { origin, username, password } = proxy.url;
  const login = Buffer.from(percentDecode(`${username}:${password}`)).toString("base64");
  return new ProxyAgent({
    ...NO_TIME_LIMITS,
    uri: origin,
    token: username || password ? `Basic ${login}` : undefined,
    // No keep-alive, since nothing would use the tunnel again.
    pipelining: 0,
    clientFactory: (url, options) => new ToProxy(url, { ...options, ...NO_TIME_LIMITS }),
  });
}

function unreachable({ variable, url }: ProxySetting, error: unknown): ModelError {
  const why = codeOf(error);
  const cause = `The connection to the proxy at ${url.host} failed (${why}).`;
  const cure = certificateCure(why);
  if (cure) return new ModelError("wrong_url", cause, cure);
  return new ModelError("connection", cause, `Check ${variable}, or name the server in NO_PROXY.`);
}

function refused({ variable, url }: ProxySetting, server: string, status: number): ModelError {
  const cause = `The proxy at ${url.host} answered HTTP ${status} for ${server}.`;
  const cure =
    // tinyproxy answers a wrong password with 401.
    status === 407 || status === 401
      ? `Check the user and password in ${variable}: http://user:password@host:port.`
      : "Check the address and that the proxy allows it, or name the server in NO_PROXY.";
  // A 5xx means that the proxy tried the server and failed, which may pass.
  return new ModelError(status >= 500 ? "connection" : "rejected", cause, cure);
}
