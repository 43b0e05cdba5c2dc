// An agent as one JavaScript file starts several times faster than through tsx.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "esbuild";
import type { AgentCommand } from "../../packages/check/src/index.ts";
import { listStages } from "../../packages/cli/src/course/stages.ts";
import { type Files, writeFiles } from "../../packages/cli/src/files.ts";

export const SCRATCH = mkdtempSync(path.join(tmpdir(), "byhand-proofs-"));

/** The libraries that `npm install` would put in a project are all in some stage's folder. */
const LIBRARIES = [...listStages().map(({ id }) => id), "providers", "terminal", "core"].map(
  (name) => path.join(import.meta.dirname, "../../packages", name, "node_modules"),
);
/** What the CommonJS libraries among them expect to find. */
const BANNER = `const require = (await import("node:module")).createRequire(import.meta.url);
const __filename = process.argv[1];`;

export async function bundle(files: Files, main: string): Promise<AgentCommand> {
  const folder = mkdtempSync(path.join(SCRATCH, "agent-"));
  const outfile = path.join(folder, "agent.mjs");
  writeFiles(folder, files);
  await build({
    entryPoints: [path.join(folder, main)],
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    nodePaths: LIBRARIES,
    banner: { js: BANNER },
    logLevel: "error",
  });
  return { program: process.execPath, args: [outfile], bins: [] };
}
