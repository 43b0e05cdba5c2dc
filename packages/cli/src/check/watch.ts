// Polled, because file watchers lose track of an editor that saves by renaming.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { printStep } from "@byhand/terminal";

/** What running a program makes or needs, and nobody edits. */
const NOT_SOURCE = /^(\..*|node_modules|__pycache__|venv|target)$/;

/** Runs `check` now, and again after each change in these folders, until Ctrl-C. */
export async function watch(
  folders: readonly string[],
  check: () => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const snapshot = (): string => folders.flatMap(savesIn).join("\n");
  for (;;) {
    const checked = snapshot();
    console.clear();
    await check();
    printStep("\nWaiting for you to save. Ctrl-C stops.");
    while (snapshot() === checked) await sleep(300, undefined, { signal });
    // A save can come in several writes.
    await sleep(100, undefined, { signal });
  }
}

function savesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (NOT_SOURCE.test(entry.name)) return [];
      if (entry.isDirectory()) return savesIn(file);
      return `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`;
    });
  } catch {
    // The folder has gone, or is not ours to read.
    return [];
  }
}
