import { startServers, stopServers, tokensOf } from "@byhand/15-mcp/mcp/servers.ts";
import { splitLines } from "@byhand/core";
import { httpFetch } from "@byhand/providers";
import type { Flags } from "@byhand/terminal";
import { extendMcp } from "@byhand/terminal/mcp";
import { findServers } from "@byhand/terminal/mcp-config";

/** Starts and stops each MCP server that `ask` would, and says how it went. It asks nothing. */
export async function describeServers(flags: Flags, signal: AbortSignal): Promise<string[]> {
  const folder = flags.workspace ?? ".";
  const sources = flags.mcp ? { files: flags.mcpConfig, project: { folder } } : {};
  const mcpServers = await findServers(sources, signal);
  const settings = { mcpServers, mcpTimeout: flags.mcpTimeout, mcpExtension: extendMcp(httpFetch) };
  const servers = await startServers(settings, signal);
  await stopServers(servers);
  signal.throwIfAborted();

  return [
    ...servers.running.flatMap(({ name, session, tools, notices }) => [
      `${name}: revision ${session.revision}, about ${tokensOf(tools)} tokens in each request`,
      ...notices.map((notice) => `  ${notice}`),
      ...tools.map((tool) => `${String(tokensOf([tool])).padStart(6)}  ${tool.name}`),
    ]),
    ...servers.failed.flatMap(({ name, problem }) => [
      `${name}: not started`,
      ...splitLines(problem).map((line) => `  ${line}`),
    ]),
  ];
}
