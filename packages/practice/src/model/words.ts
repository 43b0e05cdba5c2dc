// What the model can pick out of a sentence: names of files, quoted text and plain words.

const QUOTED = /"([^"]+)"|“([^“”]+)”|`([^`]+)`|(?<!\w)'([^']+)'(?!\w)/g;
const TOKEN = new RegExp(`${QUOTED.source}|\\S+`, "g");
const WITH_EXTENSION = /\.[a-z][a-z\d_-]*$/i;
const ROOTED = /^(?:\.{0,2}|~|[a-z]:)[/\\]\S*\p{L}/iu;
const NOT_A_PATH = /^(?:e\.g|i\.e|[ap]\.m)$|:\/\/|\.\.[a-z]|\n/i;
const MAX_PATH_LENGTH = 260;

function isPath(token: string): boolean {
  if (token.length > MAX_PATH_LENGTH || NOT_A_PATH.test(token)) return false;
  return WITH_EXTENSION.test(token) || ROOTED.test(token);
}

function firstGroup(match: RegExpMatchArray): string | undefined {
  return match.slice(1).find((group) => group !== undefined);
}

function withoutPunctuation(word: string): string {
  return word.replace(/^[("'`*[]+|^.*\]\(/, "").replace(/(?:'s)?[)"'`*\],.;:!?]{1,9}$/, "");
}

/** The files that a text names, in order. A name with spaces counts only in quotes. */
export function pathsIn(text: string): string[] {
  const paths = [...text.matchAll(TOKEN)]
    .map((match) => firstGroup(match) ?? withoutPunctuation(match[0]))
    .map((token) => (/^readme$/i.test(token) ? "README.md" : token))
    .filter(isPath);
  return [...new Set(paths)];
}

export function quotesIn(text: string): string[] {
  return [...text.matchAll(QUOTED)].flatMap((match) => firstGroup(match) ?? []);
}

export function withoutQuotes(text: string): string {
  return text.replace(QUOTED, " ");
}

const FOLDER_PHRASES = [
  /(?:^|\s)([^\s"`]+)\/(?=[\s?.,]|$)/,
  /\bthe (\S+) (?:sub-?)?(?:folder|directory)\b/i,
  /\b(?:in|inside|under|list|ls)(?: the)?(?: folder| directory)? (\S+?)[?.!]?$/i,
];
const THIS_FOLDER =
  /^(?:here|there|it|this|all|every\w*|files|folders?|directory|current|root|top|main|whole|project|workspace|repo\w*)$/i;

/** The sub-folder that a text names, if it names one. */
export function folderIn(text: string): string | undefined {
  return FOLDER_PHRASES.map((phrase) => phrase.exec(text)?.[1]?.replace(/["'`]/g, "")).find(
    (name) => name && !THIS_FOLDER.test(name),
  );
}

/** Lower-case words without a plural s, so that "count the words" matches `word_count`. */
export function stemsOf(text: string): string[] {
  const spaced = text.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return (spaced.match(/[\p{L}\d]+/gu) ?? []).map((word) => word.replace(/s$/, ""));
}

export function sentencesIn(text: string): string[] {
  return text.trim().split(/(?<=[.!?])\s+|\n+/);
}

const THEN = /(?:[,.;]| and|(?<=\.\w+|["'`]))(?: and)? then,? /;
const QUOTED_OR_THEN = new RegExp(`${QUOTED.source}|(?<then>${THEN.source})`, "gi");
const REFERS_BACK = /\b(?:it|there|a (?:\w+ )?(?:summary|copy)|(?:copy|summari[sz]e) (?:in)?to)\b/i;

/** The parts of "Do this, then that". One that refers back stays with the part before it. */
export function partsIn(prompt: string): string[] {
  const joins = [...prompt.matchAll(QUOTED_OR_THEN)].filter(({ groups }) => groups?.then);
  const parts: string[] = [];
  let start = 0;
  for (const [number, { 0: join, index }] of joins.entries()) {
    const next = prompt.slice(index + join.length, joins[number + 1]?.index);
    if (REFERS_BACK.test(withoutQuotes(sentencesIn(next)[0] ?? ""))) continue;
    parts.push(prompt.slice(start, index));
    start = index + join.length;
  }
  return [...parts, prompt.slice(start)];
}

export function isQuestion(sentence: string): boolean {
  return /\?$|^(?:wh(?:at|en|ere|ich|o|y)|how|tell me|remind me)\b/i.test(sentence);
}

const COMMON_WORDS = new Set(
  `about again all and any are been but called can could did does file files folder for from get got
  had has have hello her here him his how into its know many may much must not now often our please
  project remind say she should some tell than that the their them then there these they this those
  was were what when where which who whose why will with would you your`.split(/\s+/),
);

/** The words that say what a text is about, in lower case. */
export function keyWordsIn(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}[\p{L}\d_]{2,}/gu) ?? [];
  return [...new Set(words)].filter((word) => !COMMON_WORDS.has(word));
}

/** Runs of words with capitals, such as New York, other than a word that only opens a sentence. */
export function namesIn(text: string): string[] {
  return text.match(/(?<=[^\s.!?] )\p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+)*/gu) ?? [];
}

/** Of these names, one that differs from the path only by case, extension or a typo. */
export function nearestName(path: string, names: string[]): string | undefined {
  const wanted = bareName(path);
  const others = names.filter((name) => name !== path);
  return (
    others.find((name) => bareName(name) === wanted) ??
    others.find((name) => wanted.length > 3 && isOneTypoApart(bareName(name), wanted))
  );
}

function bareName(path: string): string {
  return path
    .replace(/^.*[/\\]/, "")
    .replace(/(?<=.)\.[^.]*$/, "")
    .toLowerCase();
}

function isOneTypoApart(a: string, b: string): boolean {
  const variants = (word: string): string[] => [
    word,
    ...word.split("").map((_, index) => word.slice(0, index) + word.slice(index + 1)),
  ];
  const ofB = variants(b);
  return variants(a).some((variant) => ofB.includes(variant));
}
