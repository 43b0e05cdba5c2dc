import { randomUUID } from "node:crypto";
import { say, use } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import {
  createMcpHandler,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { createScales } from "./official-server.ts";
import { open } from "./support.ts";

const weigh = [use("scales__weigh", { pet: "Rex" }), say("Done.")];

describe("over HTTP", () => {
  async function host(answer: (request: Request) => Response | Promise<Response>) {
    const seen: Request[] = [];
    const { url, close } = await serve(async (input, init) => {
      const request = new Request(input, init);
      seen.push(request);
      return answer(request);
    });
    onTestFinished(close);
    return { url, seen };
  }
  const modern = () => host(createMcpHandler(createScales, { legacy: "reject" }).fetch);

  test("2026-07-28, with the entry's headers on every request", async () => {
    const { url, seen } = await modern();
    const stage = await open({ scales: { url, headers: { "X-Key": "made-up" } } }, weigh);
    await stage.ask("Go.");
    expect(stage.started()).toMatchObject([{ revision: "2026-07-28" }]);
    expect(stage.told()).toEqual(["Rex weighs 1200 grams."]);
    expect(seen.map(({ headers }) => headers.get("x-key"))).toEqual(Array(3).fill("made-up"));
  });

  test("2025-11-25, whose session is ended afterwards", async () => {
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
    });
    await createScales().connect(transport);
    const { url, seen } = await host((request) => transport.handleRequest(request));
    const stage = await open({ scales: { url } }, weigh);
    await stage.ask("Go.");
    await stage.close?.();
    expect(stage.started()).toMatchObject([{ revision: "2025-11-25" }]);
    expect(stage.told()).toEqual(["Rex weighs 1200 grams."]);
    expect(seen.at(-1)?.method).toBe("DELETE");
  });

  test("an abort ends a call that is waiting", async () => {
    const stop = new AbortController();
    const handler = createMcpHandler(createScales);
    const { url } = await host((request) => {
      if (request.headers.get("mcp-method") === "tools/call") stop.abort();
      return handler.fetch(request);
    });
    const stage = await open({ scales: { url } }, [use("scales__wait")]);
    await expect(stage.ask("Go.", stop.signal)).rejects.toThrow();
    expect(stage.outcomes()).toEqual(["INTERRUPTED"]);
  });

  test.each([
    [401, "byhand does not do OAuth"],
    [404, "HTTP status 404"],
    [500, "HTTP status 500"],
  ])("a status of %i says: %s", async (status, words) => {
    const { url } = await host(() => new Response("No.", { status }));
    expect((await open({ scales: { url } })).notices()).toEqual([expect.stringContaining(words)]);
  });

  test("a reply of over 16 MiB is given up", async () => {
    const handler = createMcpHandler(createScales);
    const { url } = await host((request) =>
      request.headers.get("mcp-method") === "tools/call"
        ? Response.json("x".repeat(17 * 2 ** 20))
        : handler.fetch(request),
    );
    const stage = await open({ scales: { url } }, weigh);
    await stage.ask("Go.");
    expect(stage.told()).toEqual(["Error (EXECUTION_ERROR): The server's reply is over 16 MiB."]);
  });

  test("a redirect takes no header to another server", async () => {
    const elsewhere = await modern();
    const { url } = await host(() => Response.redirect(elsewhere.url, 307));
    const stage = await open({ scales: { url, headers: { "X-Key": "made-up" } } });
    expect([stage.started(), elsewhere.seen]).toEqual([[], []]);
  });

  test.each([
    { url: "made-up-key" },
    { url: "http://scales.invalid/", headers: { a: "made-up-key\nb" } },
  ])("a bad entry is refused without being quoted: %j", async (entry) => {
    const [notice] = (await open({ scales: entry })).notices();
    expect(notice).toMatch(/^MCP server scales was not started\. (Its url|One of its headers)/);
    expect(notice).not.toContain("made-up-key");
  });
});
