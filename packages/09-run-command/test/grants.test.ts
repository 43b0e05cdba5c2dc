import { existsSync } from "node:fs";
import path from "node:path";
import type { Answer } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { say, use } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createStage, type Setup } from "../src/stage.ts";
import { DECOY, needGit, needSandbox } from "./support.ts";

beforeEach(needSandbox);
afterEach(() => void vi.unstubAllEnvs());

const touch = (name: string) => ({ command: `touch ${name}` });
const outside = { ...touch("a"), unsandboxed: true };
const WRITE = { choice: "yes", grant: "write" } as const;
const LEAVE = { choice: "yes", grant: "unsandboxed" } as const;

/** Makes the calls, and gives the answers in turn. `made` is which of the files a and b exist. */
async function play(calls: object[], answers: Answer[], more: Partial<Setup> = {}) {
  const bench = await scripted([...calls.map((call) => use("run_command", call)), say("Done.")]);
  const offers: unknown[] = [];
  const approve = async ({ offer }) => answers[offers.push(offer) - 1];
  await createStage({ ...bench, permissions: { process: "ask" }, approve, ...more }).ask("Go.");
  const made = ["a", "b"].filter((name) => existsSync(path.join(bench.workspace.root, name)));
  return { offers, made, outcomes: bench.outcomes(), told: bench.told() };
}

test("let one command write if the answer grants it, and not after a bare yes", async () => {
  expect(await play([touch("a"), touch("b")], [WRITE, { choice: "yes" }])).toMatchObject({
    offers: ["write", "write"],
    made: ["a"],
  });
});

test.each<[string, Answer, Partial<Setup>, unknown[]]>([
  ["--read-only", WRITE, { requested: { write: "deny" } }, [undefined, undefined]],
  ["--allow-command", WRITE, { allowedCommands: ["touch"] }, []],
  ['"always"', { choice: "always", grant: "write" }, {}, ["write"]],
])("grant no writing under %s", async (_, answer, more, offers) => {
  const played = await play([touch("a"), touch("b")], [answer, answer], more);
  expect(played).toMatchObject({ offers, made: [], outcomes: ["success", "success"] });
});

test("ask about each command that would leave the sandbox, whatever is allowed", async () => {
  const answers = [{ choice: "always" }, LEAVE, { choice: "no" }] as const;
  const calls = [{ command: "ls" }, outside, { ...outside, ...touch("b") }];
  expect(await play(calls, [...answers], { allowedCommands: ["touch"] })).toMatchObject({
    offers: ["write", "unsandboxed", "unsandboxed"],
    made: ["a"],
  });
});

test.each<[Answer, Partial<Setup>]>([
  [{ choice: "yes" }, {}],
  [{ choice: "always" }, {}],
  [WRITE, {}],
  [LEAVE, { approve: undefined, permissions: { process: "allow", write: "allow" } }],
  [LEAVE, { requested: { write: "deny" } }],
  [LEAVE, { requested: { read: "deny" } }],
  [LEAVE, { requested: { external: "deny" } }],
])("let no command leave the sandbox after %o, with %o", async (answer, more) => {
  const played = await play([outside], [answer], more);
  expect(played).toMatchObject({ made: [], outcomes: ["PERMISSION_DENIED"] });
});

test("outside the sandbox, give git the user's name, and no key or input", async (context) => {
  needGit(context);
  vi.stubEnv("HOME", makeFolder());
  vi.stubEnv("XDG_CONFIG_HOME", makeFolder({ "git/config": "[user]\nname = Made Up" }));
  vi.stubEnv("GIT_CONFIG_GLOBAL", undefined);
  vi.stubEnv("OPENAI_API_KEY", DECOY);
  const command = "cat; git config user.name; env";
  const { told } = await play([{ command, unsandboxed: true }], [LEAVE]);
  expect(told[0]).toMatch(/^Made Up\n/);
  expect(told[0]).not.toContain(DECOY);
});

test("outside the sandbox, pass on a proxy, unless it has a password", async () => {
  vi.stubEnv("HTTPS_PROXY", "http://proxy.invalid:3128");
  vi.stubEnv("HTTP_PROXY", "http://me:lettuce@other.invalid:3128");
  const { told } = await play([{ command: "env", unsandboxed: true }], [LEAVE]);
  expect(told[0]).toContain("HTTPS_PROXY=http://proxy.invalid:3128");
  expect(told[0]).not.toContain("other.invalid");
});

test.each<[string, Partial<Setup>, boolean]>([
  ["touch a", {}, true],
  ["ls missing", {}, false],
  // From a sub-folder, the sandbox hides the repository.
  ["git -C /tmp status", {}, true],
  ["touch a", { requested: { write: "deny" } }, false],
])("after %j fails with %o, tell the model that it can ask: %s", async (command, more, isTold) => {
  const { told } = await play([{ command }], [{ choice: "yes" }], more);
  expect(told[0].includes('"unsandboxed": true')).toBe(isTold);
});
