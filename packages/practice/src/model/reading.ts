import { call } from "../steps.ts";
import { ask, parseFile, quote, type Result } from "./results.ts";
import { ifOffered, offers, type Plan, type Rule } from "./turn.ts";
import { folderIn, nearestName, pathsIn } from "./words.ts";

interface ReadFile extends Result {
  path: string;
}

const ASKS_WHAT_IS_HERE = [
  /\b(?:what|which|show|list|many)\b.{0,30}\b(?:files|folders|directories|contents)\b/i,
  /\bwhat(?:['’]s| is| else is)(?: there)? (?:here|in|inside)\b/i,
  /^(?:ls|list)(?: \S+)?$|\blist\b.{0,30}\b(?:folder|directory)\b/i,
];
const MAX_FILES = 10;

export function* read(path: string): Plan<ReadFile> {
  return { path, ...parseFile((yield* ask("read_file", { path })).text) };
}

/** Reads a file, or else the near miss that a NOT_FOUND error names. */
export function* readOrNearest(path: string): Plan<ReadFile> {
  return yield* orNearest(yield* read(path));
}

function* orNearest(file: ReadFile): Plan<ReadFile> {
  const { path } = file;
  if (!file.error?.startsWith("Error (NOT_FOUND)")) return file;
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const names = pathsIn(file.error).map((name) => (name.includes("/") ? name : folder + name));
  const nearest = nearestName(path, names);
  return nearest ? yield* read(nearest) : file;
}

export function report(file: ReadFile, wanted = file.path): string {
  const note = wanted === file.path ? "" : `There is no ${wanted}, so I tried ${file.path}.\n`;
  if (file.error) return `${note}I could not read ${file.path}. ${file.error}`;
  return note + quote(`${file.path} says:`, file);
}

export const followName: Rule = (turn) => {
  const [path] = pathsIn(turn.prompt);
  const asks =
    /\b(?:file|one) (?:(?:that |which )?(?:it|\S+\.\w+) (?:name|mention|point|refer|link)s|(?:named|mentioned) (?:in|there))\b/i;
  if (path && asks.test(turn.prompt) && offers(turn, "read_file")) return readAndFollow(path);
};

function* readAndFollow(path: string): Plan {
  const first = yield* readOrNearest(path);
  if (first.error) return report(first, path);
  const next = first.lines.flatMap(pathsIn).find((name) => name !== first.path);
  if (!next) return `${report(first, path)}\n\nI see no other file's name in it.`;
  return `${first.path} names ${next}.\n\n${report(yield* readOrNearest(next), next)}`;
}

export const readNamed: Rule = (turn) => {
  const paths = pathsIn(turn.prompt);
  // A name with no extension, such as LICENSE, is known only by the verb before it.
  const bare = /^(?:read|open|cat) ([\w/-]+)\.?$/i.exec(turn.prompt)?.[1];
  if (paths.length === 0 && bare) paths.push(bare);
  if (paths.length === 0) return undefined;
  return ifOffered(turn, ["read_file"], readAll(paths));
};

function* readAll(named: string[]): Plan {
  const paths = named.slice(0, MAX_FILES);
  const texts = yield paths.map((path) => call("read_file", { path }));
  const reports: string[] = [];
  for (const [index, path] of paths.entries()) {
    const file = { path, ...parseFile(texts[index] ?? "") };
    reports.push(report(yield* orNearest(file), path));
  }
  if (named.length > MAX_FILES) reports.push(`I read only the first ${MAX_FILES} files you named.`);
  return reports.join("\n\n");
}

export const listFolder: Rule = (turn) => {
  if (!ASKS_WHAT_IS_HERE.some((phrase) => phrase.test(turn.prompt))) return undefined;
  return ifOffered(turn, ["list_files"], showList(folderIn(turn.prompt)));
};

function* showList(folder?: string): Plan {
  const listing = yield* ask("list_files", folder ? { path: folder } : {});
  if (listing.error) return `I could not list ${folder ?? "this folder"}. ${listing.error}`;
  return quote(`${folder ?? "This folder"} holds:`, listing);
}
