// The entry point `@byhand/terminal/mcp-config`. It draws nothing, so the library can use it too.
import { existsSync } from "node:fs";
import path from "node:path";
import { configure } from "./entry.ts";
import { readConfig, serversIn } from "./file.ts";
import { projectServers } from "./project.ts";
import type { Configured, Sources } from "./types.ts";

export type { Configured };

/** The servers that `sources` name, each with its entry, or else the reason not to start it. */
export async function findServers(sources: Sources, signal?: AbortSignal): Promise<Configured[]> {
  const { servers, files, project } = sources;
  if (servers || files) return namedServers(sources);

  const file = project && path.join(project.folder, ".mcp.json");
  return file && existsSync(file) ? projectServers(file, project, signal) : [];
}

/** The servers that the user named, which need no approval. A file that cannot be read throws. */
async function namedServers({ servers = {}, files = [], project }: Sources): Promise<Configured[]> {
  const here = { folder: process.cwd(), workspace: path.resolve(project?.folder ?? ".") };
  const configured = [...(await configure({ ...here, servers }))];
  for (const file of files) {
    const config = file.trimStart().startsWith("{")
      ? { ...here, servers: serversIn(file, "The config on the command line") }
      : await readConfig(file, here.workspace);
    configured.push(...(await configure(config)));
  }
  // Of two with the same name, the later wins.
  return [...new Map(configured).values()].filter((server) => server !== undefined);
}
