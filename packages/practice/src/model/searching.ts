import { call } from "../steps.ts";
import { read } from "./reading.ts";
import { ask, linesWith, parseResult, quote } from "./results.ts";
import { admitDefeat } from "./talking.ts";
import { lacks, offers, type Plan, type Rule, type Turn } from "./turn.ts";
import { isQuestion, keyWordsIn, quotesIn, sentencesIn } from "./words.ts";

const ASKS_WHERE = [
  /\b(?:which|what|any|find|list)\b.{0,20}\bfiles?\b.{0,30}?\b(?:mention\w*|contain\w*|ha(?:s|ve)|says?|talks? about) (.+)/i,
  /\bwhere (?:is|are|does|do) (.+?) (?:mentioned|used|defined|appear)/i,
  /\b(?:search|look|grep)\b.{0,30}?\bfor (.+)/i,
  /^(?:find|grep) (?:(?:all |every )?mentions? of )?(.+)/i,
];
const LEAD_IN = /^(?:the (?:word|text|phrase|name)|the|an?) /i;
const TRAILER = /(?:[?!,]|\.(?: |$)| (?:in|and|anywhere)\b).*/i;
const MAX_FOLDERS = 30;
const MAX_KEY_WORDS = 3;

export const findText: Rule = (turn) => {
  const phrase = ASKS_WHERE.map((asks) => asks.exec(turn.prompt)?.[1]).find(Boolean);
  const text = phrase && (quotesIn(phrase)[0] ?? phrase.replace(LEAD_IN, "").replace(TRAILER, ""));
  if (!text) return undefined;
  if (offers(turn, "search_files")) return search(text);
  if (offers(turn, "list_files") && offers(turn, "read_file")) return readOneByOne(text);
  return lacks("search_files or list_files");
};

function* search(pattern: string): Plan {
  const result = yield* ask("search_files", { pattern });
  if (result.error) return `I could not search for "${pattern}". ${result.error}`;
  if (result.text.startsWith("No matches")) return result.text;
  return quote(`I found "${pattern}" here:`, result);
}

export const searchKeyWords: Rule = (turn) => {
  const question = sentencesIn(turn.prompt).findLast(isQuestion) ?? "";
  // A long word is likely to be a rare one, which says more.
  const words = keyWordsIn(question).sort((a, b) => b.length - a.length);
  if (words.length === 0 || !offers(turn, "search_files")) return undefined;
  return searchEach(words.slice(0, MAX_KEY_WORDS), turn);
};

export function* searchEach(words: string[], turn: Turn): Plan {
  const texts = yield words.map((pattern) => call("search_files", { pattern }));
  const results = texts.map(parseResult);
  const error = results.find((result) => result.error)?.error;
  const listed = words.map((word) => `"${word}"`).join(", ");
  if (error) return `I could not search for ${listed}. ${error}`;

  const found = results.flatMap(({ lines }) => lines).filter((line) => /:\d+:/.test(line));
  if (found.length === 0) return `I searched for ${listed}, and saw nothing.\n${admitDefeat(turn)}`;
  const score = (line: string): number =>
    results.filter(({ lines }) => lines.includes(line)).length;
  const best = Math.max(...found.map(score));
  return quote(`I only match words. These lines have the most of ${listed}:`, {
    lines: [...new Set(found)].filter((line) => score(line) === best),
    notices: [...new Set(results.flatMap(({ notices }) => notices))],
  });
}

function* readOneByOne(text: string): Plan {
  const top = yield* ask("list_files", {});
  if (top.error) return `I could not list this folder. ${top.error}`;
  const { paths, isWhole } = yield* allFiles(top.lines);
  let sawAll = isWhole && top.notices.length === 0;

  for (const [index, path] of paths.entries()) {
    const file = yield* read(path);
    const lines = linesWith(file, text);
    if (lines.length > 0) {
      const found = quote(`${path} mentions "${text}":`, { lines });
      return `${found}\nI read ${index + 1} of ${paths.length} files to find it, and stopped there.`;
    }
    if (file.error || file.notices.length > 0) sawAll = false;
  }
  const caveat = sawAll ? "" : " I may not have been shown everything.";
  return `I tried ${paths.length} files, and saw "${text}" in none.${caveat}`;
}

/** The files under these names, nearest first. Each level of folders takes one reply. */
function* allFiles(top: string[]): Plan<{ paths: string[]; isWhole: boolean }> {
  const paths: string[] = [];
  let isWhole = true;
  let level = top;
  while (level.length > 0) {
    paths.push(...level.filter((name) => !name.endsWith("/")));
    const folders = level.filter((name) => name.endsWith("/")).map((name) => name.slice(0, -1));
    if (folders.length > MAX_FOLDERS) isWhole = false;
    const texts = yield folders.slice(0, MAX_FOLDERS).map((path) => call("list_files", { path }));
    const listings = texts.map(parseResult);
    if (listings.some(({ error, notices }) => error || notices.length > 0)) isWhole = false;
    level = listings.flatMap(({ lines }, index) =>
      lines.map((name) => `${folders[index]}/${name}`),
    );
  }
  return { paths, isWhole };
}
