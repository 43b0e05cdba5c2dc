import fc from "fast-check";
import { expect, test } from "vitest";
import { createRpc } from "../src/mcp/rpc.ts";
import { fakeProgram } from "./fake-program.ts";

// Anything but a reply to request 1: text, JSON of any shape, and messages with odd fields.
const otherId = fc.jsonValue().filter((id) => id !== 1 && id !== null);
const fields = { method: fc.jsonValue(), result: fc.jsonValue(), error: fc.jsonValue() };
const toLine = (body: object) => JSON.stringify({ jsonrpc: "2.0", ...body });
const noise = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.json(),
  fc.record({ id: otherId, ...fields }, { requiredKeys: ["id"] }).map(toLine),
  fc.record({ id: fc.constant(1), ...fields }).map((log) => JSON.stringify(log)),
  fc.string().map((method) => toLine({ id: 1, method })),
  fc.nat(20).map((length) => '{"id":1,"result":"torn"}'.slice(0, length)),
);

test("whatever lines come around a reply, the request gets that reply and no other", async () => {
  const lines = fc.array(noise, { maxLength: 8 });
  const property = fc.asyncProperty(lines, fc.json(), lines, async (before, result, after) => {
    const server = fakeProgram();
    const request = createRpc(server, 60).request("a", {});
    for (const line of [...before, `{"jsonrpc":"2.0","id":1,"result":${result}}`, ...after])
      server.writeLine(line);
    expect(await request).toEqual(JSON.parse(result));
  });
  await fc.assert(property, { numRuns: 500 });
});
