import { setTimeout as sleep } from "node:timers/promises";
import {
  type Conversation,
  type Outcome,
  SettingsError,
  type Undone,
  unlessAborted,
  type Workspace,
} from "@byhand/core";
import { InUse } from "@byhand/core/storage";
import { type Connection, connect, findPlaces, guardedWorkspace } from "@byhand/providers";
import { createAnalysis } from "./analysis.ts";
import { settle } from "./approve.ts";
import { type Opened, openConversation } from "./conversation.ts";
import { type Setup, TOOLS, undoLast } from "./last-stage.ts";
import { createServerPool } from "./servers.ts";
import {
  type AnyRequest,
  checkConfig,
  checkFix,
  checkOutput,
  checkRequest,
  checkUndo,
  withoutFolder,
} from "./settings.ts";
import { stageSettings } from "./stage-settings.ts";
import { type RunHooks, supervise } from "./supervise.ts";
import type { Agent, AgentConfig, FixRequest, FixResult, ResultFor, RunResult } from "./types.ts";

const IN_USE = "Another run has this session open, and may be answering the same call.";
/** A fix is no conversation, and uses the built-in tools alone. */
const FOR_A_FIX = { home: undefined, tools: TOOLS, instructions: false, subagents: false };
const NO_SERVERS = { running: [], failed: [] };
const LONGEST_STOP_MS = 5000;

/** Checks the settings at once. Nothing is sent or downloaded until the first run. */
export function createAgent<Context = unknown>(given: AgentConfig<Context> = {}): Agent<Context> {
  checkConfig(given);
  // Copied, so that the caller cannot change the permissions or tools after they have been checked.
  const config = {
    ...given,
    permissions: { ...given.permissions },
    tools: [...(given.tools ?? [])],
  };
  const ownWorkspace = config.workspace ? guardedWorkspace(config.workspace, config) : undefined;
  // Kept between runs, so that a local model is loaded once. It holds nothing of any run.
  let connection: Connection | undefined;
  const servers = createServerPool();
  const running = new Set<RunHooks>();

  function onWarning(message: string): void {
    for (const hooks of running) {
      try {
        hooks.onEvent({ type: "notice", message });
      } catch {
        // We are inside one run's request, which another run's listener must not fail.
      }
    }
  }

  function workspaceOf(request: AnyRequest): Workspace {
    if (request.workspace) return guardedWorkspace(request.workspace, config);
    return ownWorkspace ?? withoutFolder(config, request);
  }

  async function setUp(request: AnyRequest, workspace: Workspace, hooks: RunHooks): Promise<Setup> {
    // Two first runs may connect at once. The one that finishes first is kept.
    const made = connection ?? (await connectUnlessStopped(config, hooks.signal, onWarning));
    connection ??= made;
    const { provider, model } = connection;
    hooks.onEvent({ type: "start", provider, model, workspace: workspace.root });
    const { approve, onEvent } = hooks;
    const tuned = await connection.tuned(request);
    return { ...(await stageSettings(config, request, tuned, onEvent)), workspace, approve };
  }

  // The stage checks the value against the request's schema, which makes the public type true.
  function run<Output>(request: AnyRequest): Promise<ResultFor<Output>>;
  async function run(asked: AnyRequest): Promise<RunResult> {
    const { earlier, first } = checkRequest(config, asked);
    const request = { ...asked, permissions: { ...asked.permissions } };
    const workspace = workspaceOf(request);
    const outputSchema = await checkOutput(request);

    let opening: Promise<Conversation> | undefined;
    let opened: Opened | undefined;

    async function work(hooks: RunHooks): Promise<Outcome> {
      const { signal } = hooks;
      async function open(setup: Setup): Promise<Opened> {
        opened = await openConversation(setup, await servers.lend(setup, signal), earlier, signal);
        return opened;
      }
      const setup = { ...(await setUp(request, workspace, hooks)), outputSchema };
      if ("prompt" in first) {
        const isAnalysis = request.mode === "analyze";
        opening = isAnalysis ? createAnalysis(setup, config.maxContextChars, open) : open(setup);
        const { ask } = await opening;
        return whileRunning(hooks, () => ask(first.prompt, signal));
      }
      const resuming = open(setup);
      opening = resuming;
      const { waiting, answer } = await resuming.catch((error: unknown) => {
        throw error instanceof InUse ? new SettingsError(IN_USE) : error;
      });
      // With no question, the stage says that there is none.
      const question = waiting();
      const given = question ? await settle(first.answer, config, question, signal) : first.answer;
      return whileRunning(hooks, () => answer(first.id, given, signal));
    }

    const result = supervise(config, request, { work, messages: () => opened?.soFar() ?? earlier });
    // Close the session even if the loop is still stuck, so that a later run can resume it.
    return result.finally(async () => (await opening?.catch(() => undefined))?.close?.());
  }

  async function fix(asked: FixRequest): Promise<FixResult> {
    checkFix(config, asked);
    // With the cache, each try would be given the reply that the first was.
    const request = { ...asked, permissions: { ...asked.permissions }, cache: false };
    const workspace = workspaceOf(request);

    async function work(hooks: RunHooks): Promise<Outcome> {
      const { signal } = hooks;
      const setup = await unlessAborted(signal, () => setUp(request, workspace, hooks));
      const opened = await openConversation({ ...setup, ...FOR_A_FIX }, NO_SERVERS, [], signal);
      return whileRunning(hooks, () => opened.fix(request.command, request.tries, signal));
    }
    const result = await supervise(config, request, { work, messages: () => [], cleansUp: true });
    return { ...result, changes: result.changes ?? [] };
  }

  async function undo(options: Pick<AnyRequest, "workspace"> = {}): Promise<Undone> {
    checkUndo(config, options);
    const workspace = workspaceOf(options);
    // A stopped run returns at once, but holds its checkpoint until its last call has ended.
    const until = Date.now() + LONGEST_STOP_MS;
    while ([...running].some(({ signal }) => signal.aborted) && Date.now() < until) await sleep(20);
    return undoLast({ undoHome: findPlaces().home, workspace, onEvent: () => {} });
  }

  function whileRunning(hooks: RunHooks, start: () => Promise<Outcome>): Promise<Outcome> {
    hooks.signal.throwIfAborted();
    running.add(hooks);
    return start().finally(() => running.delete(hooks));
  }

  return { run, fix, undo, close: servers.close };
}

/** `signal` can abort connecting, such as a download, but not later runs on the connection. */
async function connectUnlessStopped(
  config: AgentConfig,
  signal: AbortSignal,
  onWarning: (message: string) => void,
): Promise<Connection> {
  let current: AbortSignal | undefined = signal;
  const connection = await connect(config, {
    fetch: config.fetch,
    isUnattended: true,
    savesState: config.memory,
    onWarning,
    currentSignal: () => current,
  });
  current = undefined;
  return connection;
}
