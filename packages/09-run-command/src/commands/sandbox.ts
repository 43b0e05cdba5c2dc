import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { messageOf, type Workspace } from "@byhand/core";
import { SANDBOXES, type Sandbox } from "@byhand/core/sandboxes";
import { type CommandResult, inShell, run } from "./run.ts";

interface Options {
  readonly workspace: Workspace;
  readonly sandbox: Sandbox | undefined;
  readonly writable: boolean;
  readonly seconds: number;
  readonly signal?: AbortSignal;
}

/** Runs a shell command in the workspace, inside the sandbox if there is one. */
export async function execute(command: string, options: Options): Promise<CommandResult> {
  const { workspace, sandbox, writable, seconds, signal } = options;
  const { root } = workspace;
  const bounds = { cwd: root, seconds, signal, maxBytes: workspace.limits.maxToolOutput };
  const launch = inShell(command);
  if (!sandbox) return run(launch, bounds);

  // Find the files to hide again for each command: you may have saved a new secret since the last.
  const places = await workspace.privatePlaces(signal);
  const scratch = await realpath(await mkdtemp(path.join(tmpdir(), "byhand-command-")));
  try {
    return await run(sandbox.wrap(launch, { root, writable, places, scratch }), bounds);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export type Finding =
  | { readonly sandbox: Sandbox; readonly problem?: undefined }
  | { readonly sandbox?: undefined; readonly problem: string };

let finding: Finding | undefined;

/** This machine's sandbox, or why it has none. It is tested only once. */
export function findSandbox(): Finding {
  finding ??= probe(SANDBOXES[process.platform]);
  return finding;
}

/** Some systems block an installed sandbox, so test that it really hides two decoy files. */
export function probe(sandbox: Sandbox | undefined): Finding {
  if (!sandbox) return { problem: "this system has none. On Windows, run the agent in WSL 2." };
  try {
    tryDecoys(sandbox);
    return { sandbox };
  } catch (error) {
    return { problem: `${sandbox.name} does not work (${messageOf(error)}). ${sandbox.cure}` };
  }
}

function tryDecoys(sandbox: Sandbox): void {
  const top = realpathSync(mkdtempSync(path.join(tmpdir(), "byhand-probe-")));
  try {
    const root = path.join(top, "project");
    const scratch = path.join(top, "scratch");
    for (const folder of [root, scratch]) mkdirSync(folder);
    writeFileSync(path.join(root, "open"), "shown");
    writeFileSync(path.join(root, ".env"), "leaked");
    writeFileSync(path.join(top, "outside"), "leaked");

    const places = [{ absolute: path.join(root, ".env"), kind: "file", canMove: true }] as const;
    const view = { root, writable: false, places, scratch };
    const { program, args, env } = sandbox.wrap(inShell("cat open .env ../outside"), view);
    const ran = spawnSync(program, args, { cwd: root, env, timeout: 20_000 });
    if (ran.error) throw ran.error;

    const text = `${ran.stdout}${ran.stderr}`;
    if (text.includes("leaked")) throw new Error("it let a decoy be read");
    if (!text.includes("shown")) throw new Error(text.split("\n")[0] || "it ran nothing");
  } finally {
    rmSync(top, { recursive: true, force: true });
  }
}
