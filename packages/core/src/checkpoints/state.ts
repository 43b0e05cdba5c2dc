import { createHash } from "node:crypto";
import { z } from "zod";

export const Hash = z.string().regex(/^[0-9a-f]{64}$/);

/** What is at a path. A mode that is left out is not known. */
export const State = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("none") }),
  z.object({ kind: z.literal("file"), hash: Hash, mode: z.int().optional() }),
  z.object({ kind: z.literal("folder"), mode: z.int().optional() }),
  z.object({ kind: z.literal("link"), target: z.string() }),
  // Something of which there is no copy. Its stamp changes when it does, and its id moves with it.
  z.object({ kind: z.literal("unsaved"), stamp: z.string(), id: z.string().optional() }),
]);
export type State = z.infer<typeof State>;

/** By path, from the workspace's root and with forward slashes. */
export type Snapshot = ReadonlyMap<string, State>;

export const NONE: State = { kind: "none" };

export const Change = z.object({ path: z.string(), before: State, after: State });
export type Change = z.infer<typeof Change>;

export function hashOf(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export function isSame(a: State, b: State): boolean {
  if (a.kind === "file" && b.kind === "file") return a.hash === b.hash && isSameMode(a, b);
  if (a.kind === "folder" && b.kind === "folder") return isSameMode(a, b);
  if (a.kind === "link" && b.kind === "link") return a.target === b.target;
  if (a.kind === "unsaved" && b.kind === "unsaved") return a.stamp === b.stamp;
  return a.kind === b.kind;
}

function isSameMode(a: { mode?: number }, b: { mode?: number }): boolean {
  return a.mode === undefined || b.mode === undefined || a.mode === b.mode;
}

/** The folders that `file` is in, outermost first. */
export function parentsOf(file: string): string[] {
  const names = file.split("/");
  return names.slice(1).map((_, index) => names.slice(0, index + 1).join("/"));
}
