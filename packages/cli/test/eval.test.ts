import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Results } from "@byhand/07-evals/evals/results.ts";
import { makeFolder } from "@byhand/core/testing";
import { hang, respond, say } from "@byhand/practice";
import { bundle, runFile } from "@byhand/terminal/testing";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findStage, mainOf } from "../src/course/stages.ts";
import * as stageCommand from "../src/eval/stage-command.ts";
import { byhand, MAIN, modelFlags, settingsError } from "./support.ts";

// Each trial is a process, and a bundle of stage 07 starts sooner than its source.
const { commandFor } = stageCommand;
const source = mainOf(findStage("7"));
const bundled = fileURLToPath(await bundle(pathToFileURL(source)));
vi.spyOn(stageCommand, "commandFor").mockImplementation((stage, flags) => {
  const { args, ...command } = commandFor(stage, flags);
  return { ...command, args: [bundled, ...args.slice(args.indexOf(source) + 1)] };
});

let work = "";
beforeEach(() => {
  work = makeFolder();
  vi.stubEnv("BYHAND_WORK", work);
});
afterEach(() => vi.unstubAllEnvs());

function savedVerdicts() {
  const text = readFileSync(path.join(work, "evals", "07-evals-1.json"), "utf8");
  return Results.parse(JSON.parse(text)).tasks.flatMap((task) => task.trials.map((t) => t.verdict));
}

test("Ctrl-C keeps the trials that ended, with a provider's error counted apart", async () => {
  const pressCtrlC = () => {
    process.emit("SIGINT");
    return hang();
  };
  const model = await modelFlags(say("42"), respond(503, { error: "Busy" }), pressCtrlC);
  const ended = await byhand("eval", "sum", "--stage=7", ...model);
  expect(ended.code).toBe(130);
  expect(ended.stdout).toMatch(/1 of 1 +\| 21% to 100% +\| 1 .*after 2 of 5 trials/s);
  expect(savedVerdicts()).toEqual(["passed", "provider_error"]);
});

test("a task of your own runs from any folder, and the practice model is labelled", async () => {
  const text = `export const task = { prompt: "What files are here?", from: 3, right: [], wrong: [],
    grade: (run: { calls: unknown[] }) => ({ looks: run.calls.length > 0 }) };`;
  const file = path.join(makeFolder({ "my task.ts": text }), "my task.ts");
  const { code, stdout } = await runFile(MAIN, ["eval", file, "--stage=7", "--trials=1"]);
  expect(stdout).toMatch(/my task +\| 1 of 1.*show only that the harness works/s);
  expect([code, savedVerdicts()]).toEqual([0, ["passed"]]);
});

test("a fault reaches the stage, and the report names it", async () => {
  const flags = ["--stage=7", "--trials=1", "--provider=practice", "--fault=rate-limit"];
  const { stdout } = await byhand("eval", "list", ...flags);
  expect(stdout).toContain("The fault rate-limit was switched on.");
  expect(savedVerdicts()).toEqual(["provider_error"]);
});

test("a full context counts against the stage", async () => {
  const model = await modelFlags(
    respond(400, { error: { message: "Too long", code: "context_length_exceeded" } }),
  );
  const ended = await byhand("eval", "sum", "--stage=7", "--trials=1", ...model);
  expect(ended.stdout).toMatch(/sum +\| 0 of 1 /);
  expect(ended.code).toBe(0);
});

test("a run with nothing to grade fails, and never saves over an earlier one", async () => {
  for (const _ of [1, 2]) expect((await byhand("eval", "edit", "--stage=7")).code).toBe(1);
  expect(readdirSync(path.join(work, "evals"))).toEqual(["07-evals-1.json", "07-evals-2.json"]);
});

test.each([
  [["--stage=6", "--experiment=description"], /--stage 7 or later/],
  [["list", "sum", "--experiment=description"], /one task/],
  [["--provider=practice", "--fault=rain"], /no fault called "rain"/],
  [["summ"], /no task "summ"/],
  [["--provider=openai"], /needs a key/],
])("eval %j is refused before any trial", async (args, words) => {
  await expect(byhand("eval", ...args)).rejects.toMatchObject(settingsError(words));
  expect(readdirSync(work)).toEqual([]);
});

test("a key reaches a trial through the environment, never its command line", () => {
  vi.stubEnv("BYHAND_API_KEY", "made-up");
  const { args, env } = commandFor(findStage("7"), { provider: "openai", apiKey: "made-up" });
  expect(args.join(" ")).not.toContain("made-up");
  expect(env.BYHAND_API_KEY).toBe("made-up");
});
