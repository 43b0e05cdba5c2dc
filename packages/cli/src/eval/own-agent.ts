// Trials of any agent that keeps the contract. Stage 07's harness reads a stage's events instead.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compare, layOut, snapshot } from "@byhand/07-evals/evals/files.ts";
import { grade } from "@byhand/07-evals/evals/grade.ts";
import type { Trial } from "@byhand/07-evals/evals/results.ts";
import type { Task } from "@byhand/07-evals/evals/task.ts";
import { hideSecrets, isObject, parseJson } from "@byhand/core";
import { oneLine } from "@byhand/terminal";
import { callsIn, lackIn, spentIn, toolsIn } from "./requests.ts";
import type { Runner, WatchedRun } from "./runner.ts";

const CONTRACT_FLAGS = [
  ...["--max-steps", "--allow-write", "--read-only", "--allow-command", "--command-timeout"],
  ...["--continue", "--context-size", "--mcp-config", "--allow-tool"],
];

/** One attempt at a task, with a fresh workspace and a fresh HOME. */
export async function runAgentTrial(task: Task, runner: Runner, sample: string): Promise<Trial> {
  const folder = await mkdtemp(path.join(tmpdir(), "byhand-trial-"));
  try {
    return await attempt(task, runner, sample, folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function attempt(task: Task, runner: Runner, sample: string, folder: string): Promise<Trial> {
  const flags = await flagsFor(task, folder);
  const foreign = namesOf(flags).find((name) => !CONTRACT_FLAGS.includes(name));
  if (foreign) return { verdict: "unable", why: `${foreign} is only for stages` };

  const places = { cwd: path.join(folder, "project"), home: path.join(folder, "home") };
  await layOut(places.cwd, sample, task);
  const before = await snapshot(places.cwd);

  let lack: string | undefined;
  async function ask(prompt: string, args: string[], earlier?: string): Promise<WatchedRun> {
    const names = namesOf(args);
    const run = await runner.run([...args, prompt], places, (request) => {
      lack = lackIn(request, { ...task, earlier }, names);
      // A request with no tools may only come before the real work, such as one for a title.
      return !lack || toolsIn(request).length === 0;
    });
    if (!run.hasAsked) {
      await runner.proveItStarts(run, names.length > 0 ? [prompt] : undefined, places);
      const named = names.filter((name) => run.stderr.includes(name));
      const suspects = (named.length > 0 ? named : names).join(" ");
      if (suspects && !run.problem) lack = `does not start with ${suspects}`;
    }
    return run;
  }

  let ended = await ask(task.earlier ?? task.prompt, flags);
  if (task.earlier !== undefined && ended.code === 0 && !lack) {
    ended = await ask(task.prompt, [...flags, "--continue"], task.earlier);
  }
  if (lack) return { verdict: "unable", why: `${lack} (chapter ${task.from})` };

  const answer = ended.problem ? "" : ended.stdout.trim();
  const calls = callsIn(ended.exchanges);
  const { files, changed } = compare(before, await snapshot(places.cwd));
  // An agent may keep its sessions in the workspace, in a hidden file that no call names.
  const isOwnData = (name: string): boolean =>
    name.startsWith(".") &&
    !before.has(name) &&
    !calls.some(({ input }) => JSON.stringify(input).includes(path.basename(name)));
  const run = { answer, calls, files, changed: changed.filter((name) => !isOwnData(name)) };
  const graded = grade(task, run, reasonOf(ended));

  // The agent writes its own requests, so one that is refused as wrong or too long is its doing.
  const failure = ended.exchanges.at(-1)?.failure;
  const isProviders = failure && failure.kind !== "rejected" && !failure.isOverflow;
  if (isProviders && graded.verdict === "failed") {
    return { verdict: "provider_error", why: failure.message };
  }
  const { steps, usage } = spentIn(ended.exchanges);
  const tools = calls.map((call) => call.name);
  return { ...graded, run: { tools, answer: hideSecrets(answer), steps, ...usage } };
}

function reasonOf({ code, problem, stderr, exchanges }: WatchedRun): string {
  const failure = exchanges.at(-1)?.failure;
  if (problem) return problem;
  if (code === 0) return exchanges.length > 0 ? "answered" : "it never asked the model";
  if (failure) return failure.isOverflow ? "overflow" : failure.what;
  const how = code === null ? "a signal" : `exit code ${code}`;
  const error = stderr.split("\n").findLast((line) => /^\S*(error|exception)\b/i.test(line));
  return error ? `${how}, after ${oneLine(error, 200)}` : how;
}

/** The task's flags, as the contract has them: no --allow-process, and an MCP config in a file. */
async function flagsFor(task: Task, folder: string): Promise<string[]> {
  const flags = (task.flags ?? []).filter((flag) => flag !== "--allow-process");
  for (const [index, word] of flags.entries()) {
    if (flags[index - 1] !== "--mcp-config" || !isObject(parseJson(word))) continue;
    const file = path.join(folder, `mcp-${index}.json`);
    await writeFile(file, word);
    flags[index] = file;
  }
  return flags;
}

function namesOf(args: readonly string[]): string[] {
  return args.flatMap((word) => word.match(/^--[\w-]+/) ?? []);
}
