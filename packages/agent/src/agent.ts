import { type Conversation, type Outcome, SettingsError, type Workspace } from "@byhand/core";
import { type Connection, connect, guardedWorkspace } from "@byhand/providers";
import { createAnalysis } from "./analysis.ts";
import { type Opened, openConversation } from "./conversation.ts";
import type { Setup } from "./last-stage.ts";
import { createServerPool } from "./servers.ts";
import { checkConfig, checkRequest, withoutFolder } from "./settings.ts";
import { stageSettings } from "./stage-settings.ts";
import { type RunHooks, supervise } from "./supervise.ts";
import type { Agent, AgentConfig, RunRequest, RunResult } from "./types.ts";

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

  async function setUp(request: RunRequest, workspace: Workspace, hooks: RunHooks): Promise<Setup> {
    // Two first runs may connect at once. The one that finishes first is kept.
    const made = connection ?? (await connectUnlessStopped(config, hooks.signal, onWarning));
    connection ??= made;
    const { provider, model } = connection;
    hooks.onEvent({ type: "start", provider, model, workspace: workspace.root });
    const { approve, onEvent } = hooks;
    const tuned = await connection.tuned(request);
    return { ...(await stageSettings(config, request, tuned, onEvent)), workspace, approve };
  }

  async function run(asked: RunRequest): Promise<RunResult> {
    const earlier = checkRequest(asked);
    const request = { ...asked, permissions: { ...asked.permissions } };
    const workspace = request.workspace
      ? guardedWorkspace(request.workspace, config)
      : (ownWorkspace ?? withoutFolder(config, request));
    if (request.resume && (!config.memory || request.mode === "analyze")) {
      throw new SettingsError("request.resume needs config.memory, and the mode ask.");
    }

    let opening: Promise<Conversation> | undefined;
    let opened: Opened | undefined;

    async function work(hooks: RunHooks): Promise<Outcome> {
      async function open(setup: Setup): Promise<Conversation> {
        opened = await openConversation(setup, await servers.lend(setup, hooks.signal), earlier);
        return opened;
      }
      const setup = await setUp(request, workspace, hooks);
      opening =
        request.mode === "analyze"
          ? createAnalysis(setup, config.maxContextChars, open)
          : open(setup);
      const conversation = await opening;
      running.add(hooks);
      return conversation.ask(request.prompt, hooks.signal).finally(() => running.delete(hooks));
    }

    const result = supervise(config, request, work, () => opened?.soFar() ?? earlier);
    // Close the session even if the loop is still stuck, so that a later run can resume it.
    return result.finally(async () => (await opening?.catch(() => undefined))?.close?.());
  }
  return { run, close: servers.close };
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
