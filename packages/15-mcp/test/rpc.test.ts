import { setImmediate as nextTurn } from "node:timers/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createRpc } from "../src/mcp/rpc.ts";
import { fakeProgram } from "./fake-program.ts";

afterEach(() => void vi.useRealTimers());

function open() {
  const server = fakeProgram();
  return { server, rpc: createRpc(server, 60) };
}

describe("receiving", () => {
  test("of two calls at once, the earlier keeps its long number, and neither takes a stray error", async () => {
    const { server, rpc } = open();
    const [first, second] = [1, 2].map(() => rpc.request("tools/call", {}));
    server.write({ id: null, error: { code: -32700, message: "Parse error" } });
    server.write({ id: 2, result: "quick" });
    expect(await second).toBe("quick");
    server.write({ id: 1, result: { id: 2 ** 60 } });
    expect(await first).toEqual({ id: String(2 ** 60) });
  });

  test("the server's own request is refused, and not taken for a reply with its id", async () => {
    const { server, rpc } = open();
    const request = rpc.request("a", {});
    server.write({ id: 1, method: "roots/list" });
    server.write({ id: 1, result: "ours" });
    expect(await request).toBe("ours");
    expect(server.sent.at(-1)).toMatchObject({ id: 1, error: { code: -32601 } });
  });

  test("a ping gets an empty result, and a notification gets nothing", async () => {
    const { server } = open();
    server.write({ method: "notifications/message", params: { data: "Hello" } });
    server.write({ id: 0, method: "ping" });
    await nextTurn();
    expect(server.sent).toEqual([{ jsonrpc: "2.0", id: 0, result: {} }]);
  });
});

describe("giving up", () => {
  test("silence is a TIMEOUT that cancels the request, and quotes a line that was not JSON", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const { server, rpc } = open();
    const failure = rpc.request("tools/call", {}).catch((error) => error);
    server.writeLine("Enter your password:");
    await nextTurn();
    vi.advanceTimersByTime(60_000);
    expect(await failure).toMatchObject({
      code: "TIMEOUT",
      message:
        "The server did not answer tools/call within 60 s. It wrote a line that is not JSON-RPC: Enter your password:",
    });
    expect(server.sent[1]).toMatchObject({
      method: "notifications/cancelled",
      params: { requestId: 1 },
    });
  });

  test("an abort cancels the request, and the next one still works", async () => {
    const { server, rpc } = open();
    const stop = new AbortController();
    const first = rpc.request("a", {}, { signal: stop.signal });
    stop.abort();
    await expect(first).rejects.toMatchObject({ code: "INTERRUPTED" });
    const second = rpc.request("b", {});
    server.write({ id: 1, result: "late" });
    server.write({ id: 2, result: "on time" });
    expect(await second).toBe("on time");
    expect(server.methods()).toEqual(["a", "notifications/cancelled", "b"]);
  });

  test("initialize is never cancelled, as the specification forbids it", async () => {
    const { server, rpc } = open();
    const stop = new AbortController();
    const request = rpc.request("initialize", {}, { signal: stop.signal });
    stop.abort();
    await expect(request).rejects.toThrow("Cancelled");
    expect(server.methods()).toEqual(["initialize"]);
  });

  test("an exit fails the waiting request, and every later one", async () => {
    const { server, rpc } = open();
    const request = rpc.request("a", {});
    server.exit();
    await expect(request).rejects.toThrow("exited with code 1");
    await expect(rpc.request("b", {})).rejects.toThrow("exited with code 1");
  });
});
