import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { parseJson, SettingsError } from "@byhand/core";
import stripJsonComments from "strip-json-comments";
import { z } from "zod";
import type { Entry } from "./mcp/servers.ts";

const text = z.string().transform(fillIn);
const texts = z.record(z.string(), text).default({});
const names = z.array(z.string()).optional();

// Strict, because a field that we passed over could be one that forbids something.
const Server = z.strictObject({
  type: z.enum(["stdio", "http"]).optional(),
  command: text.optional(),
  args: z.array(text).optional(),
  env: texts,
  url: text.optional(),
  headers: texts,
  includeTools: names,
  excludeTools: names,
});
const Servers = z.record(z.string(), Server).optional();
const inputs = z.unknown().optional();
const Config = z.strictObject({ mcpServers: Servers, servers: Servers, inputs });

const EXAMPLE = '{ "mcpServers": { "NAME": { "command": "PROGRAM", "args": [] } } }';

/** `source` is a file, whose programs start in its folder, or else the JSON itself. */
export function readServers(source: string): { name: string; entry: Entry }[] {
  const isJson = source.startsWith("{");
  const json = isJson ? source : readFileSync(source, "utf8").trimStart();
  const config = Config.safeParse(parseJson(stripJsonComments(json, { trailingCommas: true })));
  const servers = config.data?.mcpServers ?? config.data?.servers;
  if (!servers) {
    const faults = config.error ? `\n${z.prettifyError(config.error)}` : "";
    throw new SettingsError(`The MCP config must be JSON like ${EXAMPLE}${faults}`);
  }
  const cwd = isJson ? "." : folderOf(source);
  return Object.entries(servers).map(([name, { command, url, ...rest }]) => {
    if (command) return { name, entry: { ...rest, command, cwd } };
    if (url) return { name, entry: { ...rest, url } };
    throw new SettingsError(`The MCP server ${name} needs a "command" or a "url".`);
  });
}

/** An editor starts its servers at the top of the project. */
function folderOf(file: string): string {
  const folder = path.resolve(path.dirname(file));
  if (![".vscode", ".cursor"].includes(path.basename(folder))) return folder;
  return path.dirname(folder) === homedir() ? "." : path.dirname(folder);
}

function fillIn(template: string): string {
  return template.replace(/\$\{(?:env:)?([^}]*)\}/g, (variable, name: string) => {
    const value = process.env[name];
    if (value !== undefined) return value;
    throw new SettingsError(`The MCP config has ${variable}, which is not in the environment.`);
  });
}
