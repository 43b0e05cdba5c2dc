import type { Boundary, Place } from "../paths/boundary.ts";
import { isGone } from "../paths/follow.ts";
import { hideSecrets } from "../privacy/secrets.ts";
import { byteLength, quote, quoteSome } from "../text/text.ts";
import type { Limits } from "../workspace/limits.ts";
import { readText } from "../workspace/read.ts";
import { makeGlob } from "./glob.ts";
import { type LeftOut, pathsLeftOut } from "./left-out.ts";
import { isAscii, makeMatcher, makeRegexMatcher } from "./matching.ts";
import { createTimeLimit } from "./time-limit.ts";
import { filesUnder } from "./walk.ts";

export interface Query {
  readonly pattern: string;
  /** Whether `pattern` is a regular expression. It is tried on one line at a time. */
  readonly regex?: boolean;
  /** Narrows the search to some files. It opens none that would be left out without it. */
  readonly glob?: string;
}

export interface Search {
  readonly path: string;
  readonly matches: { path: string; line: number; text: string }[];
  /** How many files were searched. */
  readonly searched: number;
  readonly leftOut: LeftOut[];
  /** For the model: each reason that the result is partial, and how to get the rest. */
  readonly gaps: string[];
}

export async function searchFiles(
  boundary: Boundary,
  start: Place,
  { pattern, regex, glob }: Query,
  { maxFiles, maxFileSize, maxToolOutput }: Limits,
  signal?: AbortSignal,
): Promise<Search> {
  const withinLimit = createTimeLimit();
  const findIn = regex ? makeRegexMatcher(pattern, withinLimit) : makeMatcher(pattern);
  const fitsGlob = glob ? makeGlob(glob, start.path) : undefined;
  const matches: Search["matches"] = [];
  const leftOut: LeftOut[] = [];
  const gaps: string[] = [];
  const cut: string[] = [];
  /** The encoding of each file where a wrong guess could change the result. */
  const guessed = new Map<string, string>();
  let room = maxToolOutput;
  let visited = 0;
  let chosen = 0;
  let searched = 0;

  for await (const place of filesUnder(boundary, start, leftOut, signal)) {
    if (++visited > maxFiles) {
      gaps.push(`The search stopped after ${maxFiles} files: search one sub-folder at a time.`);
      break;
    }

    const { path } = place;
    if (fitsGlob && !withinLimit(() => fitsGlob(path))) continue;
    chosen++;
    const file = await readText(place, maxFileSize).catch(() => "unreadable" as const);
    if (file === undefined || file === "unreadable") {
      if (!isGone(place.absolute)) leftOut.push({ path, reason: file ?? "binary" });
      continue;
    }
    searched++;
    if (file.cut) cut.push(path);
    // ASCII reads the same whichever code page was guessed.
    if (file.guessed && !isAscii(pattern)) guessed.set(path, file.encoding);

    for (const { line, text } of findIn(file.text, file.cut)) {
      room -= byteLength(`${path}:${line}: ${text}\n`);
      if (room < 0 && matches.length > 0) {
        gaps.push("There are more matches than fit: use a longer pattern or a narrower path.");
        break;
      }
      matches.push({ path, line, text });
      if (file.guessed && !isAscii(text)) guessed.set(path, file.encoding);
    }
    if (gaps.length > 0) break;
  }

  if (glob && chosen === 0 && gaps.length === 0) {
    gaps.push(`The glob ${quote(glob)} matches no file that is searched: change it, or the path.`);
  }
  if (regex && matches.length === 0 && pattern.includes("\\n")) {
    gaps.push("A match cannot span lines: search for one line of it.");
  }
  if (cut.length > 0) {
    gaps.push(
      `Only the first ${maxFileSize} bytes of ${quoteSome(cut)} were searched: ` +
        "the user can raise --max-file-size.",
    );
  }
  const unreadable = pathsLeftOut(leftOut, "unreadable");
  if (unreadable.length > 0) {
    gaps.push(`Could not read ${quoteSome(unreadable)}: ask the user to check the permissions.`);
  }
  const linked = pathsLeftOut(leftOut, "hard-link").length;
  if (linked > 0) {
    gaps.push(`Hard-linked files (${linked}) were not searched: ask the user for plain copies.`);
  }
  if (guessed.size > 0) {
    const encodings = [...new Set(guessed.values())].join(", ");
    gaps.push(
      `The encoding of ${quoteSome([...guessed.keys()])} was guessed (${encodings}), so ` +
        "letters outside ASCII may be wrong: search for an ASCII part, or read the file to check.",
    );
  }
  if (hideSecrets(pattern) !== pattern) {
    gaps.push("Secrets are hidden: search for the prefix alone.");
  }
  return { path: start.path, matches, searched, leftOut, gaps };
}
