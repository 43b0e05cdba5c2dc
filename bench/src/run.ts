import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { ANSWER, type Call } from "./replies.ts";
import { startServer } from "./server.ts";

export const execute = promisify(execFile);

export interface Job {
  /** The temporary folder of the whole benchmark. */
  readonly scratch: string;
  readonly cwd: string;
  /** Arguments for Node. The prompt is added after them. */
  readonly args: readonly string[];
  /** What the server asks for, one call a step. */
  readonly calls?: readonly Call[];
  /** The bundle of `usage.ts`, if memory is to be measured. */
  readonly probe?: string;
}

export interface Run {
  readonly firstRequestMs: number;
  /** From each request to the next. */
  readonly stepsMs: number[];
  readonly peakMb: number;
  readonly lastBody: string;
}

/** Runs an agent in a new process. It throws unless that took every step and gave the answer. */
export async function runAgent({ scratch, cwd, args, calls = [], probe }: Job): Promise<Run> {
  const server = await startServer(calls);
  // A new home each time, or the reply cache could answer in place of the server.
  const home = mkdtempSync(path.join(scratch, "home-"));
  const usageFile = path.join(home, "usage");
  const model = { BYHAND_BASE_URL: server.baseUrl, BYHAND_MODEL: "bench" };
  const env = { ...environmentFor(home), ...model, USAGE_FILE: usageFile };
  const all = [...(probe ? ["--require", probe] : []), ...args, "Read the files."];
  try {
    const start = performance.now();
    const running = execute(process.execPath, all, { cwd, env, timeout: 120_000, maxBuffer: 1e8 });
    // Left open, it would be waited for as a pipe that adds to the prompt.
    running.child.stdin?.end();
    const { stdout } = await running;

    const { arrivals } = server;
    assert.equal(stdout.trim(), ANSWER, `${args.join(" ")} did not print the answer.`);
    assert.equal(arrivals.length, calls.length + 1, `${args.join(" ")} missed or added a step.`);
    const [firstRequestMs = Number.NaN, ...stepsMs] = arrivals.map(
      (time, index) => time - (arrivals[index - 1] ?? start),
    );
    const peakMb = probe ? Number(readFileSync(usageFile, "utf8")) : Number.NaN;
    return { firstRequestMs, stepsMs, peakMb, lastBody: server.lastBody() };
  } finally {
    server.close();
  }
}

/** Your own provider and keys must have no part in a run. */
export function environmentFor(home: string): NodeJS.ProcessEnv {
  const isSetting = /^(BYHAND|OPENAI|ANTHROPIC)_/;
  const others = Object.entries(process.env).filter(([name]) => !isSetting.test(name));
  const own = { BYHAND_HOME: home, BYHAND_ENV_FILE: path.join(home, ".env") };
  return { ...Object.fromEntries(others), ...own };
}
