// What the client does must not depend on what carries its messages.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Workspace } from "@byhand/core";
import * as programs from "@byhand/core/programs";
import { type Confirm, extendMcp } from "@byhand/terminal/mcp";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { type Entry, startServers } from "../src/mcp/servers.ts";
import { fakeProgram, type Sent } from "./fake-program.ts";

afterEach(() => void vi.useRealTimers());

/** The lines that a server writes for a message. With none, it stays silent. */
type Script = (message: Sent) => string[];

type Carrier = { entry: Entry; fetch?: typeof fetch };

function overStdio(script: Script): Carrier {
  const program = fakeProgram();
  const send = (line: string) => void script(JSON.parse(line)).forEach(program.writeLine);
  const start = vi.spyOn(programs, "startProgram").mockReturnValue({ ...program, send });
  onTestFinished(() => start.mockRestore());
  return { entry: { command: "a" } };
}

/** One line is sent as JSON, and any other number as a stream, which is left open. */
function overHttp(script: Script): Carrier {
  const answer: typeof fetch = async (_url, init) => {
    if (init?.method !== "POST") return new Response(null, { status: 405 });
    const lines = script(JSON.parse(String(init.body)));
    if (lines.length === 1) return new Response(lines[0]);
    const events = Buffer.from(lines.map((line) => `data: ${line}\n\n`).join(""));
    const body = new ReadableStream({ start: (stream) => stream.enqueue(events) });
    return new Response(body, { headers: { "content-type": "text/event-stream" } });
  };
  return { entry: { url: "http://a.invalid/mcp" }, fetch: answer };
}

const line = (body: object) => JSON.stringify({ jsonrpc: "2.0", ...body });
const says = (id: Sent["id"], text: string) =>
  line({ id, result: { content: [{ type: "text", text }] } });
const refuses = (id: unknown, code: number, data?: object) =>
  line({ id, error: { code, message: "No", data } });

