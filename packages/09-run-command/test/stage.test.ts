import { existsSync } from "node:fs";
import path from "node:path";
import { say, use } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { createStage, type Setup } from "../src/stage.ts";
import { needSandbox, outOfTime } from "./support.ts";

async function open(command: string, more: Partial<Setup> = {}) {
  const script = [use("run_command", { command }), say("Done.")];
  const bench = await scripted(script, {}, { maxToolOutput: 200 });
  return { ...bench, ...createStage({ ...bench, permissions: { process: "allow" }, ...more }) };
}

async function run(command: string, more?: Partial<Setup>) {
  const { ask, server, events } = await open(command, more);
  await ask("Run it.");
  const offered = JSON.stringify(server.requests[0]?.body).includes("run_command");
  return { offered, ...events.find((event) => event.type === "tool_result") };
}

/** A stage whose command prints a word, and then keeps running. */
async function openSlow(more?: Partial<Setup>) {
  const permissions = { process: "allow", write: "allow" } as const;
  const stage = await open("echo started; touch started; sleep 50", { permissions, ...more });
  const hasStarted = () => existsSync(path.join(stage.workspace.root, "started"));
  return { ...stage, underWay: () => vi.waitUntil(hasStarted, 20_000) };
}

test.each<Partial<Setup>>([{ permissions: {} }, { requested: { read: "deny" } }])(
  "neither offer nor run a command unless it may both read and start processes: %o",
  async (access) => {
    expect(await run("ls", access)).toMatchObject({ offered: false, code: "PERMISSION_DENIED" });
  },
);

test.each([" ", "a\0b", "a".repeat(9000)])("refuse what cannot be a command (%#)", async (text) => {
  expect(await run(text)).toMatchObject({ offered: true, code: "INVALID_PARAM" });
});

test.each([{ allowedCommands: ["npm test"] }, { commandTimeout: 1e10 }])(
  "refuse a setting that could not work: %o",
  (settings) => expect(run("ls", settings)).rejects.toMatchObject({ name: "SettingsError" }),
);

describe("in the sandbox", () => {
  beforeEach(needSandbox);

  test("give the output and the errors in order, and the exit code", async () => {
    expect(await run("echo a; echo b >&2; echo c; exit 3")).toMatchObject({
      status: "success",
      text: "a\nb\nc\n[Exit code 3]",
    });
  });

  test("give a command no input to wait for", async () => {
    expect((await run("cat")).text).toBe("(no output)\n[Exit code 0]");
  });

  test("mark long output as partial, and keep both its ends", async () => {
    expect(await run("seq 1000")).toMatchObject({
      status: "partial",
      text: expect.stringMatching(/^1\n2\n.*left out.*\n1000\n\[Partial.*\n\[Exit code 0\]$/s),
    });
  });

  test("at the time limit, give TIMEOUT with the output so far", async () => {
    const { ask, underWay, outcomes, told } = await openSlow({ commandTimeout: 30 });
    await outOfTime(30, () => ask("Run it."), underWay);
    expect(outcomes()).toEqual(["TIMEOUT"]);
    expect(told()[0]).toMatch(/limit of 30 s.*started/s);
  });

  test("at Ctrl-C, say that the user stopped the command", async () => {
    const stop = new AbortController();
    const { ask, underWay, outcomes, told } = await openSlow();
    const asking = ask("Run it.", stop.signal);
    await underWay();
    stop.abort();
    await expect(asking).rejects.toThrow("aborted");
    expect(outcomes()).toEqual(["INTERRUPTED"]);
    expect(told()[0]).toContain("may have done part of its work");
  });

  test.each([
    ["allow", 0],
    ["ask", 1],
    ["deny", 1],
  ] as const)("let a command write only if the rule is allow: %s", async (write, exitCode) => {
    const { text } = await run("touch made", { permissions: { process: "allow", write } });
    expect(text).toContain(`[Exit code ${exitCode}`);
  });
});
