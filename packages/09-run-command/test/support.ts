import { execFileSync, spawnSync } from "node:child_process";
import { Workspace } from "@byhand/core";
import { type Files, makeFolder } from "@byhand/core/testing";
import { type TestContext, vi } from "vitest";
import { execute, type Finding, findSandbox } from "../src/commands/sandbox.ts";

export const DECOY = "made-up-secret";

export const WORKS: Finding = { sandbox: { name: "pretend", cure: "", wrap: (launch) => launch } };
export const NONE: Finding = { problem: "this system has none." };

const { sandbox, problem } = findSandbox();

export function needSandbox({ skip }: TestContext) {
  if (sandbox) return;
  if (process.env.CI && process.platform === "linux") throw new Error(`No sandbox: ${problem}`);
  skip(`No sandbox: ${problem}`);
}

export function needShell({ skip }: TestContext) {
  skip(process.platform === "win32", "These commands need a Unix shell.");
}

export function needGit({ skip }: TestContext) {
  skip(spawnSync("git", ["--version"]).status !== 0, "git is not installed.");
}

export const openFolder = (files: Files = {}) => new Workspace(makeFolder(files));

type Options = Partial<Parameters<typeof execute>[1]>;

export function inside(workspace: Workspace, command: string, options: Options = {}) {
  return execute(command, { workspace, sandbox, writable: true, seconds: 50, ...options });
}

/** A guard proves nothing unless the same command succeeds without it. */
export function bare(workspace: Workspace, command: string, options: Options = {}) {
  return inside(workspace, command, { ...options, sandbox: undefined });
}

/** Starts a command on a stopped clock, and moves that on by `seconds` once it is under way. */
export async function outOfTime<Result>(
  seconds: number,
  start: () => Promise<Result>,
  underWay: () => Promise<unknown>,
) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const running = start();
  try {
    await underWay();
    vi.advanceTimersByTime(seconds * 1000);
  } finally {
    vi.useRealTimers();
  }
  return running;
}

export function git({ root }: Workspace, ...args: string[]) {
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1" };
  const me = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  execFileSync("git", [...me, ...args], { cwd: root, env, stdio: "pipe" });
}
