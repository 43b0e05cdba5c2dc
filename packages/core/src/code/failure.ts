// What the model is shown of a failure. Most of a test runner's output says nothing about the bug.
import { pathToFileURL } from "node:url";
import { cutText } from "../text/text.ts";
import { type Block, blocksOf, IMPORT, type Source, withInner, wordsIn } from "./blocks.ts";

/** A line of the project that the output points to. */
export interface Frame {
  readonly source: Source;
  readonly index: number;
}

const MOST_BYTES = 900;
/** A line as short as this may be part of a value, and so is kept if it comes again. */
const SHORT_LINE = 25;
const LINES_OF_A_SCRIPT = 8;
const PASSED = /^\s*(ok \d|[✔✓√]|PASS\b).*$|^.* (\.\.\. ok|PASSED.*)$/gm;
/** TAP gives an object as a diff, and then again as YAML. */
const SAID_TWICE = /^( +)(expected|actual):\n(\1 .*\n)*/gm;
const TROUBLE = /fail|error|not ok|assert|expect|[✖✗×]|:\d+$/i;
const NOISE = [
  /^[-=_^~.\s]*$|^(TAP version|1\.\.\d|Subtest:|Node\.js v|npm |> \S|Traceback|\[Exit code)/,
  // Counts and durations.
  /^(ℹ )?(tests|suites|pass|fail|cancelled|skipped|todo|duration_ms):? [\d.]+$/,
  /^(Ran \d+ test|Duration |Start at |Time: )|subtests? failed|failed.* in [\d.]+s/,
  // A runner's own fields.
  /^(location|failureType|operator|stack|exitCode|signal|generatedMessage):|^(code: 'ERR_|name: '\w*Error'|type: '(test|suite)'|error: \|)/,
  // Stack frames outside the project.
  /\bnode:|node_modules|site-packages|<anonymous>\)|\(index \d+\)|^File "\/|throw (err|new AssertionError)|triggerUncaught/,
];
const A_TEST = /^\s*((test|it)(\.\w+)?\(|(async )?def test)/;
const SETS_UP = /^\s*(before(Each)?\(|def setUp)/;

/** With paths as the workspace has them, and nothing about what passed. */
export function relativeOutput(text: string, root: string): string {
  const folder = `${root.replaceAll("\\", "/")}/`;
  const slashed = text.replace(/\S*\\\S*\.\w+/g, (path) => path.replace(/\\+/g, "/"));
  const relative = slashed.replaceAll(`${pathToFileURL(root)}/`, "").replaceAll(folder, "");
  return relative.replace(/(?<![\w./])\.\//g, "").replace(PASSED, "");
}

export function framesIn(output: string, sources: readonly Source[]): Frame[] {
  return output.split("\n").flatMap((line) =>
    sources.flatMap((source) => {
      const [before = "", after = ""] = line.split(source.path);
      const number = !/[\w/.-]$/.test(before) && /^(?::|", line |\()(\d+)/.exec(after)?.[1];
      return number ? { source, index: Number(number) - 1 } : [];
    }),
  );
}

export function trimFailure(output: string, sources: readonly Source[]): string {
  const all = output
    .replace(SAID_TWICE, "")
    .split("\n")
    .map((line) => line.replace(/^\s*#|\([\d.]+ ?m?s\)$/g, "").trim());
  const lines = all.filter((line) => !NOISE.some((pattern) => pattern.test(line)));
  // A program may print much before anything goes wrong.
  const first = Math.max(lines.findIndex((line) => TROUBLE.test(line)) - 1, 0);
  const told = lines.slice(first).map((line) => {
    // A model cannot count lines, so a frame gives the line itself.
    const [frame] = framesIn(line, sources);
    const code = frame?.source.lines[frame.index]?.trim();
    const isBare = /^(at |File )|:\d+\)?$/.test(line);
    if (!frame || !code || !isBare) return line;
    return `at ${frame.source.path}:${lines.includes(code) ? "" : ` ${code}`}`;
  });
  const once = told.filter((line, at) => line.length < SHORT_LINE || told.indexOf(line) === at);
  return cutText(once.join("\n"), MOST_BYTES) || "It printed nothing.";
}

/** The first test that fails, after the data and the set-up that it uses. */
export function failingTest(tests: readonly Source[], frames: readonly Frame[]): string {
  const inTests = frames.filter(({ source }) => tests.includes(source));
  const around = ({ source, index }: Frame): Block[] =>
    withInner(blocksOf(source)).filter(({ start, end }) => start <= index && index < end);
  const test = inTests.flatMap(around).find(({ text }) => A_TEST.test(text));
  // A plain script has no such blocks, so we take the lines around the failure.
  const [statement] = inTests.slice(-1).flatMap(around);
  const failing = test ?? statement;
  if (!failing) return cutText(tests[0]?.lines.join("\n") ?? "", 2 * MOST_BYTES);

  const blocks = blocksOf(failing.source).filter(({ text }) => !IMPORT.test(text));
  const isNear = ({ start }: Block): boolean => Math.abs(start - failing.start) < LINES_OF_A_SCRIPT;
  const own = (test ? [test] : blocks.filter(isNear)).map(({ text }) => text).join("\n");
  const words = wordsIn(own);
  const setUp = withInner(blocks)
    .filter(({ name = "", text }) => words.has(name) || SETS_UP.test(text))
    .flatMap(({ text }) => (own.includes(text) ? [] : `${text}\n`));
  return cutText(setUp.join(""), MOST_BYTES) + cutText(own, 2 * MOST_BYTES);
}
