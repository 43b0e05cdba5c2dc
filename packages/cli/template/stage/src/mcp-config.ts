import { readFileSync } from "node:fs";
import path from "node:path";
import { parseJson, SettingsError } from "@byhand/core";
import { z } from "zod";
import type { Entry } from "./mcp/servers.ts";

const texts = z.record(z.string(), z.string()).default({});
const Program = z.object({ command: z.string(), args: z.array(z.string()).optional(), env: texts });
const Remote = z.object({ url: z.string(), headers: texts });
const Config = z.object({ mcpServers: z.record(z.string(), z.union([Program, Remote])) });

const EXAMPLE = '{ "mcpServers": { "NAME": { "command": "PROGRAM", "args": [] } } }';

/** `source` is a file, whose programs start in its folder, or else the JSON itself. */
export function readServers(source: string): { name: string; entry: Entry }[] {
  const isJson = source.startsWith("{");
  const { data } = Config.safeParse(parseJson(isJson ? source : readFileSync(source, "utf8")));
  if (!data) throw new SettingsError(`The MCP config must be JSON like ${EXAMPLE}`);
  const cwd = isJson ? "." : path.dirname(source);
  return Object.entries(data.mcpServers).map(([name, entry]) => ({
    name,
    entry: "command" in entry ? { ...entry, cwd } : entry,
  }));
}
