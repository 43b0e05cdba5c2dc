import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { createSimulator, type Step, say, use } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { bundle, openTerminal, runFile, runInProcess } from "@byhand/terminal/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { entryFor, watchedServer } from "./support.ts";

const SOURCE = new URL("../src/main.ts", import.meta.url);
const MAIN = await bundle(SOURCE);
const configOf = (mcpServers: object) => JSON.stringify({ mcpServers });

async function onModel(...script: Step[]) {
  const { url, close } = await serve(createSimulator(script).fetch);
  onTestFinished(close);
  return ["--base-url", url, "--model", "scripted", "--no-cache"];
}

describe("no server outlives the agent, and nor does its child", () => {
  async function prepare(...script: Step[]) {
    const server = await watchedServer({ STUBBORN: "yes" });
    const config = ["--mcp-config", configOf({ a: server.entry }), "--allow-tool", "a__hang"];
    return { ...server, flags: [...(await onModel(...script)), ...config] };
  }

  test("after a normal end", async () => {
    const { flags, expectGone } = await prepare(say("Done."));
    expect(await runFile(MAIN, [...flags, "Go."])).toMatchObject({ code: 0, stdout: "Done.\n" });
    await expectGone();
  });

  test("after Ctrl-C in a call", async () => {
    const { flags, expectGone } = await prepare(use("a__hang"));
    const terminal = await openTerminal(MAIN, [...flags, "Go."]);
    await terminal.waitFor("● a__hang");
    terminal.type("\x03");
    expect(await terminal.exited).toBe(130);
    await expectGone();
  });

  // Windows has no watchdog: there, a killed agent relies on the server seeing its input close.
  test.skipIf(process.platform === "win32")("after the agent is killed outright", async () => {
    const { flags, living, expectGone } = await prepare(use("a__hang"));
    const terminal = await openTerminal(MAIN, [...flags, "Go."]);
    await terminal.waitFor("● a__hang");
    expect(living()).toHaveLength(2);
    terminal.kill("SIGKILL");
    await expectGone();
  });
});

test("in a conversation, Ctrl-C cancels a call and leaves the server, and /new restarts it", async () => {
  const model = await onModel(use("a__hang"), use("a__colours"), say("Still there."));
  const config = ["--mcp-config", configOf({ a: await entryFor("unruly-server.ts") })];
  const terminal = await openTerminal(MAIN, [...model, ...config, "--allow-tool", "a__hang"]);
  await terminal.waitFor("›");
  terminal.type("Go.\r");
  await terminal.waitFor("● a__hang");
  terminal.type("\x03");
  await terminal.waitFor("you interrupted it");
  await terminal.waitFor("›");
  terminal.type("Again.\r");
  await terminal.waitFor("It has your rights, and no sandbox.");
  await terminal.waitFor("a reason: ");
  terminal.type("y\r");
  await terminal.waitFor("\\u001b[2Jwiped");
  await terminal.waitFor("›");
  terminal.type("/new\r");
  await terminal.waitFor("MCP server a: 6 tools");
});

test("a server's question is shown, even for a tool that is allowed", async () => {
  const model = await onModel(use("a__ask"), say("Done."));
  const config = ["--mcp-config", configOf({ a: await entryFor("unruly-server.ts") })];
  const terminal = await openTerminal(MAIN, [...model, ...config, "--allow-tool", "a__ask", "Go."]);
  await terminal.waitFor("Dig here?");
  await terminal.waitFor("[y]es or [n]o: ");
  terminal.type("n\r");
  await terminal.waitFor('"decline"');
  expect(await terminal.exited).toBe(0);
});

describe("a workspace's .mcp.json", async () => {
  const vet = await entryFor("../examples/vet-server.ts");
  const practice = (folder: string) => [
    "--provider=practice",
    "--no-stream",
    "-w",
    folder,
    "Hello",
  ];

  test("starts after a yes, then unasked, and asks again once it has changed", async () => {
    const folder = makeFolder({ ".mcp.json": configOf({ vet }) });
    const first = await openTerminal(MAIN, practice(folder));
    await first.waitFor("It runs outside the sandbox");
    await first.waitFor("[y]es or [n]o: ");
    first.type("y\r");
    await first.waitFor("MCP server vet: 1 tool");
    await first.exited;

    expect((await runInProcess(SOURCE, practice(folder))).stderr).toContain(
      "MCP server vet: 1 tool",
    );

    writeFileSync(path.join(folder, ".mcp.json"), configOf({ vet: { ...vet, env: { A: "b" } } }));
    const third = await openTerminal(MAIN, practice(folder));
    await third.waitFor('has changed the MCP server "vet"');
    await third.waitFor("[y]es or [n]o: ");
    third.type("\x03");
    expect(await third.exited).toBe(130);
  });

  test("starts nothing with no terminal to ask in, and --no-mcp ignores it", async () => {
    const { entry, PID_FILE } = await watchedServer();
    const folder = makeFolder({ ".mcp.json": configOf({ a: entry }) });
    const { code, stderr } = await runInProcess(SOURCE, practice(folder));
    expect([code, existsSync(PID_FILE)]).toEqual([0, false]);
    expect(stderr).toContain("MCP server a was not started. You have not approved");
    expect((await runInProcess(SOURCE, ["--no-mcp", ...practice(folder)])).stderr).not.toContain(
      "MCP",
    );
  });
});
