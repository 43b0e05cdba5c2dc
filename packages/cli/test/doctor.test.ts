import { type Responder, respond, say, use } from "@byhand/practice";
import { expect, test } from "vitest";
import { describeSandbox } from "../src/commands/doctor.ts";
import { byhand, modelFlags } from "./support.ts";

const read = use("read_file", { path: "word.txt" });
const repeat: Responder = ({ messages }) => say(messages.at(-1)?.text ?? "");

test.each([
  { script: [read, repeat], code: 0, verdict: "The model can call a tool" },
  { script: [say("Banana.")], code: 1, verdict: "without calling read_file" },
  { script: [read, say("Banana.")], code: 1, verdict: "its answer lacks the word" },
  { script: [use("read_file", { path: "x" }), repeat], code: 1, verdict: "never managed" },
])("it exits $code, saying $verdict", async ({ script, code, verdict }) => {
  const result = await byhand("doctor", ...(await modelFlags(...script)));
  expect(result).toMatchObject({ code, stdout: expect.stringContaining(verdict) });
});

const guess = (prompt_tokens: number) =>
  respond(200, {
    choices: [{ message: { content: "Banana." } }],
    usage: { prompt_tokens, completion_tokens: 3 },
  });

test.each([
  { tokens: 57, verdict: /dropped the tools: 57 tokens.*chat template.*--chat-template-file/s },
  { tokens: 0, verdict: /without calling read_file/ },
  { tokens: 10, verdict: /without calling read_file/ },
  { tokens: 120, verdict: /without calling read_file/ },
])("a guess from $tokens input tokens is explained by $verdict", async ({ tokens, verdict }) => {
  const result = await byhand("doctor", ...(await modelFlags(guess(tokens))));
  expect(result).toMatchObject({ code: 1, stdout: expect.stringMatching(verdict) });
});

test("its tool differs on each run, so a server that counts only uncached tokens counts it", async () => {
  const descriptions = new Set<string | undefined>();
  const note: Responder = ({ tools }) => {
    descriptions.add(tools[0]?.description);
    return say("Banana.");
  };
  const model = await modelFlags(note, note);
  for (const _ of [1, 2]) await byhand("doctor", ...model);
  expect(descriptions.size).toBe(2);
});

test("with no sandbox on Linux, it gives the steps for Ubuntu", () => {
  const said = (platform: string) => describeSandbox({ problem: "none" }, platform).join("\n");
  expect(said("linux")).toMatch(/AppArmor.*apparmor_parser -r \S+bwrap-userns-restrict/s);
  expect(said("win32")).toBe("no sandbox: none");
});

test("it says where things are, and that practice proves only the install", async () => {
  const { code, stdout } = await byhand("doctor");
  expect(code).toBe(0);
  expect(stdout).toContain(process.versions.node);
  expect(stdout).toContain(process.env.BYHAND_ENV_FILE);
  expect(stdout).toMatch(/^commands +(sandboxed by|no sandbox:) \S/m);
  expect(stdout).toMatch(/The install works.*not a language model/s);
});
