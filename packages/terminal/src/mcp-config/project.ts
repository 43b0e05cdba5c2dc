import path from "node:path";
import { messageOf, SettingsError } from "@byhand/core";
import { configure, type WrittenEntry } from "./entry.ts";
import { readConfig } from "./file.ts";
import { rememberTrust, trustIn } from "./trust.ts";
import type { Configured, Project } from "./types.ts";

const NOT_APPROVED =
  "You have not approved this entry of .mcp.json. Run the agent in a terminal to be asked, or name the file with --mcp-config.";
const DECLINED = "You said no. With --no-mcp, you are not asked.";

/** The servers of a project's own file. The user must approve each, and again if it changes. */
export async function projectServers(
  file: string,
  { confirm, remember = true }: Project,
  signal?: AbortSignal,
): Promise<Configured[]> {
  try {
    const config = await readConfig(file, path.resolve(path.dirname(file)));
    const { folder } = config;

    const configured = await configure(config, async (name, written) => {
      const trust = trustIn(folder, name, written);
      if (trust === "approved") return;
      if (!confirm) throw new Error(NOT_APPROVED);

      const verb = trust === "changed" ? "has changed the" : "names an";
      const title = `This project's .mcp.json ${verb} MCP server ${JSON.stringify(name)}`;
      const question = questionAbout(written) + (remember ? " A yes is remembered." : "");
      if (!(await confirm({ title, details: written, question }, signal)))
        throw new Error(DECLINED);
      if (remember) rememberTrust(folder, name, written);
    });
    return [...configured.values()].filter((server) => server !== undefined);
  } catch (error) {
    // The user never asked for this file, so a fault in it must not stop their run.
    if (!(error instanceof SettingsError)) throw error;
    return [{ name: path.basename(file), problem: messageOf(error) }];
  }
}

function questionAbout({ url }: WrittenEntry): string {
  return url === undefined
    ? "Start this program? It runs outside the sandbox, and can read, change and send all that you can."
    : "Connect to this address? It is sent the value of each variable that is named here.";
}
