// git's list of tracked files, as gitformat-index(5) describes it. We read it ourselves because
// git would run outside the sandbox here, and it runs programs that a repository's settings name.
import type fs from "node:fs";
import { loadStart } from "../workspace/read.ts";

export interface Index {
  readonly bytes: Uint8Array;
  readonly hash: (typeof HASHES)[number];
  /** Where each file's entry starts in `bytes`, by its path in the repository. */
  readonly entries: ReadonlyMap<string, number>;
}

const HASHES = [
  { name: "SHA-1", size: 20 },
  { name: "SHA-256", size: 32 },
] as const;

/** Where each field lies in an entry. Two bytes of flags follow the hash, and then the path. */
const AT = { seconds: 8, nanoseconds: 12, size: 36, hash: 40 };
const FLAG = { assumeUnchanged: 0x8000, extended: 0x4000, pathLength: 0xfff };
const HEADER_BYTES = 12;

/** `undefined` if `bytes` are no index that we can read. */
export function parseIndex(bytes: Uint8Array): Index | undefined {
  for (const hash of HASHES) {
    try {
      const entries = readEntries(bytes, hash.size);
      if (entries) return { bytes, hash, entries };
    } catch {
      // It ended too soon for a hash of this size.
    }
  }
  return undefined;
}

function readEntries(bytes: Uint8Array, hashSize: number): Index["entries"] | undefined {
  const view = viewOf(bytes);
  const decoder = new TextDecoder();
  const version = view.getUint32(4);
  if (decoder.decode(bytes.subarray(0, 4)) !== "DIRC" || version > 4) return undefined;

  const entries = new Map<string, number>();
  let path: Uint8Array = new Uint8Array();
  let at = HEADER_BYTES;
  for (let left = view.getUint32(8); left > 0; left--) {
    const start = at;
    const flags = view.getUint16(start + AT.hash + hashSize);
    at += AT.hash + hashSize + (flags & FLAG.extended ? 4 : 2);

    // Version 4 says how many bytes to drop from the path before, and gives only the new end.
    let dropped = version === 4 ? view.getUint8(at) & 0x7f : path.length;
    while (version === 4 && view.getUint8(at++) & 0x80) {
      dropped = (dropped + 1) * 0x80 + (view.getUint8(at) & 0x7f);
    }
    const end = bytes.indexOf(0, at);
    if (end === -1) return undefined;
    path = join(path.subarray(0, path.length - dropped), bytes.subarray(at, end));
    if (Math.min(path.length, FLAG.pathLength) !== (flags & FLAG.pathLength)) return undefined;

    entries.set(decoder.decode(path), start);
    at = version === 4 ? end + 1 : end + 8 - ((end - start) % 8);
  }
  return entries;
}

/** Whether a file holds the very bytes that git has for it. */
export async function hasSameBytes(
  { bytes, hash }: Index,
  entry: number,
  absolute: string,
  { size }: fs.Stats,
): Promise<boolean> {
  if (viewOf(bytes).getUint32(entry + AT.size) !== size) return false;
  const header = new TextEncoder().encode(`blob ${size}\0`);
  const blob = join(header, loadStart(absolute, size));
  const digest = new Uint8Array(await crypto.subtle.digest(hash.name, blob));
  return digest.every((byte, index) => byte === bytes[entry + AT.hash + index]);
}

/** git's own quick test. It also holds for a file that git stores converted or encrypted. */
export function isUntouched({ bytes }: Index, entry: number, stats: fs.Stats): boolean {
  const field = (at: number): number => viewOf(bytes).getUint32(entry + at);
  const mtimeMs = field(AT.seconds) * 1000 + field(AT.nanoseconds) / 1e6;
  return field(AT.size) === stats.size && Math.abs(mtimeMs - stats.mtimeMs) < 0.001;
}

/** A copy of the index, as `git update-index --assume-unchanged` would leave it. */
export async function assumeUnchanged(index: Index, entries: number[]): Promise<Uint8Array> {
  const { name, size } = index.hash;
  const copy = new Uint8Array(index.bytes);
  const view = viewOf(copy);
  for (const entry of entries) {
    const at = entry + AT.hash + size;
    view.setUint16(at, view.getUint16(at) | FLAG.assumeUnchanged);
  }
  const checksum = await crypto.subtle.digest(name, copy.subarray(0, -size));
  copy.set(new Uint8Array(checksum), copy.length - size);
  return copy;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function join(first: Uint8Array, second: Uint8Array): Uint8Array<ArrayBuffer> {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}
