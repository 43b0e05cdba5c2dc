// An agent's MCP servers, which stay up between its runs.
import { unlessAborted } from "@byhand/core";
import type { Transport } from "@byhand/core/programs";
import { httpFetch } from "@byhand/providers";
import { extendMcp, type McpExtension } from "@byhand/terminal/mcp";
import {
  createAccess,
  isOffered,
  nameFor,
  type Servers,
  type Setup,
  startServers,
  stopServers,
  toTool,
} from "./last-stage.ts";

type Configured = NonNullable<Setup["mcpServers"]>[number];

/** One server, from the moment that a run asks for it. */
interface Kept {
  readonly started: Promise<Servers>;
  /** Gives up the start, if it is still under way. */
  readonly cancel: () => void;
  /** Whether it is starting or running. */
  readonly isUsable: () => boolean;
  /** How many runs are waiting for it to start. */
  waiting: number;
}

export interface ServerPool {
  /** The servers for one run. Any that is not running is started. */
  lend(setup: Setup, signal: AbortSignal): Promise<Servers>;
  close(): Promise<void>;
}

/** The pools that may have servers. One listener serves them all, since Node warns of many. */
const unclosed = new Set<ServerPool>();

function closeAll(): void {
  for (const pool of unclosed) void pool.close();
}

export function createServerPool(): ServerPool {
  const kept = new Map<string, Kept>();
  const pool = { lend, close };
  let closing: Promise<unknown> | undefined;

  async function lend(setup: Setup, signal: AbortSignal): Promise<Servers> {
    signal.throwIfAborted();
    const mayCall = isOffered(createAccess(setup), { needs: ["external"] });
    const wanted = mayCall ? (setup.mcpServers ?? []) : [];
    const all = await Promise.all(wanted.map((server) => waitFor(server, setup, signal)));
    // Each was started by itself, so only now can a clash of names be settled.
    const taken = new Set(setup.tools?.map(({ name }) => name));
    const running = all
      .flatMap((servers) => servers.running)
      .map((server) => {
        const { name, session, listed } = server;
        const tools = listed.map((tool) => toTool(session, tool, nameFor(name, tool.name, taken)));
        return { ...server, tools };
      });
    return { running, failed: all.flatMap((servers) => servers.failed) };
  }

  async function waitFor(server: Configured, setup: Setup, signal: AbortSignal): Promise<Servers> {
    const last = kept.get(server.name);
    const one = last?.isUsable() ? last : start(server, setup.mcpTimeout);
    kept.set(server.name, one);
    unclosed.add(pool);
    process.off("beforeExit", closeAll).once("beforeExit", closeAll);

    one.waiting++;
    return unlessAborted(signal, () => one.started).finally(() => {
      one.waiting--;
      // A start that nobody waits for would keep the program from exiting.
      if (one.waiting === 0) one.cancel();
    });
  }

  async function close(): Promise<void> {
    for (const { started, cancel } of kept.values()) {
      cancel();
      closing = Promise.all([closing, started.then(stopServers)]);
    }
    kept.clear();
    unclosed.delete(pool);
    if (unclosed.size === 0) process.off("beforeExit", closeAll);
    await closing;
  }
  return pool;
}

function start(server: Configured, mcpTimeout?: number): Kept {
  const starting = new AbortController();
  let state: "starting" | "running" | "over" = "starting";

  async function* watch({ lines }: Transport): AsyncGenerator<string> {
    try {
      yield* lines;
    } finally {
      // While it starts, the client may replace a process that has exited.
      if (state === "running") state = "over";
    }
  }

  const mcpExtension: McpExtension = (name, entry) => {
    const extension = extendMcp(httpFetch)(name, entry);
    function startUnheld(): Transport {
      const transport = extension.start();
      // The timer of a request that is under way is enough to keep the program running.
      transport.unref?.();
      return { ...transport, lines: watch(transport) };
    }
    return { ...extension, start: startUnheld };
  };

  const cancelled = { name: server.name, problem: "The agent was closed." };
  const started = startServers({ mcpServers: [server], mcpExtension, mcpTimeout }, starting.signal)
    .catch((): Servers => ({ running: [], failed: [cancelled] }))
    .then((servers) => {
      state = servers.running.length > 0 ? "running" : "over";
      return servers;
    });

  function cancel(): void {
    if (state === "starting") starting.abort();
  }
  const isUsable = (): boolean => state !== "over" && !starting.signal.aborted;
  return { started, cancel, isUsable, waiting: 0 };
}
