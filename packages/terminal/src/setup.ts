// From flags to what a stage is handed. A stage takes the settings that it knows of.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import {
  type Approver,
  decodeText,
  isObject,
  type Listener,
  messageOf,
  type Permissions,
  SettingsError,
  type Workspace,
} from "@byhand/core";
import { type Connection, cachingClient, findPlaces, httpFetch } from "@byhand/providers";
import { askYesOrNo, canAsk } from "./approve.ts";
import type { Driver } from "./driver.ts";
import type { Flags } from "./flags.ts";
import type { McpExtension } from "./mcp/index.ts";
import type { Configured } from "./mcp-config/index.ts";

type PassedOn =
  | "maxSteps"
  | "runner"
  | "commandTimeout"
  | "stream"
  | "compact"
  | "instructions"
  | "mcpTimeout"
  | "subagents";

export interface Setup extends Connection, Pick<Flags, PassedOn> {
  readonly workspace: Workspace;
  readonly onEvent: Listener;
  readonly approve: Approver;
  readonly permissions: Partial<Permissions>;
  readonly requested: Partial<Permissions>;
  readonly descriptions?: Readonly<Record<string, string>>;
  readonly allowedCommands?: readonly string[];
  readonly home?: string;
  readonly resume?: string | true;
  readonly userFolder: string;
  readonly sharedHome?: string;
  readonly mcpServers?: readonly Configured[];
  readonly mcpExtension?: McpExtension;
  readonly allowedTools?: readonly string[];
  readonly undoHome?: string;
  readonly outputSchema?: Record<string, unknown>;
}

/** The setup of one conversation. It asks the user about any server that the workspace names. */
export async function setupFor(
  flags: Flags,
  driver: Driver,
  workspace: Workspace,
  signal: AbortSignal,
): Promise<Setup> {
  const { connection, onEvent, approve } = driver;
  const { home, sharedHome } = findPlaces();
  const { maxSteps, runner, commandTimeout, stream, compact, instructions, mcpTimeout, subagents } =
    flags;
  const resume = flags.continue ?? flags.resume;
  // An answer from the cache would hide the fault that was asked for, or repeat a failed try.
  // With a schema, all that it could have is prose, which is never the answer.
  const mustAsk = resume || flags.fault || flags.fix || flags.outputSchema;
  const isCached = flags.memory && flags.cache && !mustAsk;
  const hasRunTool = (): boolean => driver.events.some(({ type }) => type === "tool_call");
  const cache = { home, onEvent, hasRunTool };
  // So that a fix stops before it pays for a change that nobody could allow.
  const cannotWrite = flags.readOnly || (flags.fix && !flags.allowWrite && !canAsk());

  return {
    ...connection,
    client: isCached ? cachingClient(connection, cache) : connection.client,
    contextSize: flags.contextSize ?? connection.contextSize,
    workspace,
    onEvent,
    approve,
    maxSteps,
    runner,
    commandTimeout,
    stream,
    compact,
    instructions,
    mcpTimeout,
    subagents,
    // Flags that allow set the most that is allowed. Flags that forbid narrow it, so they win.
    permissions: {
      write: flags.allowWrite ? "allow" : undefined,
      process: flags.allowProcess || flags.allowCommand || flags.fix ? "ask" : undefined,
    },
    requested: {
      tools: flags.tools,
      read: flags.fileRead === false ? "deny" : undefined,
      write: cannotWrite ? "deny" : undefined,
      // We cannot see what a tool changes outside the workspace.
      external: flags.readOnly ? "deny" : undefined,
    },
    descriptions: flags.describe,
    allowedCommands: flags.allowCommand,
    home: flags.memory ? home : undefined,
    resume,
    userFolder: home,
    sharedHome,
    ...(await mcpFor(flags, driver, workspace, signal)),
    allowedTools: flags.allowTool,
    undoHome: flags.memory ? home : undefined,
    outputSchema: flags.outputSchema ? await readSchema(flags.outputSchema) : undefined,
  };
}

async function readSchema(file: string): Promise<Record<string, unknown>> {
  try {
    const schema: unknown = JSON.parse((await decodeText(readFileSync(file)))?.text ?? "");
    if (isObject(schema)) return schema;
    throw new Error("A schema is a JSON object.");
  } catch (error) {
    throw new SettingsError(`The output schema in ${file} cannot be read.\n${messageOf(error)}`);
  }
}

async function mcpFor(
  flags: Flags,
  driver: Driver,
  { root }: Workspace,
  signal: AbortSignal,
): Promise<Pick<Setup, "mcpServers" | "mcpExtension">> {
  // The stage would use none, so the user is not asked about any.
  if (!flags.mcp || flags.readOnly || !flags.tools || flags.fix) return {};
  if (!flags.mcpConfig && !existsSync(path.join(root, ".mcp.json"))) return {};

  // Imported here, since most runs have no server.
  const { findServers } = await import("./mcp-config/index.ts");
  const { extendMcp } = await import("./mcp/index.ts");
  const confirm = canAsk() ? askYesOrNo : undefined;
  const project = { folder: root, confirm, remember: flags.memory };
  return {
    mcpServers: await findServers({ files: flags.mcpConfig, project }, signal),
    mcpExtension: extendMcp(httpFetch, driver.confirm),
  };
}
