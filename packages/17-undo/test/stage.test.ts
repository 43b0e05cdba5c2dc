import type { ChildProcess } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import { createSimulator, practiceFetch, type Step, say, use } from "@byhand/practice";
import { envServing, scripted } from "@byhand/providers/testing";
import { bundle, runFile, runInProcess } from "@byhand/terminal/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createStage } from "../src/stage.ts";
import { commandTool, open } from "./support.ts";

const FILES = { "a.txt": "apples\n", "b.txt": "beans\n" };
const read = use("read_file", { path: "a.txt" });
const write = (content: string) => use("write_file", { path: "a.txt", content });

async function converse(script: Step[]) {
  const bench = await scripted(script, FILES);
  const undoHome = path.join(bench.workspace.root, "../home");
  const stage = await createStage({ ...bench, undoHome, permissions: { write: "allow" } });
  onTestFinished(() => stage.close?.());
  return { ...bench, ...stage, undoHome };
}

test("a run that only reads stores nothing", async () => {
  const { ask, undoHome, outcomes } = await converse([read, say("Apples.")]);
  await ask("Read it.");
  expect([outcomes(), fs.existsSync(undoHome)]).toEqual([["success"], false]);
});

test.for([
  ["needs only read", { needs: ["read"] }, false],
  ["says that it cannot write", { needs: ["external"], canWrite: () => false }, false],
  ["acts outside, as an MCP tool does", { needs: ["external"] }, true],
] as const)(
  "a snapshot is taken only if the tool may write: one that %s",
  async ([, declared, isSaved]) => {
    const { prompt, call, at } = open(FILES);
    await prompt(() => call({ ...commandTool(() => {}), ...declared }));
    expect(fs.existsSync(at("../home"))).toBe(isSaved);
  },
);

test("after /undo the model is told, once, and must read the file again", async () => {
  const script = [read, write("pears\n"), say("Done."), write("plums\n"), say("No."), say("Bye.")];
  const { ask, commands, server, told } = await converse(script);
  await ask("Change it.");
  expect(await commands?.["/undo"]?.()).toMatchObject({
    prompt: "Change it.",
    restored: ["a.txt"],
  });
  expect(server.requests).toHaveLength(3);
  await ask("Again.");
  await ask("Thanks.");
  expect(JSON.stringify(server.requests.at(-1)?.body).match(/I undid.*?a\.txt/g)).toHaveLength(1);
  expect(told().at(-1)).toContain("has not been read yet");
});

describe("as a process", () => {
  const source = new URL("../src/main.ts", import.meta.url);

  async function start(fetch: typeof globalThis.fetch, files: Record<string, string> = FILES) {
    const bench = open(files);
    const { OPENAI_BASE_URL } = await envServing(fetch);
    const env = {
      BYHAND_HOME: bench.at("../home"),
      BYHAND_BASE_URL: OPENAI_BASE_URL,
      BYHAND_MODEL: "m",
    };
    const stage = async (args: string[], onStart?: (child: ChildProcess) => void) =>
      runFile(await bundle(source), ["-w", bench.root, ...args], { env, onStart });
    const inProcess = (args: string[]) =>
      runInProcess(source, ["-w", bench.root, ...args], { env });
    return { ...bench, stage, inProcess };
  }

  test("after --undo, --continue tells the model, and the practice model answers", async () => {
    const { inProcess: stage } = await start(practiceFetch);
    await stage(["--allow-write", "Write 'pears' to a.txt"]);
    expect(await stage(["--undo"])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("taken back a.txt"),
    });
    const { stdout, stderr } = await stage(["--continue", "--trace", "Read b.txt"]);
    expect(stderr).toContain("I undid your changes");
    expect(stdout).toBe("b.txt says:\n  beans\n");
  });

  test("two undos at once never take back one prompt twice", async () => {
    const { stage, run, put, read } = await start(practiceFetch);
    const many = [...Array(60).keys()].map((n) => `many/${n}.txt`);
    await run(() => ["a.txt", ...many].map((file) => put(file, "pears")));
    const codes = (await Promise.all([stage(["--undo"]), stage(["--undo"])])).map(
      ({ code }) => code,
    );
    expect([codes.sort(), read("a.txt")]).toEqual([[0, 1], "apples\n"]);
  });

  test.skipIf(!findSandbox().sandbox)(
    "a command that is killed is undone, but not what anyone did afterwards",
    async () => {
      const slow =
        'const fs = require("fs"); fs.writeFileSync("a.txt", "pears"); fs.rmSync("b.txt"); setTimeout(() => {}, 60000);';
      const { fetch } = createSimulator([use("run_command", { command: "node slow.cjs" })]);
      const { stage, at, put, read, run, undo, stored } = await start(fetch, {
        ...FILES,
        "slow.cjs": slow,
      });
      let child: ChildProcess | undefined;
      const running = stage(["--allow-write", "--allow-command", "node", "Go."], (started) => {
        child = started;
      });
      onTestFinished(() => void child?.kill("SIGKILL"));
      await vi.waitUntil(() => !fs.existsSync(at("b.txt")), 45_000);
      const gone = Date.now();
      await expect(undo()).rejects.toThrow(`in use by process ${child?.pid}`);
      await vi.waitUntil(() => fs.statSync(stored("1/before.json")).mtimeMs > gone, 45_000);
      child?.kill("SIGKILL");
      await running;

      await sleep(50);
      put("mine.txt", "mine");
      await run(() => put("a.txt", "plums"));
      await undo();
      expect(await undo()).toMatchObject({
        restored: ["a.txt", "b.txt"],
        left: [{ path: "mine.txt" }],
      });
      expect(["a.txt", "b.txt", "mine.txt"].map(read)).toEqual(["apples\n", "beans\n", "mine"]);
    },
  );
});
