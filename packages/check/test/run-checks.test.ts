// The harness itself. scripts/test-checks proves each check, on whole agents.
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { loadChapter, runCheck, runChecks } from "../src/index.ts";

const { checks } = await loadChapter(1);

const ASK = `
const ask = (body) => fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
  method: "POST",
  body: JSON.stringify(body),
}).then((response) => response.json());
const user = { role: "user", content: process.argv.at(-1) };
const call = { id: "a", type: "function", function: { name: "f", arguments: "{broken" } };
`;

function agent(source) {
  const folder = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "agent-"));
  fs.writeFileSync(path.join(folder, "agent.mjs"), ASK + source);
  return { program: process.execPath, args: [path.join(folder, "agent.mjs")], bins: [] };
}

async function all(command, signal?) {
  const failures = [];
  for await (const { failure = [] } of runChecks(checks, command, signal)) {
    failures.push(Object.fromEntries(failure));
  }
  return failures;
}

async function failureFor(body) {
  const source = `console.log((await ask(${body})).choices[0].message.content);`;
  return Object.fromEntries((await runCheck(checks[0], agent(source))).failure ?? []);
}

afterEach(() => vi.unstubAllEnvs());

test("it takes what a stock client may send", async () => {
  const messages = `[
    { role: "developer", content: [{ type: "text", text: "Be brief." }] }, user,
    { role: "assistant", content: null, refusal: null, tool_calls: [call] },
    { role: "tool", tool_call_id: "a", content: "Bad JSON." },
  ]`;
  expect(await failureFor(`{ messages: ${messages}, tools: [], stream: null }`)).toEqual({});
});

test.each([
  ['{ role: "assistant", tool_calls: [call] }', "a call with no result: nothing answers a"],
  ['{ role: "tool", tool_call_id: "a" }', "a result with no call: nothing waits for a"],
  ['{ role: "user", content: {} }', "messages[1].content: expected a string or a list of parts"],
])("it refuses %s, and shows the request", async (message, Got) => {
  expect(await failureFor(`{ messages: [user, ${message}] }`)).toMatchObject({
    Got,
    "Request 1": expect.stringContaining("Help me"),
  });
});

test.each([
  [{ program: "no-such-agent", args: [], bins: [] }, /no such program/],
  [agent('setInterval(() => console.log("x".repeat(1e6)), 1);'), /printed over 8 MB/],
  [agent("for (;;) await ask({ messages: [user] });"), /over 200 requests/],
  [agent('await fetch(process.env.OPENAI_BASE_URL + "/responses");'), /GET \/v1\/responses/],
])("an agent that is stuck gets one failure: %$", async (command, got) => {
  expect(await all(command)).toMatchObject([{ Got: expect.stringMatching(got) }]);
});

test("a failure names no temporary folder and no port", async () => {
  const source = 'throw new Error(process.env.HOME + " " + process.env.OPENAI_BASE_URL);';
  const [failure] = await all(agent(source));
  expect(failure["It printed"]).toBe(`Error: /…${path.sep}home http://127.0.0.1/v1`);
});

test("the agent gets no key or proxy of yours, and keeps your other variables", async () => {
  for (const name of ["GROQ_API_KEY", "GITHUB_TOKEN", "http_proxy", "OPENAI_ORG_ID", "MY_MODE"]) {
    vi.stubEnv(name, "mine");
  }
  const source =
    'console.log(Object.keys(process.env).filter((n) => process.env[n] === "mine").join())';
  expect(await all(agent(source))).toMatchObject([{ "It printed": "MY_MODE" }]);
});

test("Ctrl-C ends a hanging agent, and a process that left its group", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const helper = `require("node:net").connect(${server.address().port}, "127.0.0.1")`;
  const command = agent(`
    const { spawn } = await import("node:child_process");
    spawn(process.execPath, ["-e", ${JSON.stringify(helper)}], { detached: true });
  `);
  const ctrlC = new AbortController();
  const running = runCheck(checks[0], command, ctrlC.signal);
  const [socket] = await once(server, "connection");
  const closed = new Promise((resolve) => socket.on("error", () => {}).on("close", resolve));

  ctrlC.abort();
  await expect(running).rejects.toThrow(/aborted/);
  await closed;
  server.close();
});
