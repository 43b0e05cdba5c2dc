import { bundle, runFile } from "@byhand/terminal/testing";
import { describe, expect, test } from "vitest";

const SERVER = new URL("../examples/vet-server.ts", import.meta.url);

/** Sends a server one request, and gives its reply. */
async function ask(method: string, params?: object) {
  const input = `${JSON.stringify({ jsonrpc: "2.0", id: 7, method, params })}\n`;
  const { stdout, stderr } = await runFile(await bundle(SERVER), [], { input });
  if (!stdout) throw new Error(/^\w*Error: (.*)/m.exec(stderr)?.[1] ?? "It sent no reply.");
  return JSON.parse(stdout);
}

const call = (pet: string) => ask("tools/call", { name: "appointment", arguments: { pet } });

describe("serving", () => {
  test("it says which revision it speaks, and that it has tools", async () => {
    expect(await ask("server/discover")).toMatchObject({
      id: 7,
      result: { supportedVersions: ["2026-07-28"], capabilities: { tools: {} } },
    });
  });

  test("it lists its tool", async () => {
    expect((await ask("tools/list")).result).toMatchObject({ tools: [{ name: "appointment" }] });
  });

  test("it gives Thunderbolt's appointment as text", async () => {
    const { content, isError = false } = (await call("Thunderbolt")).result;
    expect(content).toEqual([{ type: "text", text: expect.stringContaining("10:40") }]);
    expect(isError).toBe(false);
  });

  test("it answers for any other pet with a result that has isError", async () => {
    expect(await call("Rex")).toMatchObject({ result: { isError: true } });
  });

  test("it refuses a method that it does not know", async () => {
    expect(await ask("prompts/list")).toMatchObject({ error: { code: -32601 } });
  });
});
