import { randomUUID } from "node:crypto";
import { appendFile, mkdir, readdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { isRunning } from "@byhand/core/storage";

// An unfinished download is called FILE.VERSION.OWNER.part, where OWNER starts with a process id.
// It changes hands by a rename, which only one process can win, so it never has two writers.
const SUFFIX = /^\.(\w+)\.(\d+)-\w+\.part$/;
const NOBODY = 0;

/** A file that only the caller writes to. It holds what an earlier try left of this `version`. */
export async function claimPart(file: string, version: string): Promise<string> {
  const { dir, base } = path.parse(file);
  const mine = `${file}.${version}.${process.pid}-${randomUUID().slice(0, 8)}.part`;
  await mkdir(dir, { recursive: true });

  for (const name of await readdir(dir)) {
    const match = name.startsWith(base) && SUFFIX.exec(name.slice(base.length));
    if (!match || isRunning(Number(match[2]))) continue;
    const abandoned = path.join(dir, name);
    if (match[1] === version) await renameIfThere(abandoned, mine);
    else await rm(abandoned, { force: true });
  }
  await appendFile(mine, "");
  return mine;
}

/** Lets the next try resume `part`, even while this process lives on. */
export async function releasePart(part: string): Promise<void> {
  await renameIfThere(part, part.replace(/\d+(-\w+\.part)$/, `${NOBODY}$1`));
}

async function renameIfThere(from: string, to: string): Promise<void> {
  await rename(from, to).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
}
