import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Workspace } from "@byhand/core";
import { asUser, type Finding, probe, SANDBOXES, type Sandbox } from "@byhand/core/sandboxes";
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
  if (!sandbox) return run(asUser(launch), bounds);

  // Find the files to hide again for each command: you may have saved a new secret since the last.
  const places = await workspace.privatePlaces(signal);
  const scratch = await realpath(await mkdtemp(path.join(tmpdir(), "byhand-command-")));
  try {
    return await run(sandbox.wrap(launch, { root, writable, places, scratch }), bounds);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export type { Finding };

let finding: Finding | undefined;

/** This machine's sandbox, or why it has none. It is tested only once. */
export function findSandbox(): Finding {
  finding ??= probe(SANDBOXES[process.platform]);
  return finding;
}
