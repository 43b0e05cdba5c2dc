// Every check is proved both ways: right agents pass it, and a named mistake fails it.
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { findSandbox } from "../../packages/09-run-command/src/commands/sandbox.ts";
import {
  type AgentCommand,
  type Check,
  chapterOf,
  loadChapter,
  loadTask,
  runCheck,
  runChecks,
} from "../../packages/check/src/index.ts";
import { listStages } from "../../packages/cli/src/course/stages.ts";
import { agentAt } from "../../packages/cli/src/course/steps.ts";
import { stageProject } from "../../packages/cli/src/project.ts";
import { bundle, commandOf, SCRATCH } from "./bundle.ts";
import { MISTAKES } from "./mistakes.ts";
import { TASK_MISTAKES } from "./task-mistakes.ts";

const stages = listStages();
const chapters = await Promise.all(stages.map(({ number }) => loadChapter(number)));
const tasks = await Promise.all(stages.map(({ number }) => loadTask(number)));
const checks = [...chapters, ...tasks].flatMap((each) => each.checks);
const mistakes = [...MISTAKES, ...TASK_MISTAKES];
const LAST = String(stages.length);

afterAll(() => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 3 }));

/** The last agent takes every chapter. The others take the newest chapter that has checks. */
function checksFor(number: number): Check[] {
  const known = chapters.slice(0, number).filter((chapter) => chapter.checks.length > 0);
  return (number === stages.length ? known : known.slice(-1)).flatMap((each) => each.checks);
}

async function failuresOf(command: AgentCommand, chosen: readonly Check[]): Promise<object[]> {
  const failures: object[] = [];
  for await (const { check, failure } of runChecks(chosen, command)) {
    if (failure) failures.push({ [check.id]: Object.fromEntries(failure) });
  }
  return failures;
}

function oneFile(source: string): Promise<AgentCommand> {
  return bundle(new Map([["agent.ts", source]]), "agent.ts").then(commandOf);
}

test.for(stages)("stage $id passes", async (stage, { skip }) => {
  const runsCommands = [9, 10, 12, 19, stages.length].includes(stage.number);
  skip(runsCommands && !findSandbox().sandbox, "With no sandbox, a stage runs no command unasked.");
  const command = commandOf(await bundle(stageProject(stage), "src/main.ts"));
  expect(await failuresOf(command, checksFor(stage.number))).toEqual([]);
});

test.concurrent.each(stages)("the one-file agent passes at the end of $id", async ({ number }) => {
  expect(await failuresOf(await oneFile(agentAt(`${number}`)), checksFor(number))).toEqual([]);
});

test.concurrent.each(stages)(
  "the new task of $id has a solution that passes",
  async ({ number }) => {
    const solution = await oneFile(agentAt(`${number}.new`));
    expect(await failuresOf(solution, (await loadTask(number)).checks)).toEqual([]);
  },
);

test("every check has a mistake", () => {
  expect(new Set(mistakes.map(([id]) => id))).toEqual(new Set(checks.map(({ id }) => id)));
});

test.concurrent.each(mistakes)("%s catches %s", async (id, _name, find, replace) => {
  const check = checks.find((each) => each.id === id) ?? expect.fail(`There is no check ${id}.`);
  const pieces = agentAt(id.includes(".new") ? `${chapterOf(check)}.new` : LAST).split(find);
  expect(pieces.length - 1, `how often the agent has: ${find}`).toBe(1);

  const { failure, isStuck } = await runCheck(check, await oneFile(pieces.join(replace)));
  expect(failure).toBeDefined();
  expect(isStuck, "a mistake that stops the agent from starting proves nothing").toBe(false);
});

test.each(stages)("each check of $id links to a heading of its chapter", ({ id, number }) => {
  const page = readFileSync(path.join(import.meta.dirname, `../../docs/chapters/${id}.md`), "utf8");
  const headings = [...page.matchAll(/^#+ (.*)/gm)].map(([, text = ""]) =>
    text.toLowerCase().match(/\w+/g)?.join("-"),
  );
  const anchors = checks
    .filter((check) => chapterOf(check) === number)
    .map(({ anchor = "the-contract" }) => anchor);
  expect(anchors.filter((anchor) => !headings.includes(anchor))).toEqual([]);
});
