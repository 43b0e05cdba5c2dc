// An agent as one JavaScript file starts several times faster than through tsx.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { AgentCommand } from "../../packages/check/src/index.ts";
import { listStages } from "../../packages/cli/src/course/stages.ts";
import { type Files, writeFiles } from "../../packages/cli/src/files.ts";
import { bundle as bundleProgram, nodeArguments } from "../../packages/terminal/src/testing.ts";

export const SCRATCH = mkdtempSync(path.join(tmpdir(), "byhand-proofs-"));

/** The libraries that `npm install` would put in a project are all in some stage's folder. */
const LIBRARIES = [...listStages().map(({ id }) => id), "providers", "terminal", "core"].map(
  (name) => path.join(import.meta.dirname, "../../packages", name, "node_modules"),
);

/** `@byhand/core` is the course's own, so a project's copy of it is left out. */
export function withoutCore(files: Files): Files {
  return new Map([...files].filter(([file]) => !file.startsWith("core/")));
}

export async function bundle(files: Files, main: string): Promise<URL> {
  const folder = mkdtempSync(path.join(SCRATCH, "agent-"));
  writeFiles(folder, withoutCore(files));
  return bundleProgram(pathToFileURL(path.join(folder, main)), folder, LIBRARIES);
}

export function commandOf(bundled: URL): AgentCommand {
  return { program: process.execPath, args: nodeArguments(bundled), bins: [] };
}
