import assert from "node:assert/strict";
import { makeFolder, writeFilesToRead } from "../fixtures.ts";
import { besidePeers, everyAgent, type Programs } from "../programs.ts";
import { inTurn } from "../rounds.ts";
import { runAgent } from "../run.ts";
import type { Line } from "../table.ts";

export async function measureSteps(programs: Programs): Promise<Line[]> {
  return [...(await measureLoop(programs, 20, 21)), ...(await measureLoop(programs, 200, 5))];
}

async function measureLoop(programs: Programs, steps: number, rounds: number): Promise<Line[]> {
  const { scratch, probe } = programs;
  const cwd = makeFolder(scratch, `steps-${steps}`);
  const calls = writeFilesToRead(cwd, steps);

  const median = await inTurn(
    rounds,
    everyAgent(programs, async (args) => {
      const { stepsMs, peakMb, lastBody } = await runAgent({ scratch, cwd, args, calls, probe });
      const ends = new Set(lastBody.match(/end of file-\d+/g));
      assert.equal(ends.size, steps, `${args[0]} did not send back the whole of every file.`);
      assert.equal(
        lastBody.match(/"description":"[A-Z][^"]*Example/g)?.length,
        5,
        "The tools differ.",
      );
      return { ms: stepsMs.reduce((sum, ms) => sum + ms) / steps, peakMb };
    }),
  );
  return [
    ...besidePeers(`Time a step, over ${steps}`, "ms", 1.25, (name) => median(name, "ms")),
    ...besidePeers(`Peak memory, ${steps} steps`, "MB", 1.25, (name) => median(name, "peakMb")),
  ];
}
