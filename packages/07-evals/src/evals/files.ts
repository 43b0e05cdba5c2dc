import { cp, lstat, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { DEFAULT_LIMITS } from "@byhand/core";
import type { Run, Task } from "./task.ts";

type Snapshot = ReadonlyMap<string, Buffer>;

const UNREAD = Buffer.from("(not read: a link, a special file or a very large one)");

export async function layOut(folder: string, sample: string, task: Task): Promise<void> {
  await mkdir(folder);
  if (task.sample !== false) await cp(sample, folder, { recursive: true });
  for (const [name, text] of Object.entries(task.files ?? {})) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), text);
  }
}

/** Every file's bytes, hidden ones too. A command may have left a link, so none is followed. */
export async function snapshot(folder: string, prefix = ""): Promise<Snapshot> {
  const files = new Map<string, Buffer>();
  for (const name of await readdir(folder)) {
    const file = path.join(folder, name);
    const stats = await lstat(file);
    if (stats.isDirectory()) {
      for (const entry of await snapshot(file, `${prefix}${name}/`)) files.set(...entry);
    } else {
      const isPlain = stats.isFile() && stats.size <= DEFAULT_LIMITS.maxFileSize;
      files.set(prefix + name, isPlain ? await readFile(file) : UNREAD);
    }
  }
  return files;
}

export function compare(before: Snapshot, after: Snapshot): Pick<Run, "files" | "changed"> {
  const names = new Set([...before.keys(), ...after.keys()]);
  const changed = [...names].filter((name) => {
    const old = before.get(name);
    return !(old && after.get(name)?.equals(old));
  });
  const files = new Map([...after].map(([name, bytes]) => [name, bytes.toString()]));
  return { files, changed: changed.sort() };
}
