import { randomUUID } from "node:crypto";
import { say, use } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import {
  createMcpHandler,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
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

  test("the stage by itself says that it speaks only stdio", async () => {
    const { url, seen } = await modern();
    const stage = await open({ scales: { url } }, [], { mcpExtension: undefined });
    expect([stage.notices(), seen]).toEqual([[expect.stringContaining("only stdio")], []]);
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

  /** A server of 2025-11-25. `onCall` may answer a call, or a request to go on with a stream. */
  function older(onCall: (id: unknown, request: Request) => Response | undefined) {
    let sessions = 0;
    return host(async (request) => {
      const { id, method } = request.method === "POST" ? Object(await request.json()) : Object();
      const isCall = method === "tools/call" || request.headers.has("last-event-id");
      const answer = isCall && onCall(id, request);
      if (answer) return answer;
      if (id === undefined) return new Response(null, { status: 202 });
      if (method === "initialize") sessions++;
      const result = {
        protocolVersion: "2025-11-25",
        capabilities: { tools: {} },
        tools: [{ name: "weigh" }],
        content,
      };
      return Response.json(
        { jsonrpc: "2.0", id, result },
        { headers: { "mcp-session-id": `s${sessions}` } },
      );
    });
  }
  const content = [{ type: "text", text: "Heavy." }];
  const events = (body: string | ReadableStream) =>
    new Response(body, { headers: { "content-type": "text/event-stream" } });

  async function toldBy({ url }: { url: string }) {
    const stage = await open({ scales: { url } }, weigh);
    await stage.ask("Go.");
    return stage.told()[0];
  }

  test("a session that has expired is renewed, once for a call", async () => {
    const gone = () => new Response("No such session.", { status: 404 });
    const once = await older((_id, { headers }) =>
      headers.get("mcp-session-id") === "s1" ? gone() : undefined,
    );
    expect(await toldBy(once)).toBe("Heavy.");
    expect(once.seen.at(-1)?.headers.get("mcp-protocol-version")).toBe("2025-11-25");
    // The probe's POST, two for each handshake, the list, and the call twice.
    expect(once.seen.filter(({ method }) => method === "POST")).toHaveLength(8);
    expect(await toldBy(await older(gone))).toContain("HTTP status 404. No such session.");
  });

  test.each([
    ["ends", () => ": hello\n\n"],
    ["is cut", () => new ReadableStream({ pull: (stream) => stream.error(new Error("Cut.")) })],
  ])("a stream that %s fails its call at once", async (_how, body) => {
    expect(await toldBy(await older(() => events(body())))).toMatch(
      /EXECUTION_ERROR.*It may have run/,
    );
  });

  test("a stream whose events have ids is taken up where it ended", async () => {
    let reply = "";
    const server = await older((id, { headers }) => {
      if (headers.get("last-event-id") === "e1") return events(`data: ${reply}\n\n`);
      reply = JSON.stringify({ jsonrpc: "2.0", id, result: { content } });
      return events("id: e1\nretry: 1\ndata:\n\n");
    });
    expect(await toldBy(server)).toBe("Heavy.");
  });

  test("an argument that the schema marks is repeated in a header", async () => {
    const marked = (header: string) =>
      z.object({ pet: z.string().meta({ "x-mcp-header": header }) });
    const handler = createMcpHandler(() => {
      const server = createScales();
      server.registerTool("tag", { inputSchema: marked("Pet") }, () => ({ content: [] }));
      server.registerTool("bad", { inputSchema: marked("My Pet") }, () => ({ content: [] }));
      return server;
    });
    const { url, seen } = await host(handler.fetch);
    const stage = await open({ a: { url } }, [use("a__tag", { pet: "Zoë" }), say("Done.")]);
    await stage.ask("Go.");
    expect(stage.outcomes()).toEqual(["success"]);
    expect(seen.at(-1)?.headers.get("mcp-param-pet")).toBe("=?base64?Wm/Dqw==?=");
    expect(stage.notices()).toEqual([expect.stringContaining("bad is left out")]);
  });

  test.each([
    [401, "byhand does not do OAuth"],
    [404, "HTTP status 404"],
    [500, "HTTP status 500"],
  ])("a status of %i says %j, and the server's words without the key", async (status, words) => {
    const { url } = await host(() => new Response("Renew made-up-key today.", { status }));
    const headers = { Authorization: "Bearer made-up-key" };
    const [notice] = (await open({ scales: { url, headers } })).notices();
    expect(notice).toContain(words);
    expect(notice).toContain("Renew [hidden] today.");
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

  test("a redirect within the server is followed", async () => {
    const handler = createMcpHandler(createScales);
    const server = await host((request) =>
      request.url.endsWith("/")
        ? handler.fetch(request)
        : Response.redirect(`${request.url}/`, 307),
    );
    expect(await toldBy(server)).toBe("Rex weighs 1200 grams.");
  });

  test("a redirect takes no header to another server", async () => {
    const elsewhere = await modern();
    const { url } = await host(() => Response.redirect(elsewhere.url, 307));
    const stage = await open({ scales: { url, headers: { "X-Key": "made-up" } } });
    expect([stage.started(), elsewhere.seen]).toEqual([[], []]);
  });

  test.each([
    { url: "made-up-key" },
    { url: "http://me:made-up-key@scales.invalid/" },
    { url: "http://scales.invalid/", headers: { a: "made-up-key\nb" } },
  ])("a bad entry is refused without being quoted: %j", async (entry) => {
    const [notice] = (await open({ scales: entry })).notices();
    expect(notice).toMatch(/^MCP server scales was not started\. (Its url|One of its headers)/);
    expect(notice).not.toContain("made-up-key");
  });
});
