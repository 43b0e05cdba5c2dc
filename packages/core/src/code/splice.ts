// Turns a reply's code into edits. Each block replaces the one that it is a new version of, so
// whatever the model leaves out stays as it is.
import {
  type Block,
  blocksOf,
  COMMENT,
  IMPORT,
  indentOf,
  type Source,
  withInner,
  wordsIn,
} from "./blocks.ts";

/** The change to one file: its whole text before and after, and the arguments for edit_file. */
export interface Edit {
  readonly path: string;
  readonly before: string;
  readonly after: string;
  readonly old_text: string;
  readonly new_text: string;
}

/** Lines `start` to `end` of a source, and their new text. */
type Patch = Pick<Block, "source" | "start" | "end" | "text">;

const FENCED = /^ *(`{3,}).*\n([\s\S]*?)^ *\1 *$/gm;
const LEFT_OUT =
  /^\s*(\.\.\.|…)\s*$|(\/\/|\/\*|#).*(\.\.\.|…|\b(rest of|unchanged|as before|the same|existing code|omitted)\b)/i;
const EXPORT = /^(export (default )?|(module\.)?exports\b)/;
const LEAST_LIKENESS = 0.6;

export function blocksInReply(reply: string): Block[] {
  const code = [...reply.replaceAll("\r", "").matchAll(FENCED)].map((fence) => fence[2] ?? "");
  return code.flatMap((text) => blocksOf({ path: "", lines: text.split("\n") }));
}

export function editsIn(reply: string, sources: readonly Source[]): Edit[] {
  return editsFor(blocksInReply(reply), sources);
}

export function editsFor(given: readonly Block[], sources: readonly Source[]): Edit[] {
  const known = withInner(sources.flatMap((source) => blocksOf(source)));
  const olds = given.map((block) => (IMPORT.test(block.text) ? undefined : findOld(block, known)));

  const patches = given.flatMap((block, index) => {
    const old = olds[index];
    if (old) return replace(old, block);
    // An import or a new helper belongs with the code that follows it.
    const next = olds.slice(index).find(Boolean);
    if (IMPORT.test(block.text)) {
      // A reply that runs several files together repeats their imports, in any order.
      const isCopy = known.some((each) => likeness(each, block) === 1 && !isNeededIn(next, block));
      return isCopy ? [] : addImport(block, next ? [next.source] : sources);
    }
    const user = olds.find((each, at) => each && given[at]?.text.includes(`${block.name}(`));
    return addDefinition(block, next ?? user, olds.find(Boolean)?.source);
  });
  return sources.flatMap((source) => editOf(source, patches));
}

/** The block of the same name or, where one of the two has none, of nearly the same words. */
function findOld(block: Block, known: readonly Block[]): Block | undefined {
  const score = (old: Block): number => {
    if (!old.name || !block.name) return likeness(old, block);
    return old.name === block.name ? 1 + likeness(old, block) : 0;
  };
  const [best] = known.toSorted((a, b) => score(b) - score(a));
  return best && score(best) >= LEAST_LIKENESS ? best : undefined;
}

function likeness(a: Block, b: Block): number {
  const [first, second] = [wordsIn(a.text), wordsIn(b.text)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared / (first.size + second.size - shared || 1);
}

function replace(old: Block, block: Block): Patch[] {
  const lines = block.text.split("\n");
  const names = block.inner.map(({ name }) => name);
  const saysPartial = lines.some((line) => LEFT_OUT.test(line) && !old.text.includes(line.trim()));
  // A class with only some of its methods, or "the rest is unchanged": take it a piece at a time.
  if (saysPartial || old.inner.some(({ name }) => name && !names.includes(name))) {
    return block.inner.flatMap((piece) => {
      const oldPiece = findOld(piece, withInner(old.inner));
      return oldPiece ? replace(oldPiece, piece) : [];
    });
  }
  const [from, to] = [indentOf(block.text), indentOf(old.text)];
  const moved = lines.map((line) => (line ? line.replace(from, to) : "")).join("\n");
  const text = keepExport(old, moved);
  return withoutComments(text) === withoutComments(old.text) ? [] : [{ ...old, text }];
}

/** Models often write a function again without the word that exports it. */
function keepExport(old: Block, text: string): string {
  if (EXPORT.test(text)) return text;
  const [target] = /^(module\.)?exports\.[\w$]+/.exec(old.text) ?? [];
  if (target) return `${text}\n${target} = ${old.name};`;
  return (/^export (default )?/.exec(old.text)?.[0] ?? "") + text;
}

function withoutComments(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim() && !COMMENT.test(line));
  return lines.map((line) => line.replace(/\s+((\/\/|#) .*)?$/, "")).join("\n");
}

/** It replaces an import of the same module or name. Otherwise it is added, if the file lacks it. */
function addImport(block: Block, sources: readonly Source[]): Patch[] {
  const names = namesImportedBy(block);
  const blocks = sources.flatMap((source) => blocksOf(source));
  const old = blocks.find((each) => namesImportedBy(each).some((name) => names.includes(name)));
  if (old) return replace(old, block);
  const isDefined = blocks.some(({ name }) => name && names.includes(name));
  const [first] = blocks;
  if (isDefined || !first || /\b(assert|test|unittest|pytest)\b/.test(block.text)) return [];
  const start = first.source.lines[0]?.startsWith("#!") ? 1 : 0;
  return [{ source: first.source, start, end: start, text: block.text }];
}

function isNeededIn(user: Block | undefined, block: Block): boolean {
  const words = wordsIn(user?.source.lines.join("\n") ?? block.text);
  return namesImportedBy(block).some((name) => words.has(name));
}

function namesImportedBy({ text }: Block): string[] {
  const words = IMPORT.test(text) ? (text.match(/[\w$@./:-]+/g) ?? []) : [];
  return words.filter((word) => !/^(import|from|as|type|const|let|var|require)$/.test(word));
}

/** Any other code, such as an example of a call, is left out. */
function addDefinition({ name, text }: Block, next?: Block, home?: Source): Patch[] {
  if (name && next) {
    const start = blocksOf(next.source).findLast((each) => each.end <= next.start)?.end ?? 0;
    return [
      { source: next.source, start, end: start, text: start > 0 ? `\n${text}` : `${text}\n` },
    ];
  }
  if (!home || !EXPORT.test(text)) return [];
  return [{ source: home, start: home.lines.length, end: home.lines.length, text: `\n${text}` }];
}

export function editOf(source: Source, patches: readonly Patch[]): Edit[] {
  const lines = [...source.lines];
  let limit = lines.length;
  // From the bottom up, so that the lines above keep their numbers. Of two versions, the last wins.
  const own = patches.filter((patch) => patch.source === source).toReversed();
  for (const { start, end, text } of own.sort((a, b) => b.end - a.end || b.start - a.start)) {
    if (end > limit) continue;
    lines.splice(start, end - start, ...text.split("\n"));
    limit = start;
  }
  const [before, after] = [`${source.lines.join("\n")}\n`, `${lines.join("\n")}\n`];
  if (before === after) return [];
  return [{ path: source.path, before, after, ...narrow(source.lines, lines) }];
}

/** Only the lines that differ, and as many around them as it takes to be unique. */
function narrow(old: readonly string[], now: string[]): Pick<Edit, "old_text" | "new_text"> {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;

  const whole = old.join("\n");
  const middle = (lines: readonly string[]): string =>
    lines.slice(head, lines.length - tail).join("\n");
  const isUnique = (text: string): boolean => whole.indexOf(text) === whole.lastIndexOf(text);
  while (head + tail > 0 && !(middle(now) && isUnique(middle(old)))) {
    [head, tail] = [Math.max(head - 1, 0), Math.max(tail - 1, 0)];
  }
  return { old_text: middle(old), new_text: middle(now) };
}
