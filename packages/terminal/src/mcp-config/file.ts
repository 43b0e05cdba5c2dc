import { readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { decodeText, messageOf, SettingsError } from "@byhand/core";
import { z } from "zod";

interface ConfigFile {
  /** The folder that holds it, where its programs start. */
  readonly folder: string;
  /** Not yet checked, so that one bad entry does not spoil the others. */
  readonly servers: Readonly<Record<string, unknown>>;
}

const MAX_BYTES = 1024 * 1024;
const EXAMPLE = '{ "mcpServers": { "NAME": { "command": "PROGRAM", "args": [] } } }';

const Config = z.object({ mcpServers: z.record(z.string(), z.unknown()) });

export async function readConfig(file: string): Promise<ConfigFile> {
  const servers = serversIn(await readText(file), file);
  return { folder: await realpath(path.dirname(file)), servers };
}

/** `source` is what an error calls the text. */
export function serversIn(json: string, source: string): ConfigFile["servers"] {
  const { data } = Config.safeParse(parseOrExplain(json, source));
  if (data) return data.mcpServers;
  throw new SettingsError(`${source} has no "mcpServers" object.\nIt should look like ${EXAMPLE}`);
}

async function readText(file: string): Promise<string> {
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
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message may quote the file, and the file may hold a key.
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new SettingsError(
      `${source} is not valid JSON${where}.\nLook for a comment, a stray comma, text outside the braces, or a \\ that is not doubled.`,
    );
  }
}
