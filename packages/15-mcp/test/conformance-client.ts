// The program that the official conformance suite runs. docs/reference/mcp.md has the command.
import { messageOf, Workspace } from "@byhand/core";
import { extendMcp } from "@byhand/terminal/mcp";
import { z } from "zod";
import { startServers, stopServers } from "../src/mcp/servers.ts";

const Call = z.object({ name: z.string(), arguments: z.record(z.string(), z.unknown()) });
const Context = z.object({ toolCalls: z.array(Call).default([]) });
const { toolCalls } = Context.parse(JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}"));

// This file plays the model, which calls every tool, and the user, who says yes.
const mcpServers = [{ name: "suite", entry: { url: process.argv.at(-1) ?? "" } }];
const mcpExtension = extendMcp(fetch, async () => true);
const servers = await startServers({ mcpServers, mcpExtension });
if (servers.failed[0]) throw new Error(servers.failed[0].problem);
const tools = servers.running.flatMap((server) => server.tools);

const inputs: Record<string, Record<string, unknown>> = {
  add_numbers: { a: 5, b: 3 },
  json_schema_echo: { schema: tools[0]?.jsonSchema },
  ...Object.fromEntries(toolCalls.map((call) => [call.name, call.arguments])),
};
for (const tool of tools) {
  const input = inputs[tool.name.replace("suite__", "")] ?? {};
  console.log(tool.name, await tool.run(input, new Workspace(null)).catch(messageOf));
}
await stopServers(servers);