describe.each([
  ["stdio", overStdio],
  ["HTTP", overHttp],
])("over %s", (_name, carry) => {
  /** A server of 2025-06-18 with one tool, bar what `scripts` says for a method. */
  async function open(scripts: Record<string, Script>, confirm?: Confirm) {
    const hello = { protocolVersion: "2025-06-18", capabilities: { tools: {} } };
    const all: Record<string, Script> = {
      "server/discover": ({ id }) => [refuses(id, -32601)],
      initialize: ({ id }) => [line({ id, result: hello })],
      "tools/list": ({ id }) => [line({ id, result: { tools: [{ name: "t" }] } })],
      ...scripts,
    };
    const script: Script = (message) => all[message.method ?? "reply"]?.(message) ?? [];
    const { entry, fetch = vi.fn() } = carry(script);
    const mcpExtension = extendMcp(fetch, confirm);
    const { running, failed } = await startServers({
      mcpServers: [{ name: "a", entry }],
      mcpExtension,
    });
    expect(failed).toEqual([]);
    const [{ session, tools }] = running;
    onTestFinished(session.close);
    const call = async (signal?: AbortSignal) =>
      (await tools[0]?.run({}, new Workspace(null), signal))?.text;
    return { session, tools, call };
  }

  test("a probe that gets no answer is followed by the handshake, after five seconds", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const opening = open({ "server/discover": () => [] });
    vi.advanceTimersByTime(5000);
    expect((await opening).session.revision).toBe("2025-06-18");
  });

  test("a server that refuses our revision is spoken to in one that it names", async () => {
    const probe: Script = ({ id }) => [refuses(id, -32022, { supported: ["2025-06-18"] })];
    expect((await open({ "server/discover": probe })).session.revision).toBe("2025-06-18");
  });

  test("an odd tool does not cost the others, and outputSchema fails no result", async () => {
    const outputSchema = { type: "object", required: ["pens"] };
    const odd = [{ name: "union", description: 7, inputSchema: { anyOf: [] } }, {}, null];
    const { tools, call } = await open({
      "tools/list": ({ id }) => [
        line({ id, result: { tools: [{ name: "t", outputSchema }, ...odd] } }),
      ],
      "tools/call": ({ id }) => [says(id, "north")],
    });
    expect([tools.map(({ name }) => name), await call()]).toEqual([["a__t", "a__union"], "north"]);
  });

  test("a long id keeps its digits, and a schema's bound stays a number", async () => {
    const raw = (id: unknown, result: string) => [
      `{"jsonrpc":"2.0","id":${id},"result":${result}}`,
    ];
    const schema = '{"maximum":9223372036854775807,"enum":[7300112233445566771]}';
    const { tools, call } = await open({
      "tools/list": ({ id }) => raw(id, `{"tools":[{"name":"t","inputSchema":${schema}}]}`),
      "tools/call": ({ id }) => raw(id, '{"structuredContent":{"id":7300112233445566771,"n":2}}'),
    });
    expect(await call()).toBe('{"id":"7300112233445566771","n":2}');
    expect(tools[0]?.jsonSchema).toMatchObject({ maximum: 2 ** 63, enum: ["7300112233445566771"] });
  });

  test.each([{ msg: "handling" }, { result: "ok" }, { jsonrpc: "2.0" }, { error: "retrying" }])(
    "a line of a log is not the reply, though it has the id and %j",
    async (fields) => {
      const logs: Script = ({ id }) => [JSON.stringify({ id, ...fields }), says(id, "Real.")];
      expect(await (await open({ "tools/call": logs })).call()).toBe("Real.");
    },
  );

  test.each<[Script, string]>([
    [() => [refuses(null, -32700)], "No (-32700)"],
    [({ id }) => [refuses(id, -32602, { field: "pet" })], '{"field":"pet"}'],
    [({ id }) => [line({ id, error: "Out of lettuce." })], "Out of lettuce."],
  ])("an error fails the call at once, in the server's words: %#", async (script, words) => {
    await expect((await open({ "tools/call": script })).call()).rejects.toThrow(words);
  });

  test("an error about a notification fails no request", async () => {
    const { tools } = await open({ "notifications/initialized": () => [refuses(null, -32601)] });
    expect(tools).toHaveLength(1);
  });

  test("an abort ends a call, and the server is told", async () => {
    const [stop, cancelled] = [new AbortController(), vi.fn<Script>(() => [])];
    const calling = (await open({ "notifications/cancelled": cancelled })).call(stop.signal);
    await nextTurn();
    stop.abort();
    await expect(calling).rejects.toMatchObject({ code: "INTERRUPTED" });
    await vi.waitFor(() => expect(cancelled).toHaveBeenCalledOnce());
  });

  describe("a server's question", () => {
    const form = (required: string[] = []) => ({
      method: "elicitation/create",
      params: {
        message: "Which room?",
        requestedSchema: { properties: { room: { default: 3 }, note: {} }, required },
      },
    });
    const asksFirst =
      (question: object): Script =>
      ({ id, params }) => {
        if (params?.inputResponses) return [says(id, JSON.stringify(params))];
        const result = { resultType: "input_required", inputRequests: { a: question } };
        return [line({ id, result: { ...result, requestState: "s" } })];
      };

    test.each([
      [true, { action: "accept", content: { room: 3 } }],
      [false, { action: "decline" }],
    ])("is put to the user, whose %s goes back with the call", async (isYes, a) => {
      const confirm = vi.fn<Confirm>(async () => isYes);
      const { call } = await open({ "tools/call": asksFirst(form()) }, confirm);
      const sent = { name: "t", arguments: {}, inputResponses: { a }, requestState: "s" };
      expect(JSON.parse((await call()) ?? "")).toEqual(sent);
      const details = { message: "Which room?", answer: { room: 3 } };
      expect(confirm.mock.calls[0]?.[0].details).toEqual(details);
    });

    test.each([
      ["nobody to ask", form(), undefined],
      ["a field that must be typed", form(["note"]), async () => true],
    ])("is an error that quotes it, with %s", async (_why, question, confirm) => {
      const { call } = await open({ "tools/call": asksFirst(question) }, confirm);
      await expect(call()).rejects.toThrow("cannot put to the user: Which room?");
    });

    test("that never ends is given up", async () => {
      const asks: Script = ({ id }) => [line({ id, result: { resultType: "input_required" } })];
      await expect((await open({ "tools/call": asks })).call()).rejects.toThrow("10 rounds");
    });

    test("may also come as a request of an older server's own", async () => {
      const reply = vi.fn<Script>(() => []);
      const asks: Script = ({ id }) => [line({ id: "q", ...form() }), says(id, "Done.")];
      await (await open({ "tools/call": asks, reply }, async () => true)).call();
      const result = { action: "accept", content: { room: 3 } };
      await vi.waitFor(() =>
        expect(reply).toHaveBeenCalledWith({ jsonrpc: "2.0", id: "q", result }),
      );
    });
  });
});
