import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { say } from "@byhand/practice";
import { beforeEach, expect, test, vi } from "vitest";
import { isRunError, SettingsError } from "../src/index.ts";
import { agentFor } from "./support.ts";

const command = "node sum.test.mjs";
const source = (sign) => `export function sum(a, b) {\n  return a ${sign} b;\n}\n`;
const proposal = (sign) => say(`The sign is wrong.\n\`\`\`js\n${source(sign)}\`\`\``);
const TEST = `import assert from "node:assert";
import { sum } from "./sum.mjs";
assert.equal(sum(2, 3), 5);
`;

function broken(script, config = {}) {
  const allowed = {
    permissions: { write: "allow", process: "ask" },
    approve: () => ({ choice: "yes" }),
  };
  const files = { "sum.mjs": source("-"), "sum.test.mjs": TEST };
  const agent = agentFor(script, files, { ...allowed, ...config });
  return { ...agent, now: () => readFileSync(path.join(agent.folder, "sum.mjs"), "utf8") };
}

let home = "";
beforeEach(() => {
  home = makeFolder();
  vi.stubEnv("BYHAND_HOME", home);
});

test("a fix gives the change that passed, and stores nothing, even with memory", async () => {
  const { fix, now } = broken([proposal("*"), proposal("+")], { memory: true });
  const changes = [{ path: "sum.mjs", before: source("-"), after: source("+") }];
  expect(await fix({ command })).toMatchObject({ reason: "answered", steps: 2, changes });
  expect([now(), readdirSync(home)]).toEqual([source("+"), []]);
});

test("a fix can be undone", async () => {
  const { fix, undo, now } = broken([proposal("+")], { undo: true });
  await fix({ command });
  expect([(await undo()).restored, now()]).toEqual([["sum.mjs"], source("-")]);
});

test("past its tries, a fix has changed nothing", async () => {
  const { fix, now } = broken([proposal("*")]);
  expect(await fix({ command, tries: 1 })).toMatchObject({ reason: "not_fixed", changes: [] });
  expect(now()).toBe(source("-"));
});

test("a fix that is stopped after its edit has put the file back when it returns", async () => {
  const stop = new AbortController();
  const { fix, now } = broken([proposal("+")]);
  function approve() {
    if (now() === source("-")) return { choice: "yes" };
    stop.abort();
    return new Promise(() => {});
  }
  const { reason, changes } = await fix({ command, approve, signal: stop.signal });
  expect([reason, changes, now()]).toEqual(["interrupted", [], source("-")]);
});

test("so has one whose listener throws, however often", async () => {
  const { fix, now } = broken([proposal("+")]);
  function onEvent() {
    if (now() !== source("-")) throw new Error("The socket is closed.");
  }
  const error = await fix({ command, onEvent }).catch((thrown) => thrown);
  expect([error.message, isRunError(error)]).toEqual(["The socket is closed.", true]);
  expect(now()).toBe(source("-"));
});

test("a fetch that ignores its signal does not hold up a stopped fix", async () => {
  const stop = new AbortController();
  const { fix } = broken([], { fetch: () => new Promise(() => stop.abort()) });
  expect((await fix({ command, signal: stop.signal })).reason).toBe("interrupted");
});

test.each([[{ permissions: { write: "deny" } }], [{ approve: () => ({ choice: "later" }) }]])(
  "with %j, a fix changes nothing and asks no model",
  async (request) => {
    const { fix, now, server } = broken([], { memory: true });
    expect((await fix({ command, ...request })).reason).toBe("not_fixed");
    expect([now(), server.requests]).toEqual([source("-"), []]);
  },
);

test.each([
  [{}, { command: " " }, "request.command cannot be empty."],
  [{}, { command, tries: 0 }, "request.tries must be a whole number above 0."],
  [{ builtInTools: false }, { command }, "agent.fix needs the built-in tools."],
])("with %j, the fix %j is refused", async (config, request, words) => {
  await expect(broken([], config).fix(request)).rejects.toThrow(new SettingsError(words));
});
