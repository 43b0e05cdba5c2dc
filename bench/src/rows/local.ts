import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { makeFolder } from "../fixtures.ts";
import { BIN, type Programs } from "../programs.ts";
import { median } from "../rounds.ts";
import { environmentFor, execute } from "../run.ts";
import { compare, type Line } from "../table.ts";

const WHAT = "Local model, first reply";
// A different sum each time, or the reply cache would answer.
const SUMS = [25, 26, 27].map((number) => `What is 17 + ${number}?`);

export async function measureLocal({ scratch }: Programs): Promise<Line[]> {
  const { REAL_WEIGHTS } = process.env;
  if (!REAL_WEIGHTS) return [{ what: WHAT, result: "skipped: REAL_WEIGHTS names no .gguf file" }];
  const local = ["--provider=local", `--model=${path.resolve(REAL_WEIGHTS)}`];
  const env = environmentFor(makeFolder(scratch, "local-home"));
  const cwd = makeFolder(scratch, "empty");

  async function ask(flags: string[], prompts: string[]): Promise<number> {
    const times: number[] = [];
    for (const prompt of prompts) {
      const start = performance.now();
      const args = [BIN, "ask", ...flags, "--json", prompt];
      const running = execute(process.execPath, args, { cwd, env });
      running.child.stdin?.end();
      running.child.stdout?.on("data", function onData(piece): void {
        if (!String(piece).includes('"type":"reply"')) return;
        times.push(performance.now() - start);
        running.child.stdout?.off("data", onData);
      });
      await running;
    }
    assert.equal(times.length, prompts.length, "The local model gave no reply.");
    return median(times);
  }

  const cold = await ask(local, ["What is 17 + 24?"]);
  const warm = await ask(local, SUMS);
  const server = spawn(process.execPath, [BIN, "serve", ...local, "--port=0"], { env });
  try {
    const [line] = await once(createInterface({ input: server.stdout }), "line");
    const served = [`--base-url=${/http:\S+/.exec(line)?.[0]}`];
    await ask(served, ["What is 17 + 24?"]);
    const beside = { unit: "s", peer: "cold", theirs: cold / 1000 } as const;
    return [
      compare({ what: `${WHAT}, warm`, ours: warm / 1000, ...beside }),
      compare({
        what: `${WHAT}, through \`serve\``,
        ours: (await ask(served, SUMS)) / 1000,
        ...beside,
      }),
    ];
  } finally {
    server.kill();
  }
}
