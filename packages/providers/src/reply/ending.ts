/** How a reply ended. `failed` means that the server gave up part of the way through. */
export type Ending = "whole" | "length" | "content_filter" | "refusal" | "failed";

// Each server has its own words. These are matched in lower case, with only the letters kept.
const WORDS: [Ending, RegExp][] = [
  ["whole", /^(stop(ped|sequence|word)?|end(turn|ofturn|oftext)?|eo[gst](token)?)$/],
  ["whole", /^(completed?|finish(ed)?|done|normal|success|(tool|function)(calls?|use))$/],
  // Our own word, which comes from `byhand serve`.
  ["whole", /^callastext$/],
  ["length", /length|max\w*tokens|tokenlimit|contextwindow/],
  ["content_filter", /contentfilter|safety|sensitive|recitation|blocklist|prohibited|guardrail/],
  ["refusal", /^refus/],
];

/** Whether a finish reason was given. Until then, some servers send "", "null" or "none". */
export function hasReason(finish: unknown): finish is string {
  return typeof finish === "string" && !/^(null|none|)$/i.test(finish);
}

/** A word that we do not know is a failure: nothing then says that the answer is whole. */
export function endingOf(finish: unknown): Ending {
  if (!hasReason(finish)) return "whole";
  const word = finish.toLowerCase().replace(/[^a-z]/g, "");
  return WORDS.find(([, words]) => words.test(word))?.[0] ?? "failed";
}
