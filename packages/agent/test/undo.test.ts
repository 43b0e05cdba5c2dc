import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeFolder } from "@byhand/core/testing";
import { say, use } from "@byhand/practice";
import { beforeEach, expect, test, vi } from "vitest";
import { createAgent, SettingsError } from "../src/index.ts";
import { agentFor, outcomes, tool } from "./support.ts";

const prompt = "Make it pears";
const files = { "a.txt": "apples" };
const write = use("write_file", { path: "a.txt", content: "pears" });
const script = [use("read_file", { path: "a.txt" }), write, say("Done.")];
const config = { undo: true, permissions: { write: "allow" } };
const textIn = (folder) => readFileSync(path.join(folder, "a.txt"), "utf8");

let home = "";
beforeEach(() => {
  home = makeFolder();
  vi.stubEnv("BYHAND_HOME", home);
});

test("another agent, with no model, undoes a run, and then has nothing to undo", async () => {
  const { run, folder } = agentFor(script, {}, config);
  const workspace = makeFolder(files);
  await run({ prompt, workspace });
  expect([textIn(workspace), readdirSync(home)]).toEqual(["pears", ["checkpoints"]]);

  const { undo } = createAgent({ undo: true, workspace: folder });
  await expect(undo()).rejects.toThrow("nothing to undo");
  expect(await undo({ workspace })).toMatchObject({ prompt, restored: ["a.txt"], left: [] });
  expect(textIn(workspace)).toBe("apples");
  await expect(undo({ workspace })).rejects.toThrow("nothing to undo");
});

test("memory alone keeps no checkpoint", async () => {
  const { run, undo } = agentFor(script, files, { ...config, undo: undefined, memory: true });
  expect(outcomes(await run({ prompt }))).toEqual(["success", "success"]);
  expect(existsSync(path.join(home, "checkpoints"))).toBe(false);
  await expect(undo()).rejects.toThrow(
    new SettingsError("agent.undo needs config.undo, set before the run."),
  );
});

test("an undo never guesses its workspace", async () => {
  const { undo } = createAgent({ undo: true, builtInTools: false });
  await expect(undo()).rejects.toThrow("Give a workspace");
  await expect(undo({ folder: "." })).rejects.toThrow('has no setting "folder"');
});

test("a run that goes on by resume is told of an undo", async () => {
  const { run, undo, server } = agentFor([...script, say("Oh.")], files, {
    ...config,
    memory: true,
  });
  const { session } = await run({ prompt });
  await undo();
  await run({ prompt: "Well?", resume: session });
  expect(JSON.stringify(server.requests.at(-1).body)).toMatch(/undid.*a\.txt.*Well\?/);
});

test("a run that goes on by messages must read an undone file again", async () => {
  const { run, undo, folder } = agentFor([...script, write, say("Oh.")], files, config);
  const { messages } = await run({ prompt });
  await undo();
  expect(outcomes(await run({ prompt: "Again", messages }))).toEqual(["CONFLICT"]);
  expect(textIn(folder)).toBe("apples");
});

test("an undo waits for the last call of a run that was stopped", async () => {
  const stop = new AbortController();
  const slow = tool("slow", async (_input, { root }) => {
    stop.abort();
    await sleep(100);
    writeFileSync(path.join(root, "a.txt"), "pears");
    return { text: "" };
  });
  const tools = [{ ...slow, needs: ["write"] }];
  const { run, undo, folder } = agentFor([use("slow")], files, { ...config, tools });
  expect((await run({ prompt, signal: stop.signal })).reason).toBe("interrupted");
  expect((await undo()).restored).toEqual(["a.txt"]);
  expect(textIn(folder)).toBe("apples");
});
