import { schemaOf, type Tool } from "@byhand/04-four-tools/tool.ts";
import {
  type Access,
  createAccess,
  isOffered,
  type PermissionSettings,
} from "@byhand/06-permissions/permissions.ts";
import { byteLength, type Listener, messageOf, SettingsError } from "@byhand/core";
import { type ProgramEntry, startProgram } from "@byhand/core/programs";
import { connect, type Session } from "./connect.ts";
import { hasValidMarks } from "./headers.ts";
import { type HttpEntry, openHttp } from "./http.ts";
import type { Confirm } from "./questions.ts";
import type { Transport } from "./rpc.ts";
import { type Listed, listTools, nameFor, prefixOf, toTool } from "./tools.ts";

export type Entry = (ProgramEntry | HttpEntry) & {
  /** Offer only these of its tools, by the server's own names for them. */
  readonly includeTools?: readonly string[];
  /** Never offer these. */
  readonly excludeTools?: readonly string[];
  /** Things to tell the user about this entry. */
  readonly notices?: readonly string[];
};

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
  /** Sends the requests to a server that has a `url`. */
  readonly mcpFetch?: typeof fetch;
  /** Puts a server's own question to the user. */
  readonly confirm?: Confirm;
  /** Tools that need `external`, and may run unasked. */
  readonly allowedTools?: readonly string[];
  /** The agent's other tools, whose names a server's tool cannot have. */
  readonly tools?: readonly Tool[];
}

export interface Servers {
  readonly running: readonly { name: string; session: Session; tools: Tool[]; notices: string[] }[];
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
    .map(({ name, session, listed, notices }) => {
      const tools = listed.map((tool) =>
        toTool(session, tool, nameFor(name, tool.name, taken), settings.confirm),
      );
      return { name, session, tools, notices };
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
): Promise<{ name: string; session: Session; listed: Listed[]; notices: string[] } | Failed> {
  const { mcpTimeout: seconds = 60, mcpFetch = fetch } = settings;
  const start = (): Transport =>
    "command" in entry ? startProgram(entry) : openHttp(entry, mcpFetch);
  let session: Session | undefined;
  try {
    session = await connect(start, seconds, signal);
    const listed = session.hasTools ? await listTools(session, signal) : [];
    return { name, session, ...chooseTools(listed, entry) };
  } catch (error) {
    await session?.close();
    return { name, problem: messageOf(error) };
  }
}

/** The tools to offer. A misspelt name is an error, or it could leave a tool in by mistake. */
function chooseTools(all: Listed[], entry: Entry): { listed: Listed[]; notices: string[] } {
  const names = all.map(({ name }) => name);
  const { includeTools = names, excludeTools = [], notices = [] } = entry;
  for (const [field, given] of Object.entries({ includeTools, excludeTools })) {
    const wrong = given.find((name) => !names.includes(name));
    if (wrong === undefined) continue;
    throw new Error(`It has no tool "${wrong}" for ${field}. It has: ${names.join(", ")}.`);
  }
  const wanted = all.filter(
    ({ name }) => includeTools.includes(name) && !excludeTools.includes(name),
  );
  const unfit = wanted.filter(({ inputSchema }) => "url" in entry && !hasValidMarks(inputSchema));
  const leftOut = unfit.map(({ name }) => `${name} is left out, as its x-mcp-header is not valid.`);
  const listed = wanted.filter((tool) => !unfit.includes(tool));
  return { listed, notices: [...notices, ...leftOut] };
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
  { failed }: Servers,
): void {
  if (!mayActOutside(access)) return;
  const external = tools.filter(({ needs }) => needs.includes("external")).map(({ name }) => name);
  for (const name of names) {
    if (external.includes(name)) access.granted.set(name, ["external"]);
    // To allow a tool that does not exist is an error, unless its server failed to start.
    else if (!failed.some((server) => name.startsWith(prefixOf(server.name)))) {
      const cure = external.length > 0 ? `Choose from: ${external.join(", ")}.` : "None does.";
      throw new SettingsError(`There is no tool "${name}" that needs external.\n${cure}`);
    }
  }
}
