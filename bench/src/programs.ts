import { writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Stage } from "@byhand/cli/course";
import { build } from "esbuild";
import { DIST, ROOT } from "../../scripts/build/folders.ts";
import { bundleProgram } from "../../scripts/build/programs.ts";
import { execute } from "./run.ts";
import { compare, type Line } from "./table.ts";

/** The command behind `pnpm tsx`. */
export const TSX = fileURLToPath(import.meta.resolve("tsx/cli"));

export const BIN = path.join(DIST, "byhand.cjs");

const OURS = "byhand";
const BARE = "bare `fetch`";
const PEERS = new Map([
  [BARE, "fetch"],
  ["OpenAI `runTools`", "openai"],
  ["Anthropic `toolRunner`", "anthropic"],
  ["AI SDK `streamText`", "ai-sdk"],
]);

export interface Programs {
  /** The temporary folder of the whole benchmark. */
  readonly scratch: string;
  /** Arguments for Node that run `byhand ask` as it is installed. */
  readonly byhand: readonly string[];
  /** The bundle of `usage.ts`. */
  readonly probe: string;
}

/** Builds the package afresh, and bundles each peer by the same code. */
export async function buildPrograms(scratch: string): Promise<Programs> {
  await execute(process.execPath, [TSX, "scripts/build.ts"], { cwd: ROOT });
  for (const peer of [...PEERS.values(), "search"]) {
    const entryPoints = { [`${peer}/main`]: `bench/src/peers/${peer}.ts` };
    await bundleProgram(peer, { entryPoints, outdir: scratch });
  }
  writeFileSync(path.join(scratch, "package.json"), '{ "type": "module" }');

  const probe = path.join(scratch, "usage.cjs");
  const entryPoints = [path.join(import.meta.dirname, "usage.ts")];
  await build({ entryPoints, outfile: probe, format: "cjs", platform: "node" });
  // Without `explore`, it offers the five tools that the peers have.
  return { scratch, probe, byhand: [BIN, "ask", "--no-subagents", "--max-steps", "5000"] };
}

export function stageArgs({ folder }: Stage, workspace: string): string[] {
  return [TSX, path.join(folder, "src", "main.ts"), "--workspace", workspace];
}

/** Ours and each peer as contenders, given what to do with a program's arguments. */
export function everyAgent<Figures>(
  { scratch, byhand }: Programs,
  run: (args: readonly string[]) => Promise<Figures>,
): Map<string, () => Promise<Figures>> {
  const contenders = new Map([[OURS, () => run(byhand)]]);
  for (const [name, peer] of PEERS) {
    contenders.set(name, () => run([path.join(scratch, peer, "main.js")]));
  }
  return contenders;
}

/** Ours may be `most` times the bare script. No helper may be ahead of it. */
export function besidePeers(
  what: string,
  unit: "ms" | "MB",
  most: number,
  figureOf: (contender: string) => number,
): Line[] {
  return [...PEERS.keys()].map((peer) =>
    compare(
      { what, unit, ours: figureOf(OURS), peer, theirs: figureOf(peer) },
      peer === BARE ? most : 1,
    ),
  );
}
