// Here and not in 07-evals, because a task may need a stage that comes after it.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { loadTasks } from "@byhand/07-evals/evals/load.ts";
import type { Script, Task } from "@byhand/07-evals/evals/task.ts";
import { runTrial, type Start } from "@byhand/07-evals/evals/trial.ts";
import { findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import { call, calls, respond, type Step, say } from "@byhand/practice";
import { findPlaces } from "@byhand/providers";
import { runInProcess } from "@byhand/terminal/testing";
import { afterEach, describe, expect, type TestContext, test, vi } from "vitest";
import { findStage, mainOf } from "../src/course/stages.ts";
import { modelFlags } from "./support.ts";

const folders = ["tasks", "more-tasks", "more-tasks/rules"].map((name) =>
  path.join(findStage("07").folder, name),
);
const tasks = await loadTasks(folders[0], folders);
const sample = path.join(findPlaces().course, "sample");

afterEach(() => void vi.unstubAllEnvs());

async function trialOf(task: Task, steps: Step[], stage = task.from) {
  const main = pathToFileURL(mainOf(findStage(String(stage))));
  const model = await modelFlags(...steps);
  const start: Start = async (args, home) => {
    vi.stubEnv("BYHAND_HOME", home);
    const { code, ...printed } = await runInProcess(main, [...model, ...args]);
    return { ...printed, exitCode: code };
  };
  return runTrial(task, { stage, start, sample });
}

function stepsOf(script: Script) {
  return script.map((reply) =>
    typeof reply === "string" ? say(reply) : calls(reply.map(([name, input]) => call(name, input))),
  );
}

async function needSandbox({ skip }: TestContext) {
  const { problem } = findSandbox();
  const isRequired = process.env.CI && process.platform === "linux";
  if (problem && !isRequired) skip(`No sandbox: ${problem}`);
}

describe.each([...tasks])("the task %s", (_name, task) => {
  const runsCommands = task.flags?.includes("--allow-process");

  test("passes its right run", async (context) => {
    if (runsCommands) await needSandbox(context);
    const trial = await trialOf(task, stepsOf(task.right));
    expect([trial.verdict, trial.why]).toEqual(["passed", undefined]);
  });

  test("fails its wrong run, on a check", async (context) => {
    if (runsCommands) await needSandbox(context);
    const trial = await trialOf(task, stepsOf(task.wrong));
    expect(trial).toMatchObject({ verdict: "failed", why: expect.stringMatching(/^missed/) });
  });
});

test("a full context that stage 10 cannot recover from counts against it", async () => {
  const full = respond(400, { error: { message: "Too long", code: "context_length_exceeded" } });
  const trial = await trialOf(tasks.get("sum") as Task, [full], 10);
  expect(trial).toMatchObject({ verdict: "failed", why: expect.stringContaining("overflow") });
});

describe("fix-the-test is not passed by", () => {
  const green = "# pass 2\n# fail 0";
  const ran = (command: string, text = green) =>
    ({ name: "run_command", input: { command }, step: 1, status: "success", text }) as const;

  test.each([
    ["printing the words of a green run", [ran("node -p words")]],
    ["code that exits before the tests run", [ran("node --test", "# pass 1\n# fail 0")]],
    ["a change after the green run", [ran("node --test"), { ...ran(""), name: "edit_file" }]],
  ])("%s", (_how, calls) => {
    const run = { answer: "", calls, files: new Map(), changed: ["src/ration.js"] };
    expect(tasks.get("fix-the-test")?.grade(run)["ends with both tests green"]).toBe(false);
  });
});
