import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { connect } from "../src/mcp/connect.ts";
import { fakeProgram, type Sent } from "./fake-program.ts";

afterEach(() => void vi.useRealTimers());

const capabilities = { tools: {} };
const discovered = { result: { supportedVersions: ["2026-07-28"], capabilities } };
const refusal = (code: number) => ({ error: { code, message: "No" } });

/** A server from before 2026-07-28, which meets `server/discover` in the given way. */
function older(probe: object | "exit" | undefined, protocolVersion = "2025-06-18") {
  return fakeProgram(({ method }: Sent) => {
    if (method === "server/discover") return probe;
    return { result: { protocolVersion, capabilities } };
  });
}

test("a 2026-07-28 server gets no handshake, and the revision in every request", async () => {
  const server = fakeProgram(() => discovered);
  const session = await connect(() => server, 60);
  await session.request("tools/list", { cursor: "2" });
  expect(server.methods()).toEqual(["server/discover", "tools/list"]);
  expect(server.sent[1]?.params).toEqual({
    cursor: "2",
    _meta: {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": {},
      "io.modelcontextprotocol/clientInfo": { name: "byhand", version: "0.1.0" },
    },
  });
});

test.each([refusal(-32601), refusal(-32602), refusal(-32000), { result: {} }])(
  "a server that answers the probe with %j gets the handshake, and no _meta",
  async (probe) => {
    const server = older(probe);
    const session = await connect(() => server, 60);
    await session.request("tools/list", {});
    expect(session.revision).toBe("2025-06-18");
    expect(server.methods().join(" ")).toBe(
      "server/discover initialize notifications/initialized tools/list",
    );
    expect(server.sent.at(-1)?.params).toEqual({});
  },
);

test("a server that exits at the probe is started again, for the handshake", async () => {
  const [first, second] = [older("exit"), older("exit")];
  const start = vi.fn().mockReturnValueOnce(first).mockReturnValueOnce(second);
  expect((await connect(start, 60)).revision).toBe("2025-06-18");
  expect(second.methods()).toEqual(["initialize", "notifications/initialized"]);
});

test("a 2026-07-28 server that was only slow to start is asked again", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const server = fakeProgram(({ id, method }) => {
    if (id === 1) return undefined;
    return method === "initialize" ? refusal(-32601) : discovered;
  });
  const connecting = connect(() => server, 60);
  await nextTurn();
  vi.advanceTimersByTime(5000);
  expect((await connecting).revision).toBe("2026-07-28");
});

test("a server that refuses the probe, yet names our revision, is asked again", async () => {
  const error = { code: -32022, message: "No", data: { supported: ["2026-07-28"] } };
  const server = fakeProgram(({ id }) => (id === 1 ? { error } : discovered));
  expect((await connect(() => server, 60)).revision).toBe("2026-07-28");
});

test("a server that is too new gets no handshake, and is stopped", async () => {
  const server = fakeProgram(() => refusal(-32022));
  await expect(connect(() => server, 60)).rejects.toThrow("(-32022)");
  expect([server.methods(), server.hasEnded()]).toEqual([["server/discover"], true]);
});

test("a server that picks a revision that we do not know is stopped", async () => {
  const server = older(refusal(-32601), "2023-01-01");
  await expect(connect(() => server, 60)).rejects.toThrow(/2025-11-25.*protocolVersion/s);
  expect(server.hasEnded()).toBe(true);
});
