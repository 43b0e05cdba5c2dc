import type { Listener } from "@byhand/core";
import { type Connection, cachingClient, findPlaces } from "@byhand/providers";
import { findServers } from "@byhand/terminal/mcp-config";
import { type Setup, TOOLS } from "./last-stage.ts";
import { withContext } from "./run-tool.ts";
import type { AnyRequest } from "./settings.ts";
import type { AgentConfig } from "./types.ts";

/** The last stage's prompt speaks of files, which an agent with other tools may not have. */
const GENERAL_PROMPT =
  "Be brief. When a tool can give the answer, use it. Never guess what a tool would say.";

/** The library's settings, under the names that the last stage has for them. */
export async function stageSettings(
  config: AgentConfig,
  request: AnyRequest,
  connection: Connection,
  onEvent: Listener,
): Promise<Omit<Setup, "workspace" | "approve">> {
  const { home, sharedHome } = findPlaces();
  const { systemPrompt } = config;
  const tools = (config.tools ?? []).map((tool) => withContext(tool, request.context));
  const toolsAndPrompt =
    config.builtInTools === false
      ? { tools, shell: false, systemPrompt: systemPrompt ?? GENERAL_PROMPT }
      : { tools: [...TOOLS, ...tools], systemPrompt };
  // A typed answer is a call, and those are never cached: only the prose that it must not be.
  const isPlain = !request.resume && !request.output && request.mode !== "analyze";
  const isCached = config.memory && request.cache !== false && isPlain;

  return {
    ...connection,
    client: isCached ? cachingClient(connection, { home, onEvent }) : connection.client,
    onEvent,
    ...toolsAndPrompt,
    permissions: config.permissions,
    requested: request.permissions,
    maxSteps: config.maxSteps,
    allowedCommands: config.allowedCommands,
    commandTimeout: config.commandTimeout,
    stream: config.stream,
    home: config.memory ? home : undefined,
    undoHome: config.undo ? home : undefined,
    resume: request.resume,
    contextSize: config.contextSize ?? connection.contextSize,
    compact: config.compact,
    // A stage has these two on by default. A program must ask for them.
    instructions: config.instructions ?? false,
    subagents: config.subagents ?? false,
    userFolder: home,
    sharedHome,
    mcpServers: await findServers({ servers: config.mcpServers }),
    mcpTimeout: config.mcpTimeout,
    allowedTools: config.allowedTools,
  };
}
