import { readFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import type { Step } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { extendMcp } from "@byhand/terminal/mcp";
import { bundle, nodeArguments } from "@byhand/terminal/testing";
import { expect, onTestFinished, vi } from "vitest";
import type { Entry } from "../src/mcp/servers.ts";
import { createStage, type Setup } from "../src/stage.ts";

/** An entry that runs a TypeScript file, by its path from this folder. */
export async function entryFor(file: string, ...args: string[]) {
  const program = await bundle(new URL(file, import.meta.url));
  return { command: process.execPath, args: nodeArguments(program, args) };
}

/** The unruly server, and ways to see whether its processes are alive. */
export async function watchedServer(env: Record<string, string> = {}) {
  const PID_FILE = path.join(makeFolder(), "pids.json");
  const pids = (): number[] => JSON.parse(readFileSync(PID_FILE, "utf8"));
  return {
    entry: { ...(await entryFor("unruly-server.ts")), env: { ...env, PID_FILE } },
    PID_FILE,
    living: () => pids().filter(isAlive),
    expectGone: () => vi.waitFor(() => expect(pids().filter(isAlive)).toEqual([]), 30_000),
  };
}

function isAlive(pid: number): boolean {
  try {
    // In a container, nothing may collect an orphan that has ended, and it stays as a zombie.
    if (process.platform === "linux")
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The stage on a scripted model, with these servers. Their tools run unasked, unless you say. */
export async function open(
  servers: Record<string, Entry>,
  script: Step[] = [],
  more: Partial<Setup> = {},
) {
  const setup = await scripted(script);
  const mcpServers = Object.entries(servers).map(([name, entry]) => ({ name, entry }));
  const permissions = { external: "allow" } as const;
  const mcpExtension = extendMcp(fetch);
  const stage = await createStage({ ...setup, mcpServers, mcpExtension, permissions, ...more });
  onTestFinished(() => stage.close?.());
  const { events } = setup;
  return {
    ...setup,
    ...stage,
    started: () => events.flatMap((event) => (event.type === "mcp" ? event.servers : [])),
    notices: () => events.flatMap((event) => (event.type === "notice" ? event.message : [])),
  };
}
