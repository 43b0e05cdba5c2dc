import assert from "node:assert/strict";
import path from "node:path";
import { makeFolder, writeProject } from "../fixtures.ts";
import { runOneCall } from "../one-call.ts";
import type { Programs } from "../programs.ts";
import { inTurn } from "../rounds.ts";
import { execute } from "../run.ts";
import { compare, type Line } from "../table.ts";

const SMALL = 2_000;
const LARGE = 20_000;
const MATCHES = 20;
const PATTERN = "needle";
const BARE = "a bare loop in Node";
const LIKE_OURS = ["--no-config", "--no-require-git", "--fixed-strings", "--ignore-case", "-n"];

export async function measureSearch(programs: Programs): Promise<Line[]> {
  const hasRipgrep = await execute("rg", ["--version"]).then(Boolean, () => false);
  const contenders = new Map<string, () => Promise<{ ms: number }>>();
  for (const files of [SMALL, LARGE]) {
    const cwd = makeFolder(programs.scratch, `search-${files}`);
    writeProject(cwd, files, (file) => ((file + 1) % (files / MATCHES) ? "Hay" : `Needle ${file}`));
    contenders.set(`byhand ${files}`, () => searchWithOurs(programs, cwd));
    if (hasRipgrep) contenders.set(`ripgrep ${files}`, () => searchWithRipgrep(cwd));
    if (files === LARGE) contenders.set(BARE, () => searchWithBareLoop(programs, cwd));
  }
  const median = await inTurn(9, contenders);
  const ours = (files: number): number => median(`byhand ${files}`, "ms");

  const lines = [SMALL, LARGE].map((files): Line => {
    const what = titleFor(files);
    if (!hasRipgrep) return { what, result: "skipped: ripgrep (rg) is not installed" };
    const most = files === LARGE ? 2 : 4;
    const theirs = median(`ripgrep ${files}`, "ms");
    return compare({ what, unit: "ms", ours: ours(files), peer: "ripgrep", theirs }, most);
  });
  const bare = { ours: ours(LARGE), peer: BARE, theirs: median(BARE, "ms") };
  const growth = { ours: ours(LARGE), peer: "a tenth of the files", theirs: ours(SMALL) };
  return [
    ...lines,
    compare({ what: titleFor(LARGE), unit: "ms", ...bare }),
    compare({ what: "`search_files`, growth", unit: "ms", ...growth }, 10),
  ];
}

function titleFor(files: number): string {
  return `\`search_files\`, ${files.toLocaleString("en-GB")} files`;
}

async function searchWithOurs(programs: Programs, cwd: string): Promise<{ ms: number }> {
  const call = { name: "search_files", input: { pattern: PATTERN } };
  const { callMs, lastBody } = await runOneCall(programs, cwd, call);
  checkMatches("search_files", lastBody);
  return { ms: callMs };
}

async function searchWithRipgrep(cwd: string): Promise<{ ms: number }> {
  const start = performance.now();
  const { stdout } = await execute("rg", [...LIKE_OURS, PATTERN, "."], { cwd });
  const ms = performance.now() - start;
  checkMatches("ripgrep", stdout);
  return { ms };
}

async function searchWithBareLoop({ scratch }: Programs, cwd: string): Promise<{ ms: number }> {
  const program = path.join(scratch, "search", "main.js");
  const { stdout } = await execute(process.execPath, [program, PATTERN], { cwd });
  checkMatches(BARE, stdout);
  return { ms: Number.parseFloat(stdout) };
}

function checkMatches(searcher: string, output: string): void {
  assert.equal(new Set(output.match(/Needle \d+/g)).size, MATCHES, `${searcher} missed a match.`);
}
