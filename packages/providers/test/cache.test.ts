import fs from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { createSimulator, respond, say, use } from "@byhand/practice";
import { describe, expect, test } from "vitest";
import { cachingClient } from "../src/index.ts";
import { complete, on, TOOLS, tool, WIRES } from "./bench.ts";

const HELLO = { role: "user", content: "Hello" };

function entriesIn(home: string) {
  const folder = path.join(home, "cache");
  return fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => path.join(folder, name)) : [];
}

describe.for([false, true])("with stream: %s", (stream) => {
  /** A new conversation, and its first request. */
  async function open(home, script, settings = {}, request = {}) {
    const server = createSimulator(script);
    const connection = await on(server.fetch, settings);
    const events = [];
    const client = cachingClient(connection, { home, onEvent: (event) => events.push(event) });
    const ask = (more) =>
      complete({ ...connection, client }, { messages: [HELLO], tools: TOOLS, stream, ...more });
    const reply = await ask(request);
    return { ...reply, answer: reply.message.content, ask, server, events };
  }

  test.each(WIRES)(
    "a repeated request is served with no tokens, and says so, on %s",
    async (wire) => {
      const home = makeFolder({});
      const first = await open(home, [say("Hi.", { reasoning: "A greeting." })], { wire });
      const { events, server, ask, message, usage } = await open(home, [say("Yes.")], { wire });
      expect([server.requests, events, usage.total_tokens]).toEqual([[], [{ type: "cached" }], 0]);
      expect(message).toEqual(first.message);
      await ask({ messages: [HELLO, message, { role: "user", content: "Sure?" }] });
      expect(JSON.stringify(server.requests[0].body)).toContain("A greeting.");
    },
  );

  test.each([
    ["another prompt", {}, { messages: [{ ...HELLO, content: "Hello!" }] }],
    ["another history", {}, { messages: [HELLO, { role: "assistant", content: "Old." }, HELLO] }],
    ["another model", { model: "other" }, {}],
    ["another server", { baseUrl: "http://other.invalid/v1" }, {}],
    ["another wire", { wire: "responses" }, {}],
    ["other tools", {}, { tools: [tool("look")] }],
    ["another temperature", {}, { temperature: 1 }],
  ])("with %s, the model is asked", async (_name, settings, request) => {
    const home = makeFolder({});
    await open(home, [say("Old.")]);
    expect((await open(home, [say("New.")], settings, request)).answer).toBe("New.");
  });

  test("after a reply with calls, or a tool's result, nothing is kept or looked up", async () => {
    const home = makeFolder({});
    const first = await open(home, [use("list_files"), say("A subagent's answer.")]);
    await first.ask({});
    const result = { role: "tool", tool_call_id: first.message.tool_calls[0].id, content: "a.txt" };
    const messages = [HELLO, first.message, result];
    const resumed = await open(
      home,
      [say("One."), say("A summary."), say("New.")],
      {},
      { messages },
    );
    await resumed.ask({});
    expect(entriesIn(home)).toEqual([]);
    await open(home, [say("Old.")]);
    expect((await resumed.ask({})).message.content).toBe("New.");
  });

  test("nothing is kept of a cut answer, an empty one, a failure, or one with the key in it", async () => {
    const home = makeFolder({});
    await open(home, [say("H", { finish: "length" })]);
    await open(home, [say("")]);
    await open(home, [say("It is made-up-key.")], { apiKey: "made-up-key" });
    await expect(open(home, [respond(429, "Wait")])).rejects.toMatchObject({ status: 429 });
    expect(entriesIn(home)).toEqual([]);
  });

  test("a cache that cannot be written is a notice, and the answer still comes", async () => {
    const { answer, events } = await open(makeFolder({ cache: "A file." }), [say("Hi.")]);
    expect([answer, events]).toMatchObject(["Hi.", [{ type: "notice" }]]);
  });

  test.each([
    [230, "Old."],
    [310, "New."],
  ])("an entry that is %d seconds old gives %s", async (seconds, answer) => {
    const home = makeFolder({});
    await open(home, [say("Old.")]);
    const then = Date.now() / 1000 - seconds;
    for (const file of entriesIn(home)) fs.utimesSync(file, then, then);
    expect((await open(home, [say("New.")])).answer).toBe(answer);
  });

  test("expired entries are removed", async () => {
    const home = makeFolder({});
    await open(home, [say("Old.")]);
    for (const file of entriesIn(home)) fs.utimesSync(file, 1, 1);
    await open(home, [use("list_files")], { model: "other" });
    expect(entriesIn(home)).toEqual([]);
  });

  test.each([
    ["torn", (text: string) => text.slice(0, -5)],
    ["newer", (text: string) => text.replace('"version":1', '"version":2')],
  ])("a %s entry is a miss", async (_name, damage) => {
    const home = makeFolder({});
    await open(home, [say("Old.")]);
    for (const file of entriesIn(home))
      fs.writeFileSync(file, damage(fs.readFileSync(file, "utf8")));
    expect((await open(home, [say("New.")])).answer).toBe("New.");
  });
});
