// Where the secrets in a text are. Every pattern takes linear time.
import { anyOf } from "./names.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

/**
 * Well-known tokens, most of them as the default rules of gitleaks and secretlint know them. Each
 * ends in one group, which is the secret. The prefix stays in view, and tells what kind it is.
 */
const TOKENS = anyOf(
  /sk-(?:ant|proj|svcacct|admin|or-v1)-([\w-]{20,})/, // Anthropic, OpenAI, OpenRouter
  /(?:sk-|gsk_|xai-|pplx-|hf_)([A-Za-z0-9]{32,})/, // OpenAI, Groq, xAI, Perplexity, Hugging Face
  /(?:gh[pousr]_|npm_)([A-Za-z0-9]{30,})/, // GitHub, npm
  /(?:github_pat_|glpat-|dckr_pat_|pypi-AgE)([\w-]{20,})/, // GitHub, GitLab, Docker, PyPI
  /(?:AKIA|ASIA)([A-Z0-9]{16,})/, // AWS
  /(?:secret_access_key|SECRET_ACCESS_KEY|[sS]ecretAccessKey)[\\"' :=]{1,9}([A-Za-z0-9+/]{40,})/,
  /(?:AIza|GOCSPX-|1\/\/0)([\w-]{28,})|ya29\.([\w.-]{28,})/, // Google
  /(?:AccountKey|SharedAccessKey)=([A-Za-z0-9+/=]{40,})/, // Azure
  /(?:xox[abeoprs]|xapp)-(\d[\w-]{20,})|hooks\.slack\.com\/services\/([\w/]{40,})/, // Slack
  /(?:[sr]k_(?:live|test)_|whsec_)([A-Za-z0-9]{20,})/, // Stripe
  /(?:shp(?:at|ca|pa|ss)_|do[opr]_v1_|lin_api_)([A-Za-z0-9]{32,})/, // Shopify, DigitalOcean, Linear
  /SG\.([\w-]{22}\.[\w-]{20,})/, // SendGrid
  /hv[sbr]\.([\w-]{80,})|AGE-SECRET-KEY-([A-Z0-9]{50,})/, // Vault, age
  /eyJ(?<=[\w-]{10}\.eyJ)([\w.-]{40,})/, // A JSON Web Token, from its second part
  // A private key's header and body in base64 once more, as Kubernetes stores them.
  /LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJ|FQyBQUklW|PUEVOU1NI)([A-Za-z0-9+/=]{40,})/,
);

// With no upper bound, a few megabytes of letters would overflow the regex engine's stack.
const TOKEN = new RegExp(TOKENS.source.replaceAll(",}", ",20000}"), "g");

/** Ends in part of a word. An escape, such as `\n`, `%20` or a colour's code, is no part of one. */
const IN_WORD = /(?<!\\|%[0-9A-F]|\[[\d;]{1,9})[A-Za-z0-9]$/;

/** What manuals and templates put in a secret's place, such as `your-key-here`. */
const EXAMPLE = /x{12}|X{12}|EXAMPLE|^[a-z]+[_-][a-z_-]+$|^[A-Z]+_[A-Z_]+$/;

const HEADER = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const FOOTER = /-----END [A-Z0-9 ]{0,20}PRIVATE KEY/g;
/** A line as wide as those of a key. One that follows a header is not loose. */
const LOOSE_LINE =
  /-----BEGIN [^-]{1,40}-----[^-]*|(?<![\w+/]|sha384-)([A-Za-z0-9+/]{64,71})(?![\w+/])/g;
/** A stretch of base64, with the escapes that JSON may have in it. Or the dashes of a footer. */
const RUN = /-----|(?<!\\)(?:[\w+/=]|-(?!-)|\\\/|\\u00[23][bBdDfF]){1,4096}/g;
const LINE_END = /^(?:$|[\r\n\\"'`<&]| *-----)/;
/** Room between two lines of a key, for indents, quotes, a log's prefix or a `Comment:`. */
const LONGEST_GAP = 300;
const LONGEST_KEY = 16_384;

/** In order. With `loose`, a line that looks like part of a key counts without its header. */
export function findSecrets(text: string, loose = false): Span[] {
  const all = [...tokensIn(text), ...keysIn(text), ...(loose ? looseLinesIn(text) : [])];
  const merged: Span[] = [];
  for (const span of all.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || span.start > last.end) merged.push(span);
    else merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, span.end) };
  }
  return merged;
}

function* tokensIn(text: string): Iterable<Span> {
  for (const match of text.matchAll(TOKEN)) {
    if (IN_WORD.test(text.slice(Math.max(0, match.index - 12), match.index))) continue;
    const secret = match.slice(1).join("");
    const end = match.index + match[0].length;
    if (!EXAMPLE.test(secret)) yield { start: end - secret.length, end };
  }
}

function* keysIn(text: string): Iterable<Span> {
  for (const header of text.matchAll(HEADER)) yield* bodyAt(text, header.index + header[0].length);
  let done = 0;
  for (const { index } of text.matchAll(FOOTER)) {
    yield* bodyBefore(text, Math.max(done, index - LONGEST_KEY), index);
    done = index;
  }
}

/** The lines above a footer, for a key whose start has been cut off. */
function* bodyBefore(text: string, from: number, footer: number): Iterable<Span> {
  let next = footer;
  for (const { index, 0: run } of [...text.slice(from, footer).matchAll(RUN)].reverse()) {
    const span = { start: from + index, end: from + index + run.length };
    const endsLine = /^(?:\s|\\+[nr]){1,80}$/.test(text.slice(span.end, next));
    if (!endsLine || !(isRandom(run) || /[A-Za-z]=+$/.test(run))) return;
    next = span.start;
    yield span;
  }
}

function* looseLinesIn(text: string): Iterable<Span> {
  let done = 0;
  for (const { index, 1: line } of text.matchAll(LOOSE_LINE)) {
    if (!line || index < done || !isRandom(line)) continue;
    for (const span of bodyAt(text, index)) {
      done = span.end;
      yield span;
    }
  }
}

/** Each line of a key's body. It needs no footer, which may have been cut off. */
function* bodyAt(text: string, from: number): Iterable<Span> {
  const rest = text.slice(from);
  let end = 0;
  for (const { index, 0: run } of rest.matchAll(RUN)) {
    if (run === "-----" || index - end > LONGEST_GAP) return;
    const gap = rest.slice(end, index).replace(/\\+[nrt]/g, "");
    const next = rest.slice(index + run.length, index + run.length + 8);
    const isWholeLine = run.length >= 60 && isRandom(run);
    if (!isWholeLine && !(end === 0 ? startsBody(run, gap) : goesOn(run, gap, next))) continue;
    end = index + run.length;
    yield { start: from + index, end: from + end };
  }
}

/** Code that only mentions a header has a quote or a bracket after it, and prose a short word. */
function startsBody(run: string, gap: string): boolean {
  return gap.trim() === "" && run.length >= 16 && !EXAMPLE.test(run);
}

/** The last line of a body can be of any length. */
function goesOn(run: string, gap: string, next: string): boolean {
  if (!/[A-Za-z]/.test(run) || !LINE_END.test(next)) return false;
  return !/[A-Za-z]/.test(gap) || run.endsWith("=") || isRandom(run);
}

function isRandom(run: string): boolean {
  return /[a-z]/.test(run) && /[A-Z]/.test(run) && /\d/.test(run) && !run.includes("_");
}
