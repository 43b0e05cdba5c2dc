import { makeFolder } from "../fixtures.ts";
import { besidePeers, everyAgent, type Programs } from "../programs.ts";
import { inTurn } from "../rounds.ts";
import { runAgent } from "../run.ts";
import type { Line } from "../table.ts";

export async function measureStart(programs: Programs): Promise<Line[]> {
  const { scratch } = programs;
  const cwd = makeFolder(scratch, "empty");
  const median = await inTurn(
    31,
    everyAgent(programs, async (args) => {
      return { ms: (await runAgent({ scratch, cwd, args })).firstRequestMs };
    }),
  );
  return besidePeers("`byhand ask`, start to first request", "ms", 1.3, (name) =>
    median(name, "ms"),
  );
}
