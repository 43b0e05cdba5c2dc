import { z } from "zod";
import type { Fields } from "../json.ts";
import type { Reply } from "../reply/repair.ts";
import type { ChatRequest } from "../request/shape.ts";
import type { Target } from "../settings.ts";

/** How Chat Completions is put into one API format, and read back from it. */
export interface Format {
  url(target: Target): string;
  body(request: ChatRequest, target: Target): Fields;
  read(response: unknown, request: ChatRequest, usedIds: Set<string>): Reply;
  assembler(): Assembler;
}

/** Joins the events of a stream into the response that a plain request would have got. */
export interface Assembler {
  /** Takes the next event, and gives what to show of it. `undefined` if it added nothing. */
  add(event: Fields): Delta | undefined;
  /** Whether the server has said why the reply ended. */
  hasEnded(): boolean;
  /** Whether something has come, and no part of it is unfinished. */
  looksWhole(): boolean;
  response(): unknown;
}

export interface Delta {
  readonly content?: string;
  readonly reasoning_content?: string;
  readonly reasoning?: string;
}

export const Text = z.string().optional().catch(undefined);

// Fields that a keep-alive may have too.
const LABELS = new Set(["role", "type", "index", "id"]);

/** Whether there is any text in `value`, labels aside. */
export function hasText(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "string" && value !== "";
  return Object.entries(value).some(([key, item]) => !LABELS.has(key) && hasText(item));
}

/** A reply's `parts`, each call among them overwritten by the next of `calls`, which are the truth. */
export function withCalls(parts: Fields[], callType: string, calls: Fields[]): Fields[] {
  const left = [...calls];
  const placed = parts.flatMap((part) => {
    if (part.type !== callType) return [part];
    return left.length > 0 ? [{ ...part, ...left.shift() }] : [];
  });
  return [...placed, ...left];
}
