import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export interface StoredFile {
  /** Its name, less the extension. */
  readonly id: string;
  readonly path: string;
  readonly changed: Date;
}

/** Writes a file that only its owner can open, in a folder that is as private. */
export function writePrivate(file: string, text: string, flag = "w"): void {
  makePrivateFolder(path.dirname(file));
  fs.writeFileSync(file, text, { flag, mode: 0o600 });
}

export function makePrivateFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  // `mkdir` leaves the mode of an old folder as it is.
  if (fs.statSync(folder).mode & 0o077) fs.chmodSync(folder, 0o700);
}

export function makeTemporaryFolder(prefix: string): { path: string; remove(): void } {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), prefix));
  return { path: folder, remove: () => fs.rmSync(folder, { recursive: true, force: true }) };
}

/** The regular files whose names match, newest first. A missing folder has none. */
export function listFolder(folder: string, pattern: RegExp): StoredFile[] {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names
    .filter((name) => pattern.test(name))
    .flatMap((name) => {
      const file = path.join(folder, name);
      const stats = fs.lstatSync(file, { throwIfNoEntry: false });
      return stats?.isFile() ? { id: path.parse(name).name, path: file, changed: stats.mtime } : [];
    })
    .sort((a, b) => b.changed.getTime() - a.changed.getTime());
}

/** Saves a private copy of a file under `home`, and says where. No copy replaces another. */
export function keepCopy(home: string, file: string, bytes: Uint8Array): string {
  const copies = path.join(home, "overwritten");
  makePrivateFolder(copies);
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
  const copy = path.join(fs.mkdtempSync(path.join(copies, `${time}-`)), path.basename(file));
  fs.writeFileSync(copy, bytes, { mode: 0o600 });
  return `The old ${file} is kept as ${copy}`;
}
