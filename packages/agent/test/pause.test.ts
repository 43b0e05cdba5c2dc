import { readdirSync } from "node:fs";
import { probe, SANDBOXES } from "@byhand/core/sandboxes";
import { makeFolder } from "@byhand/core/testing";
import { call, calls, say, use } from "@byhand/practice";
import { beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { SettingsError } from "../src/index.ts";
import { agentFor, outcomes, tool } from "./support.ts";

const prompt = "Go";
const says = (choice, grant) => vi.fn(() => ({ choice, grant }));
const answering = ({ session, pending }, choice = "yes", more = {}) => ({
  resume: session,
  answers: { [pending[0].id]: { choice, ...more } },
});

/** An agent whose tool `mail` needs a yes. `mailed` has each call that ran. */
function mailer(config, script = [use("mail"), say("Sent.")]) {
  const mailed = vi.fn(async () => ({ text: "Gone." }));
  const input = z.object({ to: z.string().default("Ann") });
  const tools = [{ ...tool("mail", mailed), input, needs: ["external"] }, tool("look")];
  const own = { workspace: undefined, builtInTools: false, memory: true, tools };
  return { ...agentFor(script, {}, { ...own, ...config }), mailed };
}

beforeEach(() => void vi.stubEnv("BYHAND_HOME", makeFolder()));

test("another agent answers a paused run, whose call is listed once it has run", async () => {
  const first = mailer({ approve: says("later") }, [calls([call("look"), call("mail")])]);
  const paused = await first.run({ prompt });
  expect(paused).toMatchObject({ reason: "paused", pending: [{ name: "mail" }] });
  expect(paused.tools).toMatchObject([{ name: "look", status: "success" }]);
  expect(paused.messages.at(-1).content).toMatch(/NOT_RUN.*has not answered/);
  expect(first.mailed).not.toHaveBeenCalled();

  const second = mailer({ approve: says("later") }, [use("submit_answer", { value: true })]);
  const result = await second.run({ ...answering(paused), context: "Bob", output: z.boolean() });
  expect(result).toMatchObject({ reason: "answered", output: true, session: paused.session });
  expect(result.tools).toMatchObject([{ name: "mail", text: "Gone." }, { name: "submit_answer" }]);
  expect(second.mailed.mock.calls[0][3].context).toBe("Bob");
});

test("a no is told to the model with its reason, and nobody is asked again", async () => {
  const approve = says("later");
  const { run, mailed } = mailer({ approve });
  const result = await run(answering(await run({ prompt }), "no", { reason: "Too rude." }));
  expect(result.tools).toMatchObject([{ text: expect.stringMatching(/DENIED.*Too rude/) }]);
  expect([mailed.mock.calls.length, approve.mock.calls.length]).toEqual([0, 1]);
});

test("without memory, a later is an error and nothing runs", async () => {
  const { run, mailed, server } = mailer({ memory: false, approve: says("later") });
  const error = await run({ prompt }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SettingsError);
  expect([error.message, error.tools]).toEqual([expect.stringContaining("config.memory"), []]);
  expect([mailed.mock.calls.length, server.requests.length]).toEqual([0, 1]);
});

test("of two answers at once, one runs the call, and a third is too late", async () => {
  const { run, mailed } = mailer({ approve: says("later") });
  const request = answering(await run({ prompt }));
  const both = await Promise.all([1, 2].map(() => run(request).catch((thrown) => thrown)));
  expect(both.filter(({ reason }) => reason === "answered")).toHaveLength(1);
  expect(both.find((it) => it instanceof SettingsError).message).toContain("Another run");
  await expect(run(request)).rejects.toThrow("No call is waiting");
  expect(mailed).toHaveBeenCalledOnce();
});

test.each([
  ["later", "always", "paused"],
  ["later", "no", "answered"],
  ["always", "later", "paused"],
  ["no", "later", "answered"],
])("the agent's %s and a request's %s run nothing, and end %s", async (agents, own, reason) => {
  const { run, mailed } = mailer({ approve: says(agents) });
  expect((await run({ prompt, approve: says(own) })).reason).toBe(reason);
  expect(mailed).not.toHaveBeenCalled();
});

test("an answer cannot overrule the config's no, even to a run that it did not pause", async () => {
  const paused = await mailer({}).run({ prompt, approve: says("later") });
  const approve = says("no");
  const { run, mailed } = mailer({ approve }, [say("Not sent.")]);
  expect(outcomes(await run(answering(paused)))).toEqual(["PERMISSION_DENIED"]);
  expect(approve.mock.calls[0][0]).toMatchObject({ tool: "mail", input: { to: "Ann" } });
  expect(mailed).not.toHaveBeenCalled();
});

test.each(["yes", "later"])("an always does not get past a config that said %s", async (choice) => {
  const approve = ({ input }) => ({ choice: input.to === "Ann" ? choice : "no" });
  const { run } = mailer({ approve }, [use("mail"), use("mail", { to: "Eve" }), say("Done.")]);
  const paused = await run({ prompt, approve: says("later") });
  expect(outcomes(await run(answering(paused, "always")))).toEqual([
    "success",
    "PERMISSION_DENIED",
  ]);
});

test.for([
  ["write", "write", "write", true],
  [undefined, "write", "write", false],
  ["write", undefined, "write", false],
  ["write", "write", undefined, false],
])(
  "with the grants %s, %s and then %s, a paused command can write: %s",
  async ([agents, own, grant, writes], { skip }) => {
    skip(!probe(SANDBOXES[process.platform]).sandbox, "This machine has no sandbox.");
    const config = { memory: true, permissions: { process: "ask" }, approve: says("yes", agents) };
    const script = [use("run_command", { command: "touch made" }), say("Done.")];
    const { run, folder } = agentFor(script, {}, config);
    const paused = await run({ prompt, approve: says("later", own) });
    expect(paused.pending[0].offer).toBe(agents && own);
    await run(answering(paused, "yes", { grant }));
    expect(readdirSync(folder).includes("made")).toBe(writes);
  },
);

const yes = { choice: "yes" };

test.each([
  [{ answers: {} }, "request.answers must have one answer"],
  [{ answers: { a: yes, b: yes } }, "request.answers must have one answer"],
  [{ answers: { a: "yes" } }, "request.answers.a must be an object"],
  [{ answers: { a: { choice: "later" } } }, "answers.a.choice must be one of yes, always, no"],
  [{ answers: { wrong: yes } }, "wrong"],
  [{ answers: undefined }, "request.prompt must be text"],
  [{ resume: undefined }, "request.answers needs request.resume"],
  [{ prompt }, "cannot both be given"],
])("%j is refused, and the question still waits", async (mistake, words) => {
  const { run, mailed } = mailer({ approve: says("later") });
  const request = answering(await run({ prompt }));
  const error = await run({ ...request, ...mistake }).catch((thrown) => thrown);
  expect([error.name, error.message]).toEqual(["SettingsError", expect.stringContaining(words)]);
  expect(mailed).not.toHaveBeenCalled();
  expect(outcomes(await run(request))).toEqual(["success"]);
});
