import assert from "node:assert/strict";
import { makeFolder, writeFilesToRead } from "../fixtures.ts";
import type { Programs } from "../programs.ts";
import { inTurn } from "../rounds.ts";
import { runAgent } from "../run.ts";
import { compare, type Line } from "../table.ts";

const peer = "OpenAI `runTools`";
const MOST = 1.15;

export async function measureStart({ scratch, byhand, runTools }: Programs): Promise<Line[]> {
  const cwd = makeFolder(scratch, "empty");
  async function run(args: readonly string[]): Promise<{ ms: number }> {
    return { ms: (await runAgent({ scratch, cwd, args })).firstRequestMs };
  }
  const median = await inTurn(
    31,
    () => run(byhand),
    () => run(runTools),
  );
  const what = "`byhand ask`, start to first request";
  return [compare({ what, unit: "ms", peer, ...median("ms") }, MOST)];
}

export async function measureSteps(programs: Programs): Promise<Line[]> {
  return [...(await measureLoop(programs, 20, 21)), ...(await measureLoop(programs, 200, 5))];
}

async function measureLoop(programs: Programs, steps: number, rounds: number): Promise<Line[]> {
  const { scratch, byhand, runTools, probe } = programs;
  const cwd = makeFolder(scratch, `steps-${steps}`);
  const calls = writeFilesToRead(cwd, steps);

  async function run(args: readonly string[]): Promise<{ ms: number; peakMb: number }> {
    const { stepsMs, peakMb, lastBody } = await runAgent({ scratch, cwd, args, calls, probe });
    const ends = new Set(lastBody.match(/end of file-\d+/g));
    assert.equal(ends.size, steps, `${args[0]} did not send back the whole of every file.`);
    const descriptions = lastBody.match(/"description":"[A-Z][^"]*Example/g);
    assert.equal(descriptions?.length, 5, "The tools differ.");
    return { ms: stepsMs.reduce((sum, ms) => sum + ms) / steps, peakMb };
  }
  const median = await inTurn(
    rounds,
    () => run(byhand),
    () => run(runTools),
  );
  return [
    compare({ what: `Time a step, over ${steps}`, unit: "ms", peer, ...median("ms") }, MOST),
    compare({ what: `Peak memory, ${steps} steps`, unit: "MB", peer, ...median("peakMb") }, MOST),
  ];
}
