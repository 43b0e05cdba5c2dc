// llama.cpp's threads wait for each other at every layer, so one that has to share its core stalls
// them all. The best count is therefore the number of cores that nothing else is using just now.
import { cpus } from "node:os";

/** Running totals in ms: wall-clock time, and CPU time that was idle or used by this process. */
interface Times {
  readonly clock: number;
  readonly free: number;
}

const SAMPLE_MS = 1000;
/** A core still counts as free while others take up to this share of it. */
const TOLERANCE = 0.3;

/** Gives a function that says how many threads to use now, from 1 to `most`. */
export function watchFreeCores(most: number, read = readTimes): () => number {
  let last = read();
  let threads = most;
  return () => {
    const now = read();
    if (now.clock - last.clock >= SAMPLE_MS) {
      const cores = (now.free - last.free) / (now.clock - last.clock);
      threads = Math.max(1, Math.min(most, Math.floor(cores + TOLERANCE)));
      last = now;
    }
    return threads;
  };
}

function readTimes(): Times {
  const { user, system } = process.cpuUsage();
  const idle = cpus().reduce((sum, { times }) => sum + times.idle, 0);
  return { clock: performance.now(), free: idle + (user + system) / 1000 };
}
