import fs from "node:fs";
import path from "node:path";
import { peek } from "../paths/follow.ts";

/** What makes `cp` copy access control lists and extended attributes. Node's own copy does not. */
const CP_FLAGS: Partial<Record<NodeJS.Platform, string[]>> = {
  linux: ["--attributes-only", "--preserve=mode,ownership,xattr"],
  darwin: ["-p"],
};

class AttributesNotCopied extends Error {}

interface StoreOptions {
  /** What the file has now, if it exists. */
  readonly saved?: Uint8Array;
  /** A private folder for a copy of that. */
  readonly home?: string;
}

/** Stores all of `bytes` or nothing: a failure leaves no part of a file, and no new folder. */
export async function store(file: string, bytes: Uint8Array, options: StoreOptions): Promise<void> {
  const { saved, home } = options;
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const newFolders = missingFolders(path.dirname(file));
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    // The library calls write() once and ignores the count, so on a full disk it would put half a
    // file in place of the old one. Filling its temporary file ourselves turns that into an error.
    await writeFileAtomic(file, "", {
      async tmpfileCreated(temporary): Promise<void> {
        if (saved && !(await copyAttributes(file, temporary))) throw new AttributesNotCopied();
        fs.writeFileSync(temporary, bytes);
      },
    });
  } catch (error) {
    // A new file in its place could be open to people whom this one shuts out.
    if (saved && error instanceof AttributesNotCopied) {
      return writeInPlace(file, bytes, saved, home ?? (await import("node:os")).tmpdir());
    }
    for (const folder of newFolders) await fs.promises.rmdir(folder).catch(() => undefined);
    throw error;
  }
}

/** Whether `to` now has the owner, group, access control list and extended attributes of `from`. */
export async function copyAttributes(from: string, to: string): Promise<boolean> {
  // A browser has no process, and its files have no attributes.
  if (!globalThis.process?.platform) return true;
  const flags = CP_FLAGS[process.platform];
  if (!flags) return false;
  const { spawnSync } = await import("node:child_process");
  // Not looked for on the PATH, which may hold a folder that a model can write to.
  const { status } = spawnSync("/bin/cp", [...flags, from, to], { stdio: "ignore", env: {} });
  // cp reports no error for an owner or group that it may not give.
  const [original, copy] = [fs.statSync(from), fs.statSync(to)];
  return status === 0 && copy.uid === original.uid && copy.gid === original.gid;
}

/** A crash could leave half a file. So until the end there is a copy, and a note that says where. */
function writeInPlace(file: string, bytes: Uint8Array, saved: Uint8Array, home: string): void {
  // The file is not emptied first, so even a full disk has room to put `saved` back.
  function put(content: Uint8Array): void {
    fs.writeFileSync(file, content, { flag: "r+", flush: true });
    fs.truncateSync(file, content.length);
  }

  fs.mkdirSync(home, { recursive: true, mode: 0o700 });
  const folder = fs.mkdtempSync(path.join(home, "byhand-unfinished-write-"));
  const copy = path.join(folder, path.basename(file));
  const note = path.join(path.dirname(file), `${path.basename(folder)}.txt`);
  function removeBoth(): void {
    for (const each of [note, folder]) fs.rmSync(each, { recursive: true, force: true });
  }

  try {
    fs.writeFileSync(copy, saved, { mode: 0o600, flush: true });
    const words = `A write to ${path.basename(file)} did not finish. The old file is kept as ${copy}\n`;
    fs.writeFileSync(note, words, { flag: "wx", flush: true });
  } catch (error) {
    removeBoth();
    throw error;
  }
  try {
    put(bytes);
  } catch (error) {
    // If this fails too, the copy and the note stay.
    put(saved);
    removeBoth();
    throw error;
  }
  removeBoth();
}

/** Deepest first. */
function missingFolders(folder: string): string[] {
  const parent = path.dirname(folder);
  return peek(folder) || parent === folder ? [] : [folder, ...missingFolders(parent)];
}
