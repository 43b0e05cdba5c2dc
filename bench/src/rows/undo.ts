import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bundleProgram } from "../../../scripts/build/programs.ts";
import { makeFolder, writeProject } from "../fixtures.ts";
import { inTurn } from "../rounds.ts";
import { execute } from "../run.ts";
import { compare, type Line } from "../table.ts";

const CHANGED = "package-0/part-0/file-0.ts";
const MOST_MS = 1000;

interface Times {
  readonly ms: number;
  readonly cpuMs: number;
}

export async function measureUndo(scratch: string): Promise<Line[]> {
  const entryPoints = { "undo/main": "bench/src/save.ts" };
  await bundleProgram("undo", { entryPoints, outdir: scratch });
  return [...(await measureIn(scratch, 2000)), ...(await measureIn(scratch, 20_000))];
}

async function measureIn(scratch: string, files: number): Promise<Line[]> {
  const cwd = makeFolder(scratch, `undo-${files}`);
  writeProject(cwd, files, String);
  // Neither side trusts the times of a file that is very new.
  await sleep(2000);
  const fresh = (): string => mkdtempSync(path.join(scratch, "store-"));
  function onEmpty(measure: (store: string) => Promise<Times>): () => Promise<Times> {
    return () => {
      const store = fresh();
      return measure(store).finally(() => rmSync(store, { recursive: true }));
    };
  }

  async function withOurs(home: string): Promise<Times> {
    const args = [path.join(scratch, "undo", "main.js"), home, CHANGED];
    const { stdout } = await execute(process.execPath, args, { cwd });
    const [ms = Number.NaN, cpuMs = Number.NaN] = stdout.split(" ").map(Number);
    return { ms, cpuMs };
  }
  async function withGit(store: string): Promise<Times> {
    const env = { PATH: process.env.PATH, HOME: store, GIT_DIR: store, GIT_WORK_TREE: cwd };
    const git = (...args: string[]): Promise<unknown> => execute("git", args, { cwd, env });
    const snapshot = (): Promise<unknown> => git("add", "-A").then(() => git("write-tree"));
    await git("init", "-q");
    const start = performance.now();
    await snapshot();
    appendFileSync(path.join(cwd, CHANGED), "// More.\n");
    await snapshot();
    return { ms: performance.now() - start, cpuMs: 0 };
  }

  const [home, store] = [fresh(), fresh()];
  const first = await inTurn(3, onEmpty(withOurs), onEmpty(withGit));
  const later = await inTurn(
    9,
    () => withOurs(home),
    () => withGit(store),
  );
  const size = `${files.toLocaleString("en-GB")} files`;
  const peer = { unit: "ms", peer: "git" } as const;
  return [
    compare({ what: `First command, ${size}`, ...peer, ...first("ms") }),
    {
      ...compare({ what: `Each later command, ${size}`, ...peer, ...later("ms") }),
      target: `under ${MOST_MS} ms`,
      result: later("ms").ours < MOST_MS ? "met" : "MISSED",
    },
    { what: `Its processor time, ${size}`, ours: `${later("cpuMs").ours.toFixed(0)} ms` },
  ];
}
