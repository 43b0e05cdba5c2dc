import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { Results } from "@byhand/07-evals/evals/results.ts";
import { makeFolder } from "@byhand/core/testing";
import { hang, respond, say, use } from "@byhand/practice";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { byhand, modelFlags, settingsError } from "./support.ts";

// It streams without asking for usage, crashes on a chunk with no choices, and has no error codes.
const AGENT = `
import fs from "node:fs";
import { parseArgs } from "node:util";
const options = { "allow-write": { type: "boolean" } };
const { positionals } = parseArgs({ options, allowPositionals: true });
const { OPENAI_BASE_URL, OPENAI_API_KEY, OPENAI_MODEL: model } = process.env;
const run = {
  read_file: ({ path }) => fs.readFileSync(path, "utf8"),
  write_file: ({ path, content }) => fs.writeFileSync(path, content) ?? "ok",
  search_files: ({ pattern }) => (pattern === "cuttlebone" ? "care/diet.md" : "Oops."),
  explore: ({ question }) => ask(question, ["search_files"]),
};
const parameters = { type: "object", properties: { pattern: { type: "string" } } };
async function ask(content, names) {
  const tools = names.map((name) => ({ type: "function", function: { name, parameters } }));
  const messages = [{ role: "user", content }];
  for (;;) {
    const headers = { authorization: "Bearer " + OPENAI_API_KEY };
    const body = JSON.stringify({ model, messages, tools, stream: true });
    const response = await fetch(OPENAI_BASE_URL + "/chat/completions", { method: "POST", headers, body });
    if (!response.ok) process.exit(1);
    const chunks = (await response.text()).match(/(?<=^data: ){.*/gm).map((data) => JSON.parse(data));
    const deltas = chunks.map((chunk) => chunk.choices[0].delta);
    const [call, rest] = deltas.flatMap((delta) => delta.tool_calls ?? []);
    if (!call) return deltas.map((delta) => delta.content ?? "").join("");
    call.function.arguments = rest.function.arguments;
    const result = await run[call.function.name](JSON.parse(call.function.arguments));
    messages.push({ role: "assistant", tool_calls: [call] }, { role: "tool", tool_call_id: call.id, content: result });
  }
}
fs.writeFileSync(".session", "");
console.log(await ask(positionals[0], Object.keys(run)));`;

let work = "";
beforeEach(() => {
  work = makeFolder();
  vi.stubEnv("BYHAND_WORK", work);
});
afterEach(() => vi.unstubAllEnvs());

function project(source = AGENT) {
  const manifest = JSON.stringify({ scripts: { start: "node agent.mjs" } });
  return path.join(makeFolder({ "mine/package.json": manifest, "mine/agent.mjs": source }), "mine");
}

function saved(name = "own-mine") {
  const text = readFileSync(path.join(work, "evals", `${name}-1.json`), "utf8");
  return Results.parse(JSON.parse(text)).tasks.flatMap((task) => task.trials);
}

const search = (pattern = "cuttlebone") => use("search_files", { pattern });

test("calls and tokens are read from the requests, and a search that failed does not count", async () => {
  const model = await modelFlags(search(), say("diet.md"), search("("), say("diet.md"));
  const { code } = await byhand("eval", project(), "search", "--trials=2", ...model);
  const [first, second] = saved();
  expect(first).toMatchObject({
    verdict: "passed",
    run: { tools: ["search_files"], answer: "diet.md", steps: 2 },
  });
  expect(first.run?.inputTokens).toBeGreaterThan(0);
  expect([second.why, code]).toEqual(["missed: searches", 0]);
});

test("a subagent's calls are not the agent's own, but its steps count", async () => {
  const explore = use("explore", { question: "Where?" });
  const model = await modelFlags(explore, search(), say("care/diet.md"), say("In diet.md."));
  await byhand("eval", project(), "delegate", "--trials=1", ...model);
  expect(saved()).toMatchObject([{ verdict: "passed", run: { tools: ["explore"], steps: 4 } }]);
});

test("an agent stands beside a stage, and its own hidden file is no change", async () => {
  const flags = ["--stage=3", "--trials=1"];
  const content = "Last month he was healthy, ate well and escaped twice.\n";
  const model = await modelFlags(use("write_file", { path: "last-month.txt", content }), say("OK"));
  const { stdout } = await byhand("eval", "copy", project(), ...flags, ...model);
  expect(stdout).toMatch(/copy: mine +\| 1 of 1 .*\n\| copy: 03-agent-loop +\| needs stage 4 /);
  expect(saved("03-agent-loop")).toHaveLength(1);
});

