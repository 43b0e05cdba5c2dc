const MAX_BYTES = 16 * 1024 * 1024;
const MAX_LINES = 100_000;

interface LineReader {
  /** The lines that this piece completes. Throws once there has been too much output. */
  read(piece: Uint8Array): string[];
  /** Allows the full amount of output again. */
  reset(): void;
}

/** A pipe delivers pieces of any size: half a character, or several lines at once. */
export function createLineReader(): LineReader {
  const decoder = new TextDecoder();
  let unfinished = "";
  let count = { bytes: 0, lines: 0 };

  function read(piece: Uint8Array): string[] {
    // Only the new text is searched, or a long line would be searched again for every piece.
    const [first = "", ...others] = decoder.decode(piece, { stream: true }).split("\n");
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? "";

    count = { bytes: count.bytes + piece.length, lines: count.lines + lines.length };
    if (count.bytes > MAX_BYTES || count.lines > MAX_LINES) {
      throw new Error("The server was stopped: it wrote over 16 MiB or 100,000 lines at once.");
    }
    return lines.map((line) => line.trim()).filter((line) => line !== "");
  }

  function reset(): void {
    count = { bytes: unfinished.length, lines: 0 };
  }
  return { read, reset };
}
