import fs from "node:fs";
import { uptime } from "node:os";
import path from "node:path";

// A lock file with our process id may be an earlier process's, so we remember which ones we made.
const ours = new Set<string>();

/** How long a process may take to see another's lock file, and to remove its own. */
const GIVE_WAY_MS = 1000;
const POLL_MS = 5;

/**
 * Locks `file`, and returns a function that unlocks it. Each process writes its own
 * lock file and then looks for others, so two that start together cannot both miss the other.
 * If each sees the other, the lower process id wins. `label` names the file in an error.
 */
export function lockFile(file: string, label = file): () => void {
  const { dir: folder, name: id } = path.parse(file);
  const mine = path.join(folder, `${id}.${process.pid}.lock`);
  if (ours.has(mine)) throw inUse(label, process.pid, mine);

  fs.writeFileSync(mine, "", { mode: 0o600 });
  ours.add(mine);
  function release(): void {
    ours.delete(mine);
    fs.rmSync(mine, { force: true });
  }

  for (const name of fs.readdirSync(folder)) {
    const [, owned, pid] = /^(.+)\.(\d+)\.lock$/.exec(name) ?? [];
    const other = path.join(folder, name);
    if (owned !== id || other === mine) continue;
    const isAlive = isRunning(Number(pid));
    if (isAlive && Number(pid) > process.pid) letGiveWay(other);
    const age = ageOf(other);
    if (age === undefined) continue;
    // After a restart, the same process id belongs to some other program.
    if (isAlive && age < uptime() * 1000) {
      release();
      throw inUse(label, Number(pid), other);
    }
    // A stale lock file, whose process died without removing it.
    fs.rmSync(other, { force: true });
  }
  return release;
}

export function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing. It only asks whether there is such a process.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}

/** Waits for a new lock file to go. If it stays, its process was first, and never saw ours. */
function letGiveWay(lock: string): void {
  for (let waited = 0; waited < GIVE_WAY_MS; waited += POLL_MS) {
    if ((ageOf(lock) ?? Infinity) > GIVE_WAY_MS) return;
    // A sleep, for code that cannot await.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
}

function ageOf(file: string): number | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return stats && Date.now() - stats.mtimeMs;
}

export class InUse extends Error {}

function inUse(label: string, pid: number, lock: string): InUse {
  const cure = `Leave it there first. If that process is not byhand, delete ${lock}`;
  return new InUse(`${label} is in use by process ${pid}.\n${cure}`);
}