test("what an agent lacks is named, and costs no request", async () => {
  const file = path.join(project(), "agent.mjs");
  const model = vi.fn(() => say("Hello."));
  const args = ["fix-the-test", "greeting", "edit", "--trials=1", ...(await modelFlags(model))];
  await byhand("eval", ...args, "--", process.execPath, file);
  expect(saved("own-agent.mjs").map(({ verdict, why }) => `${verdict}: ${why}`)).toEqual([
    "unable: offers no edit_file (chapter 8)",
    "unable: does not start with --allow-command (chapter 9)",
    "unable: does not send AGENTS.md (chapter 14)",
  ]);
  expect(model).not.toHaveBeenCalled();
});

test("a provider's error is counted apart, but a refused request is the agent's doing", async () => {
  const full = respond(400, { error: { message: "Too long", code: "context_length_exceeded" } });
  const model = await modelFlags(respond(503, "Busy"), full, respond(400, { error: "No result" }));
  await byhand("eval", project(), "sum", "--trials=3", ...model);
  expect(saved()).toMatchObject([
    { verdict: "provider_error" },
    { verdict: "failed", why: "stopped: overflow" },
    { verdict: "failed", why: expect.stringContaining("No result") },
  ]);
});

test("a fault reaches the agent, after a reply that came whole", async () => {
  const flags = ["--trials=1", "--provider=practice", "--fault=rate-limit"];
  await byhand("eval", project(), "search", ...flags);
  expect(saved()).toMatchObject([
    { verdict: "provider_error", why: expect.stringContaining("429") },
  ]);
});

test("each trial has a fresh workspace and HOME, and a token in place of the key", async () => {
  vi.stubEnv("BYHAND_API_KEY", "made-up-key").stubEnv("OPENAI_API_KEY", "made-up-key");
  const spy = `const hasKey = JSON.stringify(process.env).includes("made-up-key");
    const { status } = await fetch(process.env.OPENAI_BASE_URL + "/models");
    const marks = ["mark", process.env.HOME + "/mark"];
    console.log(hasKey, status, marks.some((mark) => fs.existsSync(mark)));
    for (const mark of marks) fs.writeFileSync(mark, "");`;
  const model = await modelFlags(say("42"), say("42"));
  await byhand("eval", project(AGENT + spy), "sum", "--trials=2", ...model);
  expect(saved().map(({ run }) => run?.answer)).toEqual(Array(2).fill("42\nfalse 401 false"));
});

test.each([
  ['throw new Error("No such import");', /exit code 1, and sent no valid request.*No such import/s],
  ["setInterval(() => {}, 1000);", /hung: no request and no exit for 2 seconds/],
  ['setInterval(() => console.log("x".repeat(1e6)), 1);', /over 8 MB/],
])("an agent that only runs %s stops the eval, and is ended", async (source, words) => {
  const pidFile = path.join(makeFolder(), "pid");
  const note = `(await import("node:fs")).writeFileSync(${JSON.stringify(pidFile)}, "" + process.pid);`;
  const limit = words.source.includes("hung") ? 2 : 60;
  const args = [project(note + source), "copy", "--provider=practice", `--timeout=${limit}`];
  await expect(byhand("eval", ...args)).rejects.toThrow(words);
  expect(() => process.kill(Number(readFileSync(pidFile, "utf8")), 0)).toThrow("ESRCH");
  expect(existsSync(path.join(work, "evals"))).toBe(false);
});

test("an agent with no cap is stopped", async () => {
  const model = await modelFlags(...Array(60).fill(search()));
  await byhand("eval", project(), "search", "--trials=1", ...model);
  expect(saved()).toMatchObject([
    { why: expect.stringContaining("over 50 requests"), run: { steps: 50 } },
  ]);
});

test("Ctrl-C keeps the trials that ended", async () => {
  const pressCtrlC = () => {
    process.emit("SIGINT");
    return hang();
  };
  const { code } = await byhand(
    "eval",
    project(),
    "sum",
    ...(await modelFlags(say("42"), pressCtrlC)),
  );
  expect([code, saved()]).toMatchObject([130, [{ verdict: "passed" }]]);
});

test.each([
  [() => [project(), "--", "node"], /two agents/],
  [() => [project(), "--experiment=description"], /only for stages/],
  [() => [makeFolder({ "agent.py": "" })], /no task.*"start" script/s],
])("wrong usage is refused (%#)", async (args, words) => {
  await expect(byhand("eval", ...args())).rejects.toMatchObject(settingsError(words));
});
