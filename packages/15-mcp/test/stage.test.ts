import { existsSync } from "node:fs";
import { readFile } from "@byhand/04-four-tools/tools/read-file.ts";
import { createStage as createEarlierStage } from "@byhand/14-instructions/stage.ts";
import { say, use } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { describe, expect, test, vi } from "vitest";
import { startServers } from "../src/mcp/servers.ts";
import { entryFor, open, watchedServer } from "./support.ts";

const vet = await entryFor("../examples/vet-server.ts");
const unruly = await entryFor("unruly-server.ts");
const lookUp = use("vet__appointment", { pet: "Thunderbolt" });
const APPOINTMENT = "Tuesday at 10:40, in room 3.";

test("with no server, the model is sent what stage 14 sends", async () => {
  const earlier = await scripted([say("Hello.")]);
  await (await createEarlierStage(earlier)).ask("Hi.");
  const stage = await open({}, [say("Hello.")]);
  await stage.ask("Hi.");
  expect(stage.server.requests).toEqual(earlier.server.requests);
});

test("the run says which tools a server has, and what they cost", async () => {
  expect((await open({ vet })).started()).toEqual([
    { name: "vet", revision: "2026-07-28", tools: ["vet__appointment"], tokens: 48 },
  ]);
});

describe("permission", () => {
  test("a server's tool asks first, and a no stops it", async () => {
    const approve = vi.fn().mockResolvedValueOnce({ choice: "no" });
    approve.mockResolvedValueOnce({ choice: "yes" });
    const stage = await open({ vet }, [lookUp, lookUp, say("Done.")], { permissions: {}, approve });
    await stage.ask("Go.");
    expect(stage.outcomes()).toEqual(["PERMISSION_DENIED", "success"]);
    expect(approve).toHaveBeenCalledWith({
      tool: "vet__appointment",
      needs: ["external"],
      input: { pet: "Thunderbolt" },
    });
  });

  test.each([{ tools: false }, { external: "deny" } as const])(
    "with %j, no server starts, even if its tool is allowed",
    async (requested) => {
      const { entry, PID_FILE } = await watchedServer();
      const stage = await open({ a: entry }, [], { requested, allowedTools: ["a__env"] });
      expect([stage.started(), existsSync(PID_FILE)]).toEqual([[], false]);
    },
  );

  test("a misspelt name to allow is an error, and the server is stopped", async () => {
    const { entry, expectGone } = await watchedServer();
    await expect(open({ a: entry }, [], { allowedTools: ["a__enf"] })).rejects.toThrow(
      'There is no tool "a__enf" that needs external.\nChoose from: a__env, a__colours',
    );
    await expectGone();
  });
});

test("Ctrl-C while the servers start leaves none running", async () => {
  const { entry, PID_FILE, expectGone } = await watchedServer();
  const silent = { command: process.execPath, args: ["-e", "process.stdin.resume()"] };
  const mcpServers = [
    { name: "a", entry },
    { name: "silent", entry: silent },
  ];
  const stop = new AbortController();
  const stopped = expect(startServers({ mcpServers }, stop.signal)).rejects.toThrow("aborted");
  await vi.waitFor(() => expect(existsSync(PID_FILE)).toBe(true), 30_000);
  stop.abort();
  await stopped;
  await expectGone();
});

test("a server's tool does not take the name of one of the agent's own", async () => {
  const tools = [{ ...readFile, name: "vet__appointment" }];
  expect((await open({ vet }, [], { tools })).started()).toMatchObject([
    { tools: [expect.stringMatching(/^vet__appointment_[0-9a-f]{8}$/)] },
  ]);
});

describe("a server that does not start says why, and the others run", () => {
  const node = (code: string) => ({ command: process.execPath, args: ["-e", code] });
  const complains = node('console.error("Set TOKEN."); process.exitCode = 2');

  test.each([
    ['There is no program "no-such-program". Is it on your PATH?', { command: "no-such-program" }],
    ['Put its arguments in "args".', { command: "no-such-program --flag" }],
    ["code 2. Its log ends:\nSet TOKEN.", complains],
    ["There is no folder", { ...vet, cwd: "no-such-folder" }],
    ['no tool "apointment" for includeTools', { ...vet, includeTools: ["apointment"] }],
    ['no tool "apointment" for excludeTools', { ...vet, excludeTools: ["apointment"] }],
  ])("%j", async (why, broken) => {
    const allowedTools = ["broken__tool"];
    const stage = await open({ broken, vet }, [lookUp, say("Done.")], { allowedTools });
    await stage.ask("Go.");
    expect(stage.notices()).toEqual([expect.stringContaining(why)]);
    expect(stage.told()).toEqual([APPOINTMENT]);
  });
});

test("includeTools offers only the tools that it names, and excludeTools wins", async () => {
  const lists = { includeTools: ["hang", "env"], excludeTools: ["env"] };
  const stage = await open({ a: { ...unruly, ...lists, notices: ["Mind the step."] } });
  expect(stage.notices()).toEqual(["MCP server a: Mind the step."]);
  expect(stage.started()).toMatchObject([{ tools: ["a__hang"] }]);
});

test("a server gets the variables that its entry names, and none of the agent's keys", async () => {
  vi.stubEnv("BYHAND_API_KEY", "made-up-key");
  vi.stubEnv("DISPLAY", ":7");
  vi.stubEnv("VET_TOKEN", "another-token");
  const env = { TOKEN: "made-up-token" };
  const stage = await open({ a: { ...unruly, env } }, [use("a__env"), say("Done.")]);
  vi.unstubAllEnvs();
  await stage.ask("Go.");
  expect(JSON.parse(stage.told()[0] ?? "")).toMatchObject({
    TOKEN: "made-up-token",
    DISPLAY: ":7",
  });
  expect(stage.told()[0]).not.toMatch(/made-up-key|VET_TOKEN/);
});

test.each([
  ["crash", "The server exited with code 3. Its log ends:\nOut of lettuce."],
  ["flood", "The server was stopped: it wrote over 16 MiB or 100,000 lines at once."],
])("after a %s, that server's calls say so, and the run goes on", async (tool, why) => {
  const script = [use(`a__${tool}`), use("a__env"), lookUp, say("Done.")];
  const stage = await open({ a: unruly, vet }, script);
  expect((await stage.ask("Go.")).reason).toBe("answered");
  const error = `Error (EXECUTION_ERROR): ${why}`;
  expect(stage.told()).toEqual([error, error, APPOINTMENT]);
});
