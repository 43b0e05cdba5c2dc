// Finds the code that may be at fault, with no model: from the failure to the test, and on through
// what that imports and calls.
import {
  type Block,
  blocksOf,
  CODE,
  type Frame,
  failingTest,
  framesIn,
  importsOf,
  namedIn,
  relativeOutput,
  type Source,
  trimFailure,
  withInner,
  wordsIn,
} from "@byhand/core/code";
import { type Job, readLines } from "./job.ts";

export interface Evidence {
  readonly failure: string;
  /** The part of the test that fails. */
  readonly test: string;
  /** The files that may be changed. */
  readonly sources: readonly Source[];
  /** Their functions and other parts, the likeliest first. */
  readonly suspects: readonly Block[];
}

const MOST_FILES = 20;
const CONFIGURATION =
  /(^|\/)(\.|(conftest|setup\w*|noxfile|gulpfile)\.)|[.-](config|conf|setup)\./i;
const TEST_PATH = /(^|[/._-])(tests?|specs?|e2e|fixtures?|mocks?|snapshots?|testdata)[/._-]/i;
const TEST_TEXT =
  /^(assert|expect|describe|test|it)[ .(]|^(import|from) (unittest|pytest)\b|node:test/;

export async function gatherEvidence(job: Job, raw: string): Promise<Evidence> {
  const { workspace } = job.agent;
  const { files: all } = await workspace.walk(".", job.signal);
  const files = all.filter((file) => CODE.test(file) && !CONFIGURATION.test(file));
  const command = relativeOutput(job.command, workspace.root);
  const output = relativeOutput(raw, workspace.root);

  // A loop over a set also visits what is added on the way, so the nearest files come first.
  const paths = new Set([...namedIn(output, files), ...namedIn(command, files)]);
  const imported = new Set<string>();
  const read: Source[] = [];
  for (const path of paths) {
    if (read.length === MOST_FILES) break;
    const source = { path, lines: await readLines(job, path) };
    read.push(source);
    for (const file of importsOf(source, files)) for (const set of [paths, imported]) set.add(file);
  }

  // What nothing imports is run by the command, so it is the judge, whatever it is called.
  const isTest = ({ path, lines }: Source): boolean =>
    !imported.has(path) ||
    namedIn(command, [path]).length > 0 ||
    TEST_PATH.test(path) ||
    lines.some((line) => TEST_TEXT.test(line));
  const sources = read.filter((source) => !isTest(source));
  const frames = framesIn(output, read);
  const test = failingTest(read.filter(isTest), frames);
  const failure = trimFailure(output, read);
  return { failure, test, sources, suspects: rank(sources, frames, test) };
}

/** First what the stack passed through, then what the test calls, then what that calls. */
function rank(sources: readonly Source[], frames: readonly Frame[], test: string): Block[] {
  const parts = sources.flatMap((source) => blocksOf(source)).flatMap(partsOf);
  const usedBy = (text: string): Block[] => {
    const words = wordsIn(text);
    return parts.filter((part) => withInner([part]).some(({ name }) => name && words.has(name)));
  };
  const onStack = frames.flatMap(({ source, index }) =>
    parts.filter((part) => part.source === source && part.start <= index && index < part.end),
  );
  // Whoever imports a default export may call it anything.
  const defaults = parts.filter(({ text }) => /^(export default|module\.exports = \w)/.test(text));

  const ranked = new Set([...onStack, ...usedBy(test), ...defaults]);
  for (const { text } of ranked) for (const part of usedBy(text)) ranked.add(part);
  return ranked.size > 0 ? [...ranked] : parts;
}

/** A class is taken a method at a time. Its constructor and its fields go by its own name. */
function partsOf(block: Block): Block[] {
  if (block.inner.filter(({ name }) => name).length < 2) return [block];
  const isOwn = ({ name = "constructor" }: Block): boolean => /^(constructor|__init__)$/.test(name);
  return block.inner.map((part) => (isOwn(part) ? { ...part, name: block.name } : part));
}
