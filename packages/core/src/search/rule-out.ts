export interface Query {
  readonly literal: RegExp;
  /** A file of this size or more is never ruled out. */
  readonly maxBytes: number;
  readonly openFlags: number;
}

/** Some files to look through. Two threads share its arrays, which start as zeros. */
export interface Job {
  readonly paths: readonly string[];
  /** For each path, 1 once it is ruled out. */
  readonly isRuledOut: Uint8Array;
  /** One byte, which is 1 once either thread has been through them all. */
  readonly isDone: Uint8Array;
}

/**
 * Most files hold no match, and this is the quick way to show it. It rules out only small files of
 * plain text that have one name. Any other is left for `admit` and `readText` to judge.
 * A second thread is given this function's text, so it can import nothing.
 */
export function createRuleOut({ literal, maxBytes, openFlags }: Query): (job: Job) => void {
  const fs = process.getBuiltinModule("node:fs");
  const { isAscii } = process.getBuiltinModule("node:buffer");
  const buffer = Buffer.allocUnsafe(maxBytes);

  return ({ paths, isRuledOut, isDone }) => {
    for (const [index, path] of paths.entries()) {
      if (Atomics.load(isDone, 0)) return;
      let file: number | undefined;
      try {
        file = fs.openSync(path, openFlags);
        const stats = fs.fstatSync(file);
        if (!stats.isFile() || stats.nlink > 1 || stats.size >= maxBytes) continue;
        const bytes = buffer.subarray(0, fs.readSync(file, buffer, 0, maxBytes, 0));
        const text = isAscii(bytes) ? bytes.toString("latin1") : bytes.toString().normalize();
        const isPlain = !text.includes("\0") && !text.includes("\ufffd") && !text.includes("%PDF-");
        if (isPlain && bytes.length === stats.size && !literal.test(text)) isRuledOut[index] = 1;
      } catch {
        // The search will meet the same error, and report it.
      } finally {
        if (file !== undefined) fs.closeSync(file);
      }
    }
    Atomics.store(isDone, 0, 1);
  };
}
