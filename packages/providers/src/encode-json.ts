import { randomUUID } from "node:crypto";
import { messageOf } from "@byhand/core";
import { notJson } from "./failures.ts";

const LONG_TEXT = 500;

/**
 * Turns requests into the bytes of their JSON. Each repeats nearly all the text of the one before,
 * so a long string is encoded once, and its bytes are kept for as long as requests hold it.
 */
export function createJsonEncoder(): (request: object) => Buffer {
  const placeholder = randomUUID();
  let known = new Map<string, Buffer>();

  return (request) => {
    const longTexts: string[] = [];
    const outline = stringify(request, (_key, value: unknown) => {
      if (typeof value !== "string") return value;
      // Servers refuse half of a surrogate pair, which a cut can leave.
      if (value.length < LONG_TEXT) return value.toWellFormed();
      longTexts.push(value);
      return placeholder;
    });

    const before = known;
    known = new Map();
    const pieces = outline.split(`"${placeholder}"`).flatMap((between, index) => {
      const text = longTexts[index];
      if (text === undefined) return [Buffer.from(between)];
      const bytes = before.get(text) ?? Buffer.from(JSON.stringify(text.toWellFormed()));
      known.set(text, bytes);
      return [Buffer.from(between), bytes];
    });
    return Buffer.concat(pieces);
  };
}

function stringify(request: object, replace: (key: string, value: unknown) => unknown): string {
  try {
    return JSON.stringify(request, replace);
  } catch (error) {
    // Any other error would be taken for the network's, and retried.
    throw notJson(messageOf(error));
  }
}
