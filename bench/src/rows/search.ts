import assert from "node:assert/strict";
import { makeFolder, writeProject } from "../fixtures.ts";
import type { Programs } from "../programs.ts";
import { inTurn } from "../rounds.ts";
import { execute, runAgent } from "../run.ts";
import { compare, type Line } from "../table.ts";

const WHAT = "`search_files`, 20,000 files";
const FILES = 20_000;
const MATCHES = 20;
const PATTERN = "needle";
const LIKE_OURS = ["--no-config", "--no-require-git", "--fixed-strings", "--ignore-case", "-n"];

const CALLS = [
  // Its failure is no matter. It takes on the one-off costs of a first reply.
  { name: "read_file", input: { path: "missing" } },
  { name: "search_files", input: { pattern: PATTERN } },
];

export async function measureSearch({ scratch, byhand }: Programs): Promise<Line[]> {
  const hasRipgrep = await execute("rg", ["--version"]).then(Boolean, () => false);
  if (!hasRipgrep) return [{ what: WHAT, result: "skipped: ripgrep (rg) is not installed" }];
  const cwd = makeFolder(scratch, "search");
  writeProject(cwd, FILES, (file) => ((file + 1) % (FILES / MATCHES) ? "Hay" : `Needle ${file}`));

  async function withOurs(): Promise<{ ms: number }> {
    const { stepsMs, lastBody } = await runAgent({ scratch, cwd, args: byhand, calls: CALLS });
    checkMatches("search_files", lastBody);
    return { ms: stepsMs.at(-1) ?? Number.NaN };
  }
  async function withRipgrep(): Promise<{ ms: number }> {
    const start = performance.now();
    const { stdout } = await execute("rg", [...LIKE_OURS, PATTERN, "."], { cwd });
    const ms = performance.now() - start;
    checkMatches("ripgrep", stdout);
    return { ms };
  }
  const median = await inTurn(9, withOurs, withRipgrep);
  return [compare({ what: WHAT, unit: "ms", peer: "ripgrep", ...median("ms") }, 4)];
}

function checkMatches(searcher: string, output: string): void {
  assert.equal(new Set(output.match(/Needle \d+/g)).size, MATCHES, `${searcher} missed a match.`);
}
