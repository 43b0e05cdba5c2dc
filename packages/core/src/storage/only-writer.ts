import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ToolError } from "../shared/errors.ts";
import { InUse, lockFile } from "./process-lock.ts";

const TRIES = 40;
const PAUSE_MS = 25;

/** Waits until no other run, in any process, is changing this file. Gives a function to let go. */
export async function becomeOnlyWriter(root: string, file: string): Promise<() => void> {
  const name = createHash("sha256").update(path.join(root, file)).digest("hex").slice(0, 16);
  // Beside the file, so that two workspaces which overlap find each other's locks.
  const folder = nearestExisting(path.join(root, path.dirname(file)));
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return lockFile(path.join(folder, `.byhand-${name}.lock`));
    } catch (error) {
      // A folder that takes no lock file takes no write either, and the write says why.
      if (!(error instanceof InUse)) return () => {};
    }
    await sleep(PAUSE_MS);
  }
  const cure = "Nothing was written. Read it, then try again.";
  throw new ToolError("CONFLICT", `Another run is changing ${file}. ${cure}`);
}

function nearestExisting(folder: string): string {
  const parent = path.dirname(folder);
  return fs.existsSync(folder) || parent === folder ? folder : nearestExisting(parent);
}
