// A request or a rule is mostly at the start or the end of what was written, so cut the middle.

import { byteLength, cutText } from "@byhand/core";

export const MIDDLE_CUT = "\n[Shortened to save room. The middle is left out.]\n";
const LEAST_BYTES = 300;

/** Joins `texts`. The longest are cut first, so a long paste does not push out a short rule. */
export function fitAll(texts: readonly string[], maxBytes: number): string {
  let joined = texts.join("\n\n");
  for (let most = maxBytes; most >= LEAST_BYTES && byteLength(joined) > maxBytes; most *= 0.9) {
    joined = texts.map((text) => cutMiddle(text, most)).join("\n\n");
  }
  return cutMiddle(joined, maxBytes);
}

export function cutMiddle(text: string, maxBytes: number): string {
  if (byteLength(text) <= Math.max(maxBytes, LEAST_BYTES)) return text;
  const half = Math.floor((Math.max(maxBytes, LEAST_BYTES) - MIDDLE_CUT.length) / 2);
  const endsAt = cutText(text, byteLength(text) - half).length;
  return cutText(text, half) + MIDDLE_CUT + text.slice(endsAt);
}
