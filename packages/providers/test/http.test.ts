import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { gzipSync } from "node:zlib";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { expect, onTestFinished, test, vi } from "vitest";
import { httpFetch } from "../src/http.ts";

async function start(answer: RequestListener) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("a compressed reply is read", async () => {
  const url = await start((_, response) => {
    response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("Hi"));
  });
  expect(await (await httpFetch(url)).text()).toBe("Hi");
});

test("a redirect is handed back, even if the caller asks to follow it", async () => {
  const answer = vi.fn((_, response) => response.writeHead(307, { location: "/other" }).end());
  const { status, headers } = await httpFetch(await start(answer), { redirect: "follow" });
  expect([status, headers.get("location")]).toEqual([307, "/other"]);
  expect(answer).toHaveBeenCalledTimes(1);
});

test("a request outlasts the time limit that stops Node's own fetch", async () => {
  const usual = getGlobalDispatcher();
  setGlobalDispatcher(new Agent({ headersTimeout: 1 }));
  onTestFinished(() => setGlobalDispatcher(usual));
  let answer: (() => void) | undefined;
  const url = await start((_, response) => {
    answer ??= () => response.end("Late");
  });

  const patient = httpFetch(url);
  await vi.waitUntil(() => answer);
  await expect(fetch(url)).rejects.toMatchObject({ cause: { code: "UND_ERR_HEADERS_TIMEOUT" } });
  answer?.();
  expect(await (await patient).text()).toBe("Late");
});
