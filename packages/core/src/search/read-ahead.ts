// In a large search, a second thread rules out files while this one walks the folders.
// Nothing waits for that thread, so no result depends on it.
import type { Worker } from "node:worker_threads";
import type { Batch } from "./batches.ts";
import { createRuleOut, type Job, type Query } from "./rule-out.ts";
import { createYield } from "./yield.ts";

/** A search of this many batches is over before a thread could start. */
const FEW_BATCHES = 2;

interface Sifted extends Batch {
  /** For each of `files`, 1 if it is known to hold no match. */
  readonly isRuledOut?: Uint8Array;
}

/** The same batches, in the same order, each once its files have been looked through. */
export async function* readAhead(
  batches: AsyncIterable<Batch>,
  query: Query,
  signal?: AbortSignal,
): AsyncGenerator<Sifted> {
  // A browser has none of what this needs.
  if (!globalThis.process?.getBuiltinModule) return yield* batches;

  const ruleOut = createRuleOut(query);
  const yieldIfDue = createYield(signal);
  const queue: { batch: Batch; job: Job }[] = [];
  let worker: Worker | undefined;
  let count = 0;

  function* takeDone(): Generator<Sifted> {
    for (let next = queue[0]; next && Atomics.load(next.job.isDone, 0); next = queue[0]) {
      queue.shift();
      yield { ...next.batch, isRuledOut: next.job.isRuledOut };
    }
  }

  try {
    for await (const batch of batches) {
      if (count++ === FEW_BATCHES) worker = startWorker(query);
      const job = jobFor(batch);
      queue.push({ batch, job });
      if (worker) worker.postMessage(job);
      else ruleOut(job);
      yield* takeDone();
    }
    // The walk is over, so help from the far end until the two threads meet.
    for (const { job } of queue.toReversed()) {
      await yieldIfDue();
      ruleOut(job);
      yield* takeDone();
    }
  } finally {
    void worker?.terminate();
  }
}

function jobFor({ files }: Batch): Job {
  const memory = new SharedArrayBuffer(1 + files.length);
  return {
    paths: files.map(({ absolute }) => absolute),
    isDone: new Uint8Array(memory, 0, 1),
    isRuledOut: new Uint8Array(memory, 1),
  };
}

function startWorker(workerData: Query): Worker | undefined {
  const program = `
    const { parentPort, workerData } = require("node:worker_threads");
    parentPort.on("message", (${createRuleOut})(workerData));`;
  try {
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    return new Worker(program, { eval: true, workerData, execArgv: [] }).on("error", () => {});
  } catch {
    return undefined;
  }
}
