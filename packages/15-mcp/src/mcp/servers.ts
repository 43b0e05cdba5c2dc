import { schemaOf, type Tool } from "@byhand/04-four-tools/tool.ts";
import {
  type Access,
  createAccess,
  isOffered,
  type PermissionSettings,
} from "@byhand/06-permissions/permissions.ts";
import { byteLength, type Listener, messageOf, SettingsError } from "@byhand/core";
import { type ProgramEntry, startProgram, type Transport } from "@byhand/core/programs";
import { connect, type Session } from "./connect.ts";
import { type Listed, listTools, nameFor, prefixOf, toTool } from "./tools.ts";

interface HttpEntry {
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
}

export type Entry = (ProgramEntry | HttpEntry) & {
  /** Offer only these of its tools, by the server's own names for them. */
  readonly includeTools?: readonly string[];
  /** Never offer these. */
  readonly excludeTools?: readonly string[];
  /** Things to tell the user about this entry. */
  readonly notices?: readonly string[];
};

/** A server that is running, with the tools that its entry chooses. */
interface Opened {
  readonly name: string;
  readonly session: Session;
  readonly listed: readonly Listed[];
  readonly notices: readonly string[];
}

/** A server that is not running, and why. */
interface Failed {
  readonly name: string;
  readonly problem: string;
}

export interface McpSettings extends PermissionSettings {
  /** Each server of the config, with its entry or else what is wrong with that. */
  readonly mcpServers?: readonly ({ readonly name: string; readonly entry: Entry } | Failed)[];
  /** Seconds that a server has for each request. */
  readonly mcpTimeout?: number;
  /** Adds what this client leaves out, such as HTTP. */
  mcpExtension?(name: string, entry: Entry): { start(): Transport; extend(it: Opened): Opened };
  /** Tools that need `external`, and may run unasked. */
  readonly allowedTools?: readonly string[];
  /** The agent's other tools, whose names a server's tool cannot have. */
  readonly tools?: readonly Tool[];
}

export interface Servers {
  readonly running: readonly (Opened & { readonly tools: readonly Tool[] })[];
  readonly failed: readonly Failed[];
}

/** Starts them all at once. One that fails says why, and the others go on without it. */
export async function startServers(settings: McpSettings, signal?: AbortSignal): Promise<Servers> {
  // To start a server is to run its code, so none starts if its tools could not be called.
  if (!mayActOutside(createAccess(settings))) return { running: [], failed: [] };

  const opening = (settings.mcpServers ?? []).map((server) =>
    "entry" in server ? open(server.name, server.entry, settings, signal) : server,
  );
  const opened = await Promise.all(opening);
  // Named afterwards, so that a clash of names is not settled by which server was quicker.
  const taken = new Set(settings.tools?.map(({ name }) => name));
  const running = opened
    .filter((server) => "session" in server)
    .map((server) => {
      const { name, session, listed } = server;
      const tools = listed.map((tool) => toTool(session, tool, nameFor(name, tool.name, taken)));
      return { ...server, tools };
    });
  const servers = { running, failed: opened.filter((server) => "problem" in server) };
  if (!signal?.aborted) return servers;
  await stopServers(servers);
  throw signal.reason;
}

export async function stopServers({ running }: Servers): Promise<void> {
  await Promise.all(running.map(({ session }) => session.close()));
}

async function open(
  name: string,
  entry: Entry,
  settings: McpSettings,
  signal?: AbortSignal,
): Promise<Opened | Failed> {
  const extension = settings.mcpExtension?.(name, entry);
  const start = extension?.start ?? ((): Transport => startStdio(entry));
  let session: Session | undefined;
  try {
    session = await connect(start, settings.mcpTimeout ?? 60, signal);
    const all = session.hasTools ? await listTools(session, signal) : [];
    const server = { name, session, listed: chooseTools(all, entry), notices: entry.notices ?? [] };
    return extension?.extend(server) ?? server;
  } catch (error) {
    await session?.close();
    return { name, problem: messageOf(error) };
  }
}

function startStdio(entry: Entry): Transport {
  if ("command" in entry) return startProgram(entry);
  throw new Error('It has a "url", and this client speaks only stdio. Give it a "command".');
}

/** The tools to offer. A misspelt name is an error, or it could leave a tool in by mistake. */
function chooseTools(all: Listed[], entry: Entry): Listed[] {
  const names = all.map(({ name }) => name);
  const { includeTools = names, excludeTools = [] } = entry;
  for (const [field, given] of Object.entries({ includeTools, excludeTools })) {
    const wrong = given.find((name) => !names.includes(name));
    if (wrong === undefined) continue;
    throw new Error(`It has no tool "${wrong}" for ${field}. It has: ${names.join(", ")}.`);
  }
  return all.filter(({ name }) => includeTools.includes(name) && !excludeTools.includes(name));
}

/** Says which servers run and what their tools cost, and why the others do not run. */
export function reportServers({ running, failed }: Servers, onEvent: Listener): void {
  for (const { name, problem } of failed) {
    onEvent({ type: "notice", message: `MCP server ${name} was not started. ${problem}` });
  }
  for (const { name, notices } of running) {
    for (const text of notices) onEvent({ type: "notice", message: `MCP server ${name}: ${text}` });
  }
  const servers = running.map(({ name, session: { revision }, tools }) => ({
    name,
    revision,
    tools: tools.map((tool) => tool.name),
    tokens: tokensOf(tools),
  }));
  if (servers.length > 0) onEvent({ type: "mcp", servers });
}

/** Roughly what these tools add to every request, at four bytes a token. */
export function tokensOf(tools: readonly Tool[]): number {
  return Math.round(byteLength(tools.map((tool) => JSON.stringify(schemaOf(tool))).join()) / 4);
}

function mayActOutside(access: Access): boolean {
  return isOffered(access, { needs: ["external"] });
}

/** Lets the named tools act outside the workspace unasked. Their other needs keep their rules. */
export function allowTools(
  access: Access,
  names: readonly string[],
  tools: readonly Tool[],
  { running, failed }: Servers,
): void {
  if (!mayActOutside(access)) return;
  const external = tools.filter(({ needs }) => needs.includes("external")).map(({ name }) => name);
  // `SERVER__*` is no prefix to match: another server's name could start with that.
  const named = names.flatMap((name) => {
    const server = running.find((each) => name === `${each.name}__*`);
    return server ? server.tools.map((tool) => tool.name) : name;
  });
  for (const name of named) {
    if (external.includes(name)) access.granted.set(name, ["external"]);
    // To allow a tool that does not exist is an error, unless its server failed to start.
    else if (!failed.some((it) => name.startsWith(prefixOf(it.name)) || name === `${it.name}__*`)) {
      const choices = [...external, ...running.map((server) => `${server.name}__*`)];
      const cure = external.length > 0 ? `Choose from: ${choices.join(", ")}.` : "None does.";
      throw new SettingsError(`There is no tool "${name}" that needs external.\n${cure}`);
    }
  }
}
