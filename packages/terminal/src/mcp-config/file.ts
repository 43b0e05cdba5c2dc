import { readFile, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { decodeText, messageOf, quoteNumbers, SettingsError } from "@byhand/core";
import stripJsonComments from "strip-json-comments";
import { z } from "zod";

export interface ConfigFile {
  /** Where its programs start. */
  readonly folder: string;
  /** What its entries mean by `workspaceFolder`. */
  readonly workspace: string;
  /** Not yet checked, so that one bad entry does not spoil the others. */
  readonly servers: Readonly<Record<string, unknown>>;
}

const MAX_BYTES = 1024 * 1024;
const EXAMPLE = '{ "mcpServers": { "NAME": { "command": "PROGRAM", "args": [] } } }';

const EDITOR_FOLDERS = [".vscode", ".cursor"];
/** Beside the servers, a field with such a name may forbid some of them, or some of their tools. */
const MAY_RESTRICT = /mcp|server|tool|sandbox|permission/i;

const Servers = z.record(z.string(), z.unknown()).optional();
const Config = z.looseObject({ mcpServers: Servers, servers: Servers });

export async function readConfig(file: string, workspace: string): Promise<ConfigFile> {
  const servers = serversIn(await readText(file), file);
  const folder = path.resolve(path.dirname(file));
  if (!EDITOR_FOLDERS.includes(path.basename(folder))) {
    return { folder: await realpath(folder), workspace, servers };
  }
  // An editor works from the top of the project. Its file in the home folder is for every project.
  const parent = await realpath(path.dirname(folder));
  const top = parent === (await realpath(homedir()).catch(() => "")) ? workspace : parent;
  return { folder: top, workspace: top, servers };
}

/** `source` is what an error calls the text. */
export function serversIn(json: string, source: string): ConfigFile["servers"] {
  const { mcpServers, servers, ...rest } =
    Config.safeParse(parseOrExplain(json, source)).data ?? {};
  if (!mcpServers && !servers) {
    throw new SettingsError(
      `${source} has no "mcpServers" object.\nIt should look like ${EXAMPLE}`,
    );
  }
  const unknown = Object.keys(rest).find((field) => MAY_RESTRICT.test(field));
  if (unknown === undefined) return { ...servers, ...mcpServers };
  throw new SettingsError(
    `${source} has "${unknown}", which byhand does not know, and which may forbid something.\nCopy the servers that you want into a file of their own.`,
  );
}

export async function readText(file: string): Promise<string> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats) {
    throw new SettingsError(`There is no file ${file}.\nIts path starts from ${process.cwd()}.`);
  }
  // A project's file may be a link to a pipe or a device, which would never end.
  if (!stats.isFile() || stats.size > MAX_BYTES) {
    throw new SettingsError(`${file} is not an ordinary file of at most 1 MiB.`);
  }
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new SettingsError(`Cannot read ${file}: ${messageOf(error)}`);
  });
  const decoded = await decodeText(bytes);
  if (!decoded) throw new SettingsError(`${file} is not a text file. Save it as plain text.`);
  return decoded.text;
}

function parseOrExplain(text: string, source: string): unknown {
  if (text.trim() === "") throw new SettingsError(`${source} is empty.\nWrite ${EXAMPLE}`);
  // Every number is wanted as text, so keep it as it is written: 1.10 is not 1.1.
  const json = quoteNumbers(stripJsonComments(text, { trailingCommas: true }), () => true);
  try {
    return JSON.parse(json);
  } catch (error) {
    // The parser's own message may quote the file, and the file may hold a key.
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const where = position ? ` at line ${json.slice(0, Number(position)).split("\n").length}` : "";
    throw new SettingsError(
      `${source} is not valid JSON${where}.\nLook for a missing comma, text outside the braces, or a \\ that is not doubled.`,
    );
  }
}
