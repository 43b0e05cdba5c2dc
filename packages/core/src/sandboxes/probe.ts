import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { messageOf } from "../shared/errors.ts";
import type { Sandbox } from "./sandbox.ts";

export type Finding =
  | { readonly sandbox: Sandbox; readonly problem?: undefined }
  | { readonly sandbox?: undefined; readonly problem: string };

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
    const launch = { program: "/bin/sh", args: ["-c", "cat open .env ../outside"], env: {} };
    const { program, args, env } = sandbox.wrap(launch, view);
    const ran = spawnSync(program, args, { cwd: root, env, timeout: 20_000 });
    if (ran.error) throw ran.error;

    const text = `${ran.stdout}${ran.stderr}`;
    if (text.includes("leaked")) throw new Error("it let a decoy be read");
    if (!text.includes("shown")) throw new Error(text.split("\n")[0] || "it ran nothing");
  } finally {
    rmSync(top, { recursive: true, force: true });
  }
}
