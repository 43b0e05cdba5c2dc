import fs from "node:fs";
import { writePrivate } from "./folder.ts";
import { lockFile } from "./process-lock.ts";

export interface LineFile {
  /** The line is on the disk when this returns. If it throws, the file is as it was. */
  append(line: string): void;
  close(): void;
}

/** Makes a private file, locked until it is closed. If its first line fails, no file is left. */
export function createLineFile(file: string, firstLine: string): LineFile {
  writePrivate(file, "", "wx");
  const lines = openLineFile(file, 0, lockFile(file));
  try {
    lines.append(firstLine);
    return lines;
  } catch (error) {
    lines.close();
    fs.rmSync(file);
    throw error;
  }
}

/** Opens a locked file, to add lines after its first `length` bytes. Later bytes are dropped. */
export function openLineFile(file: string, length: number, unlock: () => void): LineFile {
  let descriptor: number | undefined = fs.openSync(file, "r+");
  let end = length;
  return {
    append(line): void {
      if (descriptor === undefined) throw new Error("it is closed");
      const gap = end > length || startsLine(descriptor, end) ? "" : "\n";
      end = writeAt(descriptor, end, Buffer.from(`${gap}${line}\n`));
    },
    close(): void {
      if (descriptor === undefined) return;
      fs.closeSync(descriptor);
      descriptor = undefined;
      unlock();
    },
  };
}

/** Makes `bytes` the end of the file, from `start` on, and gives its new length. */
function writeAt(descriptor: number, start: number, bytes: Buffer): number {
  // Remove any half-written line first, or the new one would be joined to it and both be lost.
  fs.ftruncateSync(descriptor, start);
  try {
    // On a disk that is nearly full, a write takes only some of the bytes, and does not throw.
    for (let done = 0; done < bytes.length; ) {
      done += fs.writeSync(descriptor, bytes, done, bytes.length - done, start + done);
    }
    // Or a power cut could lose the line, and with it the record that a call had started.
    fs.fdatasyncSync(descriptor);
    return start + bytes.length;
  } catch (error) {
    fs.ftruncateSync(descriptor, start);
    throw error;
  }
}

/** Whether `position` starts a line. It may not, if the file's last line has no newline. */
function startsLine(descriptor: number, position: number): boolean {
  const before = Buffer.from("\n");
  if (position > 0) fs.readSync(descriptor, before, 0, 1, position - 1);
  return before.toString() === "\n";
}

/** Sets fields in the JSON object on a locked file's first line. No later byte changes. */
export function updateFirstLine(file: string, fields: object): void {
  const bytes = fs.readFileSync(file);
  const end = bytes.includes("\n") ? bytes.indexOf("\n") : bytes.length;
  const first: object = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const line = Buffer.from(JSON.stringify({ ...first, ...fields }));
  // By a rename, so that a crash leaves the old file or the new one.
  fs.writeFileSync(`${file}.new`, Buffer.concat([line, bytes.subarray(end)]), {
    mode: 0o600,
    flush: true,
  });
  fs.renameSync(`${file}.new`, file);
}
