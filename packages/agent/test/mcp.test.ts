import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { makeFolder } from "@byhand/core/testing";
import { call, calls, say, use } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { bundle, nodeArguments } from "@byhand/terminal/testing";
import { expect, onTestFinished, test } from "vitest";
import { entryFor, watchedServer } from "../../15-mcp/test/support.ts";
import { agentFor, outcomes } from "./support.ts";

const vet = await entryFor("../examples/vet-server.ts");

/** A server that leaves a file behind if it is started, and then says nothing. */
function marking() {
  const mark = path.join(makeFolder(), "started");
  const code = 'fs.writeFileSync(process.argv[1], ""); process.stdin.resume()';
  return { mark, entry: { command: process.execPath, args: ["-e", code, mark] } };
}

test.each([
  [undefined, "PERMISSION_DENIED"],
  [["vet__appointment"], undefined],
])("with allowedTools of %j, a server's tool gives the code %s", async (allowedTools, code) => {
  const script = [use("vet__appointment", { pet: "Thunderbolt" }), say("Done.")];
  const config = { mcpServers: { vet }, allowedTools, builtInTools: false, workspace: undefined };
  const { tools } = await agentFor(script, {}, config).run({ prompt: "When?" });
  expect(tools).toMatchObject([{ name: "vet__appointment", code }]);
});

test("a workspace's .mcp.json is never looked at", async () => {
  const files = { ".mcp.json": JSON.stringify({ mcpServers: { vet } }) };
  const { run, notices, sent } = agentFor([say("Hello.")], files);
  await run({ prompt: "Hi." });
  expect(notices).toEqual([]);
  expect(sent()).not.toContain("vet__");
});

test("an analysis starts no server", async () => {
  const { mark, entry } = marking();
  const { run } = agentFor([say("Empty.")], {}, { mcpServers: { a: entry } });
  expect((await run({ prompt: "Describe it.", mode: "analyze" })).answer).toBe("Empty.");
  expect(existsSync(mark)).toBe(false);
});

test("a run's timeout covers a server that never answers", async () => {
  const { run } = agentFor([], {}, { mcpServers: { a: marking().entry }, mcpTimeout: 3600 });
  expect((await run({ prompt: "Hi.", timeout: 0.3 })).reason).toBe("timeout");
});

const prompt = "Go";
const allowed = { permissions: { external: "allow" } } as const;
function deferred() {
  const it = {};
  it.promise = new Promise((resolve) => Object.assign(it, { resolve }));
  return it;
}
const once = (name) => [use(name), say("Done.")];

test("a server stays up until close, and a later run starts it again", async () => {
  const { entry, living, expectGone } = await watchedServer();
  const script = [1, 2, 3].flatMap(() => once("a__env"));
  const { run, close } = agentFor(script, {}, { mcpServers: { a: entry }, ...allowed });
  await run({ prompt });
  const first = living();
  await run({ prompt });
  expect([first.length, living()]).toEqual([1, first]);
  await close();
  await expectGone();
  expect(outcomes(await run({ prompt }))).toEqual(["success"]);
});

test("a server that died is started again at the next run", async () => {
  const { entry } = await watchedServer();
  const script = [...once("a__crash"), ...once("a__env")];
  const { run } = agentFor(script, {}, { mcpServers: { a: entry }, ...allowed });
  expect(outcomes(await run({ prompt }))).toEqual(["EXECUTION_ERROR"]);
  expect(outcomes(await run({ prompt }))).toEqual(["success"]);
});

test.each(["start", "tool_call"])(
  "a run stopped after %s leaves another its server",
  async (at) => {
    const { entry } = await watchedServer();
    const [stop, stopped] = [new AbortController(), deferred()];
    const script = [use("a__hang"), ...once("a__env")].slice(at === "start" ? 1 : 0);
    const hasBegun = deferred();
    const { run } = agentFor(script, {}, { mcpServers: { a: entry }, ...allowed });
    const first = run({
      prompt,
      signal: stop.signal,
      onEvent: ({ type }) => type === at && hasBegun.resolve(),
    }).finally(stopped.resolve);
    await hasBegun.promise;
    const second = run({
      prompt,
      onEvent: ({ type }) => type === "start" && setTimeout(() => stop.abort(), 10),
      permissions: { external: "ask" },
      approve: () => stopped.promise.then(() => ({ choice: "yes" })),
    });
    expect((await first).reason).toBe("interrupted");
    expect(outcomes(await second)).toEqual(["success"]);
  },
);

test("a run that may not act outside gets no tool of a server that is up", async () => {
  const { entry } = await watchedServer();
  const script = [...once("a__env"), ...once("a__env")];
  const { run } = agentFor(script, {}, { mcpServers: { a: entry }, allowedTools: ["a__*"] });
  await run({ prompt });
  const denied = await run({ prompt, permissions: { external: "deny" } });
  expect(outcomes(denied)).toEqual(["UNKNOWN_TOOL"]);
});

test("a__* covers the tools of a, and not those of a__b", async () => {
  const { entry } = await watchedServer();
  const script = [calls([call("a__env"), call("a__colours"), call("a__b__env")]), say("Done.")];
  const config = { mcpServers: { a: entry, a__b: entry }, allowedTools: ["a__*"] };
  const result = await agentFor(script, {}, config).run({ prompt });
  expect(outcomes(result)).toEqual(["success", "success", "PERMISSION_DENIED"]);
  const misspelt = agentFor([], {}, { ...config, allowedTools: ["b__*"] });
  await expect(misspelt.run({ prompt })).rejects.toThrow('There is no tool "b__*"');
});

test("a wildcard that names no server is told those that do", async () => {
  const { entry } = await watchedServer();
  const { run } = agentFor([], {}, { mcpServers: { "a.b": entry }, allowedTools: ["a_b__*"] });
  await expect(run({ prompt })).rejects.toThrow("a.b__*");
});

async function runWithoutClosing(entry) {
  const program = await bundle(new URL("never-closes.ts", import.meta.url));
  const args = nodeArguments(program, [JSON.stringify(entry)]);
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 50_000 });
  expect(stdout).toMatch(/^success\s+success\s+$/);
}

test("a program that never calls close exits, and even a stubborn server ends", async () => {
  const { entry, expectGone } = await watchedServer({ STUBBORN: "1" });
  await runWithoutClosing(entry);
  await expectGone();
}, 90_000);

test("a program that never calls close exits, and ends its one HTTP session", async () => {
  const results = {
    initialize: { protocolVersion: "2025-11-25", capabilities: { tools: {} } },
    "tools/list": { tools: [{ name: "env" }] },
    "tools/call": { content: [] },
  };
  const seen = [];
  const { url, close } = await serve(async (input, init) => {
    const request = new Request(input, init);
    if (request.method === "GET") {
      const endless = new ReadableStream({ start: (body) => body.enqueue(Buffer.from(":\n\n")) });
      return new Response(endless, { headers: { "content-type": "text/event-stream" } });
    }
    const { id, method } = request.method === "POST" ? await request.json() : request;
    seen.push(method);
    if (!results[method]) return new Response(null, { status: id ? 400 : 202 });
    const headers = { "mcp-session-id": "one" };
    return Response.json({ jsonrpc: "2.0", id, result: results[method] }, { headers });
  });
  onTestFinished(close);
  await runWithoutClosing({ url });
  expect(seen.filter((method) => /^(initialize|DELETE)$/.test(method))).toEqual([
    "initialize",
    "DELETE",
  ]);
}, 90_000);
