import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { DIST, ROOT } from "../../scripts/build/folders.ts";
import { bundleProgram } from "../../scripts/build/programs.ts";
import { execute } from "./run.ts";

/** The command behind `pnpm tsx`. */
export const TSX = fileURLToPath(import.meta.resolve("tsx/cli"));

export const BIN = path.join(DIST, "cli", "main.js");

export interface Programs {
  /** The temporary folder of the whole benchmark. */
  readonly scratch: string;
  /** Arguments for Node that run `byhand ask` as it is installed. */
  readonly byhand: readonly string[];
  /** The same for the bundle of `run-tools.ts`. */
  readonly runTools: readonly string[];
  /** The bundle of `usage.ts`. */
  readonly probe: string;
}

/** Builds the package afresh, and bundles the peer by the same code. */
export async function buildPrograms(scratch: string): Promise<Programs> {
  await execute(process.execPath, [TSX, "scripts/build.ts"], { cwd: ROOT });
  await bundleProgram("peer", {
    entryPoints: { "peer/main": "bench/src/run-tools.ts" },
    outdir: scratch,
  });

  const probe = path.join(scratch, "usage.cjs");
  const entryPoints = [path.join(import.meta.dirname, "usage.ts")];
  await build({ entryPoints, outfile: probe, format: "cjs", platform: "node" });
  return {
    scratch,
    probe,
    // Without `explore`, it offers the five tools that the peer has.
    byhand: [BIN, "ask", "--no-subagents", "--max-steps", "1000"],
    runTools: [path.join(scratch, "peer", "main.js")],
  };
}
