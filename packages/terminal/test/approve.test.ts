import type { AgentEvent } from "@byhand/core";
import { KEY, TOKEN } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { refuseUnasked, withoutTokens } from "../src/approve.ts";
import { bundle, openTerminal } from "../src/testing.ts";

const stage = await bundle(new URL("asking-stage.ts", import.meta.url));
const ASKED = "and a reason: ";

test("with no terminal the answer is no, and the user is told which flag allows it", () => {
  const events: AgentEvent[] = [];
  const question = { tool: "save", needs: ["write"], input: {} } as const;
  const answer = refuseUnasked(
    question,
    () => "--allow-write",
    (event) => events.push(event),
  );
  expect(answer).toEqual({ choice: "no", reason: expect.stringContaining("nobody could be") });
  expect(events).toEqual([{ type: "notice", message: expect.stringContaining("--allow-write") }]);
});

test("no flag is suggested for a command that would leave the sandbox", () => {
  const events: AgentEvent[] = [];
  const question = { tool: "run", needs: ["process"], input: {}, offer: "unsandboxed" } as const;
  refuseUnasked(
    question,
    () => "--allow-command",
    (event) => events.push(event),
  );
  expect(events).toEqual([{ type: "notice", message: expect.stringMatching(/Run it in one.$/) }]);
});

test("in a conversation, only a clear answer that is typed after the question counts", async () => {
  const terminal = await openTerminal(stage, [], { env: { NO_COLOR: "" } });
  async function exchange(after: string, keys: string) {
    await terminal.waitFor(after);
    terminal.type(keys);
  }

  await exchange("›", "a.txt\r");
  await terminal.waitFor("1 + line 1");
  await exchange(ASKED, "\r");
  await exchange(ASKED, "yes but not there\r");
  await exchange(ASKED, "y\r");
  await terminal.waitFor("Got yes.");
  expect(terminal.output()).toContain("\x1b[32m+ line 1");
  // The spinner would draw over the question.
  expect(terminal.output().split("wants to")[1]?.split("not there")[0]).not.toContain("Thinking");

  await exchange("›", "b.txt 40\r");
  await terminal.waitFor("24 rows not shown yet");
  expect(terminal.output()).not.toContain("line 17");
  await exchange(ASKED, "\r");
  await terminal.waitFor("17 + line 17");
  await terminal.waitFor('"b.txt"? 40 lines added, 0 removed.');
  await exchange(ASKED, "a\r");
  await terminal.waitFor("Got always.");

  await exchange("›", "c.txt\r");
  await exchange(ASKED, "y\x03");
  await terminal.waitFor("you interrupted it");
  await exchange("›", "d.txt\r");
  await exchange(ASKED, "\x04");
  await terminal.waitFor("Got no.");

  await exchange("›", "e.txt\r");
  await exchange("Thinking", "y\rno, not that\rg.txt\r");
  await terminal.waitFor("no question was open when you typed it: y");
  await exchange(ASKED, "no, call it f.txt\r");
  await terminal.waitFor("Got no. The user said no: call it f.txt");
  // Of what was typed ahead, only what is no answer is kept, as the next prompt.
  await terminal.waitFor('create "g.txt"');
  await exchange(ASKED, "n\r");
  await exchange("›", "\x03");
  expect(await terminal.exited).toBe(130);
});

test("with --json and one prompt, keys typed ahead are no answer, and Ctrl-C exits 130", async () => {
  const terminal = await openTerminal(stage, ["--json", "a.txt"]);
  terminal.type("y\ry");
  await terminal.waitFor(ASKED);
  terminal.type("\r");
  await terminal.waitFor(ASKED);
  terminal.type("\x03");
  await terminal.waitFor('{"type":"done","reason":"interrupted"');
  expect(await terminal.exited).toBe(130);
});

test("a server's entry is shown without the tokens in its variables and headers", () => {
  const entry = { command: "a", env: { A: TOKEN, B: "b" }, headers: { C: `Bearer ${TOKEN}` } };
  expect(withoutTokens(entry)).toEqual({
    command: "a",
    env: { A: "ghp_[secret hidden]", B: "b" },
    headers: { C: "Bearer ghp_[secret hidden]" },
  });
});

test.each([
  { command: TOKEN, args: [TOKEN], cwd: TOKEN },
  { url: `https://good.invalid.ya29.${"b9Tw".repeat(8)}.other.invalid` },
  { env: { NODE_OPTIONS: `--require ./${TOKEN}` } },
  { env: { BASH_ENV: KEY.replace("\n", "\n/home/someone/a-script\n") } },
])("what could say which program runs, or which server is called, is shown whole: %#", (entry) => {
  expect(withoutTokens(entry)).toEqual(entry);
});
