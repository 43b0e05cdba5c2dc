import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { findPlaces } from "@byhand/providers";
import { type Entry, JOURNAL, readJournal } from "./journal.ts";

export interface Run {
  readonly journal: Entry[];
  /** Why vitest may not have got to the end. */
  readonly cutShort: string;
}

export interface RunOptions {
  readonly signal?: AbortSignal;
  /** How long one test may take. */
  readonly patienceMs?: number;
}

const LOADING_MS = 60_000;
const ADVICE = "Look for a loop that never ends, or a promise that never settles.";
const REINSTALL = "Delete node_modules in the checkout, run npm start, and check again.";

export function findVitest(): string {
  return path.join(findPlaces().course, "node_modules", "vitest", "vitest.mjs");
}

/** Runs the tests under `folder` in a process of their own, which is killed if it gets stuck. */
export async function runVitest(folder: string, options: RunOptions): Promise<Run> {
  const { signal, patienceMs = 20_000 } = options;
  const config = fileURLToPath(new URL("vitest.config.ts", import.meta.url));
  writeFileSync(path.join(folder, JOURNAL), "");
  const args = [findVitest(), "run", "--config", config, "--root", folder, "--silent"];
  const child = spawn(process.execPath, args, {
    cwd: folder,
    // With this as its temporary folder, even a run that is killed leaves nothing behind.
    env: { ...process.env, TMPDIR: folder, TEMP: folder, NO_COLOR: "1", FORCE_COLOR: undefined },
    stdio: ["ignore", "ignore", "pipe"],
  });

  let stuck: string | undefined;
  let last = { length: 0, time: performance.now() };
  const watchdog = setInterval(() => {
    const journal = readJournal(folder);
    if (journal.length > last.length) last = { length: journal.length, time: performance.now() };
    const limit = isInTest(journal) ? patienceMs : LOADING_MS;
    if (performance.now() - last.time > limit) {
      stuck = `Still running after ${limit / 1000} seconds. ${ADVICE}`;
    }
    if (stuck || signal?.aborted) child.kill("SIGKILL");
  }, 250);

  const [stderr] = await Promise.all([text(child.stderr), once(child, "close")]).finally(() =>
    clearInterval(watchdog),
  );
  const journal = readJournal(folder);
  if (journal.length === 0 && !signal?.aborted) {
    const cause = /^\w*Error\b.*?(\.(?= )|$)/m.exec(stderr)?.[0] ?? "";
    throw new Error(
      `The checker could not start. Your code is not at fault. ${cause}\n${REINSTALL}`,
    );
  }
  const cutShort = stuck ?? `The tests stopped before their end. ${stderr.trim()}`.trim();
  return { journal, cutShort };
}

function isInTest(journal: readonly Entry[]): boolean {
  const latest = journal.findLast((entry) => entry.type === "started");
  if (!latest) return false;
  return !journal.some((entry) => entry.type === "ended" && entry.id === latest.id);
}
