import { createSecretFilter } from "@byhand/core";

export interface Kept {
  readonly text: string;
  /** How many bytes were cut from the middle. */
  readonly leftOut: number;
}

interface Output {
  add(text: string): void;
  kept(): Kept;
}

const ROOM_FOR_MARK = 50;

/** Keeps the start and the end of long output: they show what ran, and how it ended. */
export function createOutput(maxBytes: number): Output {
  let head = Buffer.alloc(0);
  let tail = Buffer.alloc(0);
  let total = 0;
  // Secrets are hidden before the cut, which could part a key from its header.
  const filter = createSecretFilter(add, { loose: true });

  function add(text: string): void {
    const bytes = Buffer.from(text);
    total += bytes.length;
    if (head.length < maxBytes) head = Buffer.concat([head, bytes]).subarray(0, maxBytes);
    tail = Buffer.concat([tail, bytes]).subarray(-maxBytes);
  }

  function kept(): Kept {
    filter.end();
    if (total <= maxBytes) return { text: head.toString(), leftOut: 0 };

    const half = Math.max(0, Math.floor((maxBytes - ROOM_FOR_MARK) / 2));
    let end = half;
    while (isInsideCharacter(head[end])) end--;
    let start = tail.length - half;
    while (isInsideCharacter(tail[start])) start++;

    const leftOut = total - end - (tail.length - start);
    const mark = `\n[… ${leftOut} bytes left out …]\n`;
    return { text: head.toString("utf8", 0, end) + mark + tail.toString("utf8", start), leftOut };
  }

  return { add: filter.write, kept };
}

/** In UTF-8, each byte of a character but its first starts with the bits 10. */
function isInsideCharacter(byte = 0): boolean {
  return byte >> 6 === 0b10;
}
