import fs from "node:fs";

// A file may become a symlink or a pipe after its check, so neither follow links nor block.
const READ_FLAGS = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;

/** The first `length` bytes of a file, or all of a shorter one. */
export function loadStart(absolute: string, length: number): Uint8Array {
  const buffer = new Uint8Array(length);
  const file = fs.openSync(absolute, READ_FLAGS);
  try {
    let filled = 0;
    while (filled < buffer.length) {
      const count = fs.readSync(file, buffer, filled, buffer.length - filled, filled);
      if (count === 0) break;
      filled += count;
    }
    return buffer.subarray(0, filled);
  } finally {
    fs.closeSync(file);
  }
}
