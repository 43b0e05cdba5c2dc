import fs from "node:fs";
import path from "node:path";
import { messageOf } from "../shared/errors.ts";
import type { Undone } from "../shared/events.ts";
import { makePrivateFolder } from "../storage/folder.ts";
import type { Checkpoint } from "./checkpoint.ts";
import type { Change } from "./state.ts";

const DISK_IS_FULL = ["ENOSPC", "EDQUOT", "EFBIG"];

/** Takes each path from `after`, as it is now, to `before`. A full disk stops it with an error. */
export async function putBack(
  checkpoint: Checkpoint,
  changes: readonly Change[],
): Promise<Pick<Undone, "restored" | "left" | "replaced">> {
  const { copies } = checkpoint;
  const replaced = keepReplaced(checkpoint, changes);
  const restored: string[] = [];
  const left: Undone["left"] = [];

  // A folder is emptied before it goes, and is made before it is filled.
  const sorted = changes.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const removed = sorted.filter(({ before }) => before.kind === "none").reverse();
  for (const { path: file, before, after } of new Set([...removed, ...sorted])) {
    try {
      if (!copies.has(before)) throw new Error("its copy is missing or damaged");
      await copies.restore(file, before);
      const isFolder = (before.kind === "none" ? after : before).kind === "folder";
      restored.push(isFolder ? `${file}/` : file);
    } catch (error) {
      const code = error instanceof Error && "code" in error ? String(error.code) : "";
      if (DISK_IS_FULL.includes(code)) throw error;
      // A new folder stays if something else has been put in it.
      if (before.kind === "none" && code === "ENOTEMPTY") continue;
      const copy = copies.has(before) ? copies.copyOf(before) : undefined;
      left.push({ path: file, why: messageOf(error), copy });
    }
  }
  return { restored: restored.sort(), left, replaced };
}

/** Copies the files that are about to go, under names that a person can find. */
function keepReplaced(
  { folder, copies }: Checkpoint,
  changes: readonly Change[],
): string | undefined {
  let replaced: string | undefined;
  for (const { path: file, after } of changes) {
    const copy = copies.copyOf(after);
    if (!copy) continue;
    // An undo that was killed has left a folder of its own.
    replaced ??= nextFree(path.join(folder, "replaced"));
    makePrivateFolder(path.dirname(path.join(replaced, file)));
    fs.copyFileSync(copy, path.join(replaced, file));
  }
  return replaced;
}

function nextFree(folder: string): string {
  return fs.existsSync(folder) ? nextFree(`${folder}-again`) : folder;
}
