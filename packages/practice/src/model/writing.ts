import { read, readOrNearest, report } from "./reading.ts";
import { ask, isPartial, shorten } from "./results.ts";
import { ifOffered, type Plan, type Rule } from "./turn.ts";
import { pathsIn, quotesIn, withoutQuotes } from "./words.ts";

const SUMMARY_LINES = 3;
const NOT_READ = /\b(?:not|never)(?: been| yet)? read\b|\bread .*\b(?:first|before)\b/i;
const DESTINATION =
  /\b(to|into|in|as) (?:(?:a|the) (?:new )?file (?:called |named )?)?(?=("[^"]+"|\S+))/gi;

function* write(path: string, content: string): Plan {
  let result = yield* ask("write_file", { path, content });
  if (NOT_READ.test(result.error ?? "")) {
    const { error } = yield* read(path);
    if (!error) result = yield* ask("write_file", { path, content });
  }
  return result.error ? `I could not write ${path}. ${result.error}` : result.text;
}

/** The file that a prompt says to write. Merely naming a file must never overwrite it. */
function targetIn(prompt: string): string | undefined {
  if (/\bcompar/i.test(withoutQuotes(prompt))) return undefined;
  const saysWrite = /\b(?:write|save|put)\b/i.test(prompt);
  return [...prompt.matchAll(DESTINATION)]
    .filter(([, word = ""]) => saysWrite || /to$/i.test(word))
    .flatMap(([, , name = ""]) => pathsIn(name))
    .at(-1);
}

export const writeText: Rule = (turn) => {
  const { prompt } = turn;
  const verb = /^(?:please |(?:can|could) you )?(write|save|put|create)\b/i.exec(prompt)?.[1];
  const path = verb?.toLowerCase() === "create" ? pathsIn(prompt)[0] : targetIn(prompt);
  if (!verb || !path) return undefined;
  const content = quotesIn(prompt).find((text) => text !== path);
  if (content === undefined) return `I cannot compose text. Try: write "hello" to ${path}`;
  return ifOffered(turn, ["write_file"], write(path, `${content}\n`));
};

export const copyFile: Rule = (turn) => {
  const words = withoutQuotes(turn.prompt);
  const isSummary = /\bsummar(?:i[sz]e|y)(?!\.\w|\w)/i.test(words);
  if (!isSummary && !/\b(copy|write what it says)(?!\.\w|\w)/i.test(words)) return undefined;
  const [source] = pathsIn(turn.prompt);
  const target = targetIn(turn.prompt);
  if (!source || !target || source === target) return undefined;
  return ifOffered(turn, ["read_file", "write_file"], readThenWrite(source, target, isSummary));
};

function* readThenWrite(source: string, target: string, isSummary: boolean): Plan {
  const file = yield* readOrNearest(source);
  if (file.error) return report(file, source);
  if (!isSummary && isPartial(file)) {
    return `I was not shown all of ${file.path}, so I have not copied it. ${file.notices.join(" ")}`;
  }
  const lines = isSummary ? openingSentences(file.lines) : file.lines;
  const written = yield* write(target, lines.map((line) => `${line}\n`).join(""));
  const method = isSummary
    ? `My rule for a summary is to take the opening sentences of ${file.path}.`
    : `The text came from ${file.path}.`;
  return `${written}\n${method}`;
}

function openingSentences(lines: string[]): string[] {
  return lines
    .filter((line) => line.trim() !== "")
    .slice(0, SUMMARY_LINES)
    .map((line) => shorten(line.replace(/(?<=\p{L}[.!?])\s.*/u, "")));
}

export const replaceText: Rule = (turn) => {
  const words = withoutQuotes(turn.prompt);
  if (!/(?:^|^please |^(?:can|could) you |\bthen |\band )(?:replace|change)\b/i.test(words))
    return undefined;
  const quotes = quotesIn(turn.prompt);
  // A name with spaces is in quotes too, after the two texts.
  const path = pathsIn(words)[0] ?? quotes[2];
  const [oldText, newText] = quotes;
  if (!path || !oldText || !newText) return undefined;
  return ifOffered(turn, ["read_file", "edit_file"], readThenEdit(path, oldText, newText));
};

function* readThenEdit(path: string, oldText: string, newText: string): Plan {
  const file = yield* read(path);
  if (file.error) return report(file);
  const result = yield* ask("edit_file", { path, old_text: oldText, new_text: newText });
  return result.error ? `I could not edit ${path}. ${result.error}` : result.text;
}
