import type { RequestOptions } from "node:http";
import { isIP } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { checkServerIdentity } from "node:tls";
import { HttpsProxyAgent } from "https-proxy-agent";
import { ModelError } from "../model-error.ts";
import { certificateCure, codeOf } from "../network-error.ts";
import { type NodeReply, nodeRequest } from "../node-request.ts";
import { bareHost, type ProxySetting } from "./choose.ts";

const WANTS_PASSWORD = 407;

interface Outgoing {
  readonly url: URL;
  readonly options: RequestOptions;
  readonly body: unknown;
}

export function sendThrough(proxy: ProxySetting, request: Outgoing): Promise<NodeReply> {
  return request.url.protocol === "https:" ? tunnel(proxy, request) : forward(proxy, request);
}

/** For https, the proxy opens a connection with CONNECT, and cannot read what goes through it. */
async function tunnel(proxy: ProxySetting, { url, options, body }: Outgoing): Promise<NodeReply> {
  // An agent for each request, because only its own signal ends a CONNECT that gets no answer.
  const agent = new HttpsProxyAgent(proxy.url.origin, {
    headers: loginHeaders(proxy),
    signal: options.signal,
  });
  let status: number | undefined;
  agent.once("proxyConnect", (answer: { statusCode: number }) => {
    status = answer.statusCode;
  });
  // If the server is named by its IP address, the agent would check the certificate for another name.
  const checkIdentity: typeof checkServerIdentity = (_name, certificate) =>
    checkServerIdentity(bareHost(url.hostname), certificate);

  const tunnelled = { ...options, agent, checkServerIdentity: checkIdentity };
  try {
    const response = await nodeRequest(url, tunnelled, body);
    if (status === 200) return response;
  } catch (error) {
    if (status === 200) throw error;
    if (status === undefined) throw unreachableProxy(proxy, error);
  }
  throw refusedByProxy(proxy, url, Number(status));
}

/** For http, the proxy is sent the request itself, with the whole URL as its path. */
async function forward(proxy: ProxySetting, { url, options, body }: Outgoing): Promise<NodeReply> {
  const host = bareHost(proxy.url.hostname);
  const forwarded = {
    ...options,
    path: url.origin + url.pathname + url.search,
    headers: { ...options.headers, host: url.host, ...loginHeaders(proxy) },
    // Otherwise Node would expect an https proxy's certificate to name the Host above.
    servername: isIP(host) ? "" : host,
  };
  const response = await nodeRequest(new URL(proxy.url.origin), forwarded, body).catch(
    (error: unknown) => {
      throw unreachableProxy(proxy, error);
    },
  );
  if (response.status < 400) return response;

  const page = await text(response.body);
  if (response.status === WANTS_PASSWORD) throw refusedByProxy(proxy, url, response.status);
  return { ...response, body: Readable.from([Buffer.from(hidePassword(proxy, page))]) };
}

function loginOf({ url }: ProxySetting): string {
  return Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString("base64");
}

function loginHeaders(proxy: ProxySetting): Record<string, string> {
  const { username, password } = proxy.url;
  return username || password ? { "proxy-authorization": `Basic ${loginOf(proxy)}` } : {};
}

/** A proxy's error page may quote the request's headers, and would be shown in the trace. */
function hidePassword(proxy: ProxySetting, page: string): string {
  if (!proxy.url.password) return page;
  return [loginOf(proxy), percentDecode(proxy.url.password)]
    .flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)])
    .reduce((shown, secret) => shown.replaceAll(secret, "[hidden]"), page);
}

function unreachableProxy({ variable, url }: ProxySetting, error: unknown): ModelError {
  const why = codeOf(error);
  const cause = `The connection to the proxy at ${url.host} failed (${why}).`;
  const cure = certificateCure(why);
  if (cure) return new ModelError("wrong_url", cause, cure);
  return new ModelError("connection", cause, `Check ${variable}, or name the server in NO_PROXY.`);
}

function refusedByProxy({ variable, url }: ProxySetting, target: URL, status: number): ModelError {
  const cause = `The proxy at ${url.host} answered HTTP ${status} for ${target.host}.`;
  const cure =
    // tinyproxy answers a wrong password with 401.
    status === WANTS_PASSWORD || status === 401
      ? `Check the user and password in ${variable}: http://user:password@host:port.`
      : "Check the address and that the proxy allows it, or name the server in NO_PROXY.";
  // A 5xx means that the proxy tried the server and failed, which may pass.
  return new ModelError(status >= 500 ? "connection" : "rejected", cause, cure);
}
