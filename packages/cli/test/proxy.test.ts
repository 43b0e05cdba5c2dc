import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTcpServer } from "node:net";
import { text } from "node:stream/consumers";
import type { AgentEvent } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { createSimulator, say } from "@byhand/practice";
import { connect, explainFailure, hasWeights } from "@byhand/providers";
import { bundle, runFile } from "@byhand/terminal/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import { listen, makeCertificate, startProxy, withTls } from "./proxy-server.ts";
import { byhand, MAIN, serverFor, settingsError } from "./support.ts";

afterEach(() => void vi.unstubAllEnvs());

const LOGIN = "me:made%40up-secret";
const WEIGHTS = "GGUF and some more bytes";
const certificate = makeCertificate(
  "DNS:model.invalid,DNS:hub.invalid,DNS:store.invalid,IP:127.0.0.1",
);

async function startModel() {
  const { fetch, requests } = createSimulator([say("Hello from afar.")]);
  const server = createServer(async (request, response) => {
    const headers = Object.entries(request.headers).map(([name, value]) => [name, `${value}`]);
    const init = {
      method: "POST",
      headers: Object.fromEntries(headers),
      body: await text(request),
    };
    const reply = await fetch(`http://model.invalid${request.url}`, init);
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  return { port: await listen(server), requests };
}

function askArguments(baseUrl: string) {
  return ["ask", "-w", makeFolder(), "--base-url", baseUrl, "--model=m", "--trace", "Hi"];
}

async function ask(baseUrl: string, timeout?: number, events: AgentEvent[] = []) {
  const onTraffic = (event: AgentEvent) => events.push(event);
  const { client, model } = await connect({ baseUrl, model: "m", timeout }, { onTraffic });
  return client.chat.completions
    .create({ model, messages: [{ role: "user", content: "Hi" }] })
    .catch((error) => Promise.reject(explainFailure(error)));
}

test("ask reaches an http server through the proxy, and never shows the password", async () => {
  const proxy = await startProxy((await startModel()).port);
  vi.stubEnv("http_proxy", `${LOGIN}@127.0.0.1:${proxy.port}`);
  const { code, stdout, stderr } = await byhand(...askArguments("http://model.invalid/v1"));
  expect([code, stdout.trim()]).toEqual([0, "Hello from afar."]);
  expect(proxy.asked).toEqual(["CONNECT model.invalid:80"]);
  expect(proxy.logins).toEqual(["me:made@up-secret"]);
  expect(stderr).not.toContain("secret");
});

describe.skipIf(!certificate)("with TLS", () => {
  /** Node reads NODE_EXTRA_CA_CERTS only as it starts, so this takes a process. */
  async function runTrusting(args: string[], env: NodeJS.ProcessEnv) {
    const trusting = { ...env, NODE_EXTRA_CA_CERTS: certificate?.file };
    return runFile(await bundle(MAIN), args, { env: trusting });
  }

  test("ask streams through a tunnel, and the server is not sent the proxy's login", async () => {
    const model = await startModel();
    const proxy = await startProxy(await withTls(model.port, certificate));
    const env = { HTTPS_PROXY: `http://${LOGIN}@127.0.0.1:${proxy.port}` };
    const { code, stdout, stderr } = await runTrusting(
      askArguments("https://model.invalid/v1"),
      env,
    );
    expect([code, stdout.trim()]).toEqual([0, "Hello from afar."]);
    expect([proxy.asked, proxy.logins]).toEqual([
      ["CONNECT model.invalid:443"],
      ["me:made@up-secret"],
    ]);
    expect(model.requests[0]?.body.stream).toBe(true);
    expect(model.requests[0]?.headers).not.toHaveProperty("proxy-authorization");
    expect(stderr).not.toContain("secret");
  });

  test("a certificate for another name is refused, even through a proxy that speaks https", async () => {
    const model = await startModel();
    const proxy = await startProxy(await withTls(model.port, certificate));
    const env = {
      ALL_PROXY: `https://127.0.0.1:${await withTls(proxy.port, certificate)}`,
    };
    const { code, stderr } = await runTrusting(askArguments("https://other.invalid/v1"), env);
    expect([code, proxy.asked, model.requests]).toEqual([1, ["CONNECT other.invalid:443"], []]);
    expect(stderr).toContain("ERR_TLS_CERT_ALTNAME_INVALID");
  });

  test("an unknown signer is answered with how to trust it", async () => {
    const proxy = await startProxy(await withTls((await startModel()).port, certificate));
    vi.stubEnv("HTTPS_PROXY", `127.0.0.1:${proxy.port}`);
    await expect(ask("https://model.invalid/v1")).rejects.toThrow("NODE_EXTRA_CA_CERTS");
  });

  test("a model is downloaded through the proxy, from the hub and from its storage", async () => {
    const hub = createServer(({ url }, response) => {
      if (url === "/file") return response.end(WEIGHTS);
      const headers = { location: "https://store.invalid/file", "x-linked-size": WEIGHTS.length };
      return response.writeHead(302, headers).end("Found");
    });
    const proxy = await startProxy(await withTls(await listen(hub), certificate));
    const home = makeFolder();
    const env = {
      https_proxy: `127.0.0.1:${proxy.port}`,
      HF_ENDPOINT: "https://hub.invalid",
      BYHAND_HOME: home,
      BYHAND_ENV_FILE: `${home}/.env`,
    };
    const { code } = await runTrusting(["setup", "--model", "hf:a/b/c.gguf"], env);
    expect([code, hasWeights("hf:a/b/c.gguf", home)]).toEqual([0, true]);
    expect(proxy.asked.at(-1)).toBe("CONNECT store.invalid:443");
  });
});

test("a server on this machine is reached directly", async () => {
  const proxy = await startProxy((await startModel()).port);
  vi.stubEnv("ALL_PROXY", `127.0.0.1:${proxy.port}`);
  await ask(await serverFor([say("Near.")]));
  expect(proxy.asked).toEqual([]);
});

/** Names a proxy that answers everything with this status, and quotes what it was sent. */
async function refusingProxy(status: number) {
  const server = createTcpServer((socket) =>
    socket.once("data", (sent) =>
      socket.end(`HTTP/1.1 ${status} No\r\n\r\nmade@up-secret ${sent}`),
    ),
  );
  vi.stubEnv("ALL_PROXY", `http://${LOGIN}@127.0.0.1:${await listen(server)}`);
}

test.each([
  ["https", 407, "rejected", /^The proxy at .* 407.*\n.*password in ALL_PROXY/],
  ["https", 401, "rejected", /^The proxy at .* 401.*\n.*password in ALL_PROXY/],
  ["http", 407, "rejected", /^The proxy at .* 407.*\n.*password in ALL_PROXY/],
  ["https", 403, "rejected", /^The proxy at .* 403.*\n.*NO_PROXY/],
  ["https", 502, "connection", /^The proxy at .* 502/],
  ["http", 502, "connection", /^The proxy at .* 502/],
])(
  "for %s, a proxy's %i is explained without its password",
  async (scheme, status, kind, words) => {
    await refusingProxy(status);
    const events: AgentEvent[] = [];
    const error = await ask(`${scheme}://model.invalid/v1`, undefined, events).catch(
      (error) => error,
    );
    expect(error).toMatchObject({ kind, message: expect.stringMatching(words) });
    const shown = error.message + JSON.stringify(events);
    for (const secret of ["secret", btoa("me:made@up-secret")]) expect(shown).not.toContain(secret);
  },
);

test.each(["http", "https"])(
  "for %s, a proxy that is down is blamed, not the server",
  async (scheme) => {
    const server = createTcpServer();
    const port = await listen(server);
    await once(server.close(), "close");
    vi.stubEnv("ALL_PROXY", `http://${LOGIN}@127.0.0.1:${port}`);
    const cause = `The connection to the proxy at 127.0.0.1:${port} failed (ECONNREFUSED).\nCheck ALL_PROXY`;
    await expect(ask(`${scheme}://model.invalid/v1`)).rejects.toThrow(cause);
    await expect(connect({ baseUrl: `${scheme}://model.invalid/v1` })).rejects.toThrow(cause);
  },
);

test("a proxy that hangs up is named, and is asked only once", async () => {
  const hangUp = vi.fn((socket) => socket.once("data", () => socket.end()));
  vi.stubEnv("HTTPS_PROXY", `127.0.0.1:${await listen(createTcpServer(hangUp))}`);
  await expect(ask("https://model.invalid/v1")).rejects.toThrow("The connection to the proxy at");
  expect(hangUp).toHaveBeenCalledTimes(1);
});

test("a proxy that never answers is left at the time limit", async () => {
  const server = createTcpServer();
  const isLeft = once(server, "connection").then(([socket]) => once(socket.resume(), "close"));
  vi.stubEnv("HTTPS_PROXY", `127.0.0.1:${await listen(server)}`);
  await expect(ask("https://model.invalid/v1", 0.5)).rejects.toMatchObject({ kind: "timeout" });
  await isLeft;
});

test("a proxy that cannot be used is a wrong setting, found before any request", async () => {
  vi.stubEnv("ALL_PROXY", "socks5://proxy.invalid:1080");
  await expect(connect({ baseUrl: "https://model.invalid/v1", model: "m" })).rejects.toMatchObject(
    settingsError(/^ALL_PROXY is not the address of an http or https proxy/),
  );
});
