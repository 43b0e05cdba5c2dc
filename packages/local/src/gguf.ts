import { closeSync, openSync, readSync } from "node:fs";

/** Far more tensors, or entries of metadata, than any model has. */
const MAX_COUNT = 100_000n;

/** Whether `file` starts as every file in llama.cpp's format does. */
export function isGguf(file: string): boolean {
  return readHeader(file).toString("latin1", 0, 4) === "GGUF";
}

/** node-llama-cpp believes the counts in a header, and would read a damaged one for ever. */
export function checkHeader(file: string): void {
  const header = readHeader(file);
  const version = header.readUInt32LE(4);
  const counts = [header.readBigUInt64LE(8), header.readBigUInt64LE(16)];
  if (version !== 2 && version !== 3) throw new Error(`unknown GGUF version ${version}`);
  if (counts.some((count) => count > MAX_COUNT)) throw new Error("its header makes no sense");
}

function readHeader(file: string): Buffer {
  const descriptor = openSync(file, "r");
  try {
    const header = Buffer.alloc(24);
    readSync(descriptor, header);
    return header;
  } finally {
    closeSync(descriptor);
  }
}
