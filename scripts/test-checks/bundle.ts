// An agent as one JavaScript file starts several times faster than through tsx.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { AgentCommand } from "../../packages/check/src/index.ts";
import { listStages } from "../../packages/cli/src/course/stages.ts";
import { type Files, writeFiles } from "../../packages/cli/src/files.ts";
import { nodeArguments } from "../../packages/terminal/src/testing.ts";

export const SCRATCH = mkdtempSync(path.join(tmpdir(), "byhand-proofs-"));

/** The libraries that `npm install` would put in a project are all in some stage's folder. */
const LIBRARIES = [...listStages().map(({ id }) => id), "providers", "terminal", "core"].map(
  (name) => path.join(import.meta.dirname, "../../packages", name, "node_modules"),
);
/** What the CommonJS libraries among them expect to find. */
const BANNER = `const require = (await import("node:module")).createRequire(import.meta.url);
const __filename = process.argv[1];`;

/** `@byhand/core` is the course's own, so a project's copy of it is left out. */
export function withoutCore(files: Files): Files {
  return new Map([...files].filter(([file]) => !file.startsWith("core/")));
}

export async function bundle(files: Files, main: string): Promise<URL> {
  const folder = mkdtempSync(path.join(SCRATCH, "agent-"));
  writeFiles(folder, withoutCore(files));
  await build({
    entryPoints: { agent: path.join(folder, main) },
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    nodePaths: LIBRARIES,
    banner: { js: BANNER },
    logLevel: "error",
  });
  return pathToFileURL(path.join(folder, "agent.mjs"));
}

export function commandOf(bundled: URL): AgentCommand {
  return { program: process.execPath, args: nodeArguments(bundled), bins: [] };
}
