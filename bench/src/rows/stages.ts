import path from "node:path";
import { ROOT } from "../../../scripts/build/folders.ts";
import { makeFolder } from "../fixtures.ts";
import { type Programs, TSX } from "../programs.ts";
import { inTurn } from "../rounds.ts";
import { runAgent } from "../run.ts";
import { compare, type Line } from "../table.ts";

const STAGES = ["01-chat", "04-four-tools", "16-subagents"];

/** Times differ between machines, so a stage is measured beside itself in another checkout. */
export async function measureStages({ scratch }: Programs): Promise<Line[]> {
  const { BASELINE } = process.env;
  if (!BASELINE) return [{ what: "Stages under tsx", result: "skipped: BASELINE is not set" }];
  const baseline = path.resolve(BASELINE);
  const workspace = makeFolder(scratch, "empty");

  async function run(cwd: string, stage: string): Promise<{ ms: number }> {
    const args = [TSX, path.join("packages", stage, "src", "main.ts"), "--workspace", workspace];
    return { ms: (await runAgent({ scratch, cwd, args })).firstRequestMs };
  }
  const lines: Line[] = [];
  for (const stage of STAGES) {
    const median = await inTurn(
      7,
      () => run(ROOT, stage),
      () => run(baseline, stage),
    );
    const what = `${stage} under tsx, start to first request`;
    lines.push(compare({ what, unit: "ms", peer: "the baseline", ...median("ms") }, 1));
  }
  return lines;
}
