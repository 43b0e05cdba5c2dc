import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { httpFetch } from "../src/index.ts";

async function fetchFrom(method: string, status: number, encoding: string, body?: Buffer) {
  const server = createServer((_, response) => {
    response.writeHead(status, { "content-encoding": encoding }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return httpFetch(`http://127.0.0.1:${server.address().port}`, { method });
}

test("a reply that was compressed unasked is read", async () => {
  expect(await (await fetchFrom("GET", 200, "gzip", gzipSync("Hi"))).text()).toBe("Hi");
});

test.each([
  ["HEAD", 200, "gzip"],
  ["HEAD", 200, "zstd"],
  ["DELETE", 204, "gzip"],
])("a %s that gets %i has no body, though it is labelled %s", async (...reply) => {
  expect(await fetchFrom(...reply)).toMatchObject({ status: reply[1], body: null });
});

test("a broken compressed body fails whoever reads it, and nobody before", async () => {
  const unread = await fetchFrom("POST", 202, "gzip");
  await expect((await fetchFrom("POST", 202, "gzip")).text()).rejects.toThrow("unexpected end");
  await expect(unread.text()).rejects.toThrow("unexpected end");
});
