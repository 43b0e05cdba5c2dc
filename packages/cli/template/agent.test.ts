// These tests need no model. A server in this process plays one, from a script.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { promisify } from "node:util";

const AGENT = ["--import", import.meta.resolve("tsx"), path.join(import.meta.dirname, "agent.ts")];

const folder = fs.mkdtempSync(path.join(tmpdir(), "agent-test-"));
fs.writeFileSync(path.join(folder, "notes.txt"), "Buy a spare bulb.");
fs.writeFileSync(path.join(folder, ".env"), "KEY=made-up");
after(() => fs.rmSync(folder, { recursive: true }));

/** Runs the agent on a model that makes this one call, and then answers with its result. */
async function resultOf(name: string, args: object): Promise<string> {
  const call = {
    index: 0,
    id: "1",
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  };
  const server = createServer(async (request, response) => {
    const body: { stream?: boolean; messages: { role: string; content?: string }[] } = JSON.parse(
      await text(request),
    );
    const last = body.messages.at(-1);
    const reply = last?.role === "tool" ? { content: last.content } : { tool_calls: [call] };
    const message = { role: "assistant", ...reply };
    // A stream of one chunk has the same message, as its delta.
    const json = JSON.stringify({ choices: [{ message, delta: message, finish_reason: "stop" }] });
    response.setHeader("content-type", body.stream ? "text/event-stream" : "application/json");
    response.end(body.stream ? `data: ${json}\n\n` : json);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const address = server.address();
    assert(typeof address === "object" && address);
    const url = `http://127.0.0.1:${address.port}/v1`;
    const home = { HOME: folder, USERPROFILE: folder };
    const env = { ...process.env, ...home, OPENAI_BASE_URL: url, OPENAI_API_KEY: "made-up" };
    const run = await promisify(execFile)(process.execPath, [...AGENT, "Go"], { cwd: folder, env });
    return run.stdout.trim();
  } finally {
    server.close();
  }
}

test("a file's text goes back to the model", async () => {
  assert.equal(await resultOf("read_file", { path: "notes.txt" }), "Buy a spare bulb.");
});

test("a search gives the file and the line", async () => {
  assert.equal(
    await resultOf("search_files", { pattern: "BULB" }),
    "notes.txt:1: Buy a spare bulb.",
  );
});

test("hidden files and other folders are refused", async () => {
  assert.match(await resultOf("read_file", { path: ".env" }), /is hidden/);
  assert.match(await resultOf("list_files", { path: ".." }), /outside the project/);
});

test("with nobody to ask, nothing is written", async () => {
  assert.match(await resultOf("write_file", { path: "new.txt", content: "Hi" }), /did not allow/);
  assert.equal(fs.existsSync(path.join(folder, "new.txt")), false);
});
