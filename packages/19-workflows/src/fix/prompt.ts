// The one question that the model is asked. A small model reads slowly, so it is sent little.
import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import type { Model } from "@byhand/11-streaming/model.ts";
import type { Listener } from "@byhand/core";
import { type Block, blocksOf, COMMENT, IMPORT, type Source } from "./blocks.ts";
import type { Edit } from "./splice.ts";
import type { Evidence } from "./suspects.ts";

const SYSTEM_PROMPT =
  "You are an expert programmer. The test is right, and the bug is in the source code.";
// Asked what is wrong, a small model makes up a reason, and then writes code to match it.
const WRITE_AGAIN = [
  "The source code is faulty.",
  "Write the faulty function again from scratch, in the standard way, so that the test passes.",
  "Reply with only one code block.",
].join(" ");
const MEND = [
  "The source code has one small bug. Fix it so that the test passes.",
  "Reply with only the corrected function, in one code block.",
].join(" ");
const UNKNOWN_NAME = /is not (defined|a function|a constructor)|export named|ImportError/;
/** The characters of suspect code in one request. */
const PAGE_SIZE = 3000;
/** The characters of a reply outside its code. We ask for none, and this is about eight sentences. */
const MOST_PROSE = 800;

export function messagesFor(evidence: Evidence, failed: readonly Edit[][]): Message[] {
  const { sources, suspects, test, failure } = evidence;
  // If the suspects fill several pages, each try gets the next.
  const pages = pagesOf(suspects);
  const page = pages[failed.length % pages.length] ?? [];
  const shown = sources.filter((source) => page.some((part) => part.source === source));
  const tried = [...new Set(failed.flat().map(({ new_text }) => new_text))].join("\n\n");
  // The source comes last, since a small model tends to change whatever it has just read.
  const sections = [
    section("The test", test),
    section("Its failure", failure),
    ...(tried ? [section("Tried already, and still wrong", tried)] : []),
    ...shown.map((source) => section(source.path, excerpt(source, page))),
    questionFor(failed, page, failure),
  ];
  return [
    { role: "system", content: SYSTEM_PROMPT },
    { role: "user", content: sections.join("\n\n") },
  ];
}

/** Asked the same again, a model tends to say the same. So three tries ask in three ways. */
function questionFor(failed: readonly Edit[][], page: readonly Block[], failure: string): string {
  const isUntouched = ({ source, text }: Block): boolean =>
    failed.flat().every(({ path, after }) => path !== source.path || after.includes(text));
  const others = page.filter(isUntouched).flatMap(({ name }) => name ?? []);
  const turn = failed.length % 3;
  const hints = [
    UNKNOWN_NAME.test(failure) && "If an import or an export is missing, add it.",
    turn === 1 && others.length > 0 && `Look for the bug in ${others.join(" or ")}.`,
    failed.at(-1)?.length === 0 && "Your version must differ from the one above.",
  ];
  return [...hints.filter(Boolean), turn === 2 ? MEND : WRITE_AGAIN].join(" ");
}

function section(title: string, text: string): string {
  const fence = text.includes("```") ? "````" : "```";
  return `## ${title}\n${fence}\n${text}\n${fence}`;
}

function pagesOf(suspects: readonly Block[]): Block[][] {
  const pages: Block[][] = [];
  let room = 0;
  for (const part of suspects) {
    if (part.text.length > room) {
      pages.push([]);
      room = PAGE_SIZE;
    }
    pages.at(-1)?.push(part);
    room -= part.text.length;
  }
  return pages;
}

/** The file's parts that are on this page, with their comments, and its imports and exports. */
function excerpt(source: Source, page: readonly Block[]): string {
  const { lines } = source;
  const kept = new Set<number>();
  function keep({ start, end }: Pick<Block, "start" | "end">): void {
    for (let index = start; index < end; index++) kept.add(index);
    for (let index = start - 1; COMMENT.test(lines[index] ?? ""); index--) kept.add(index);
  }
  for (const block of blocksOf(source)) {
    const { start, end, text } = block;
    const parts = page.filter(
      (part) => part.source === source && part.start >= start && part.end <= end,
    );
    parts.forEach(keep);
    if (IMPORT.test(text) || /^(export \{|module\.exports = \{[^(]*$)/.test(text)) keep(block);
    if (parts.length === 0) continue;
    // A method is shown inside its class.
    keep({ start, end: start + 1 });
    if (/^[)}]/.test(lines[end - 1] ?? "")) kept.add(end - 1);
  }
  const isShown = (line: string, index: number): boolean =>
    kept.has(index) || (!line.trim() && kept.has(index - 1));
  return lines.filter(isShown).join("\n").trimEnd();
}

/** The same model, but cut off once it rambles. A small one can argue with itself for minutes. */
export function cutShort(model: Model): Model {
  return async (request) => {
    const enough = new AbortController();
    const signal = AbortSignal.any([enough.signal, request.signal ?? enough.signal]);
    let content = "";
    const onEvent: Listener = (event) => {
      request.onEvent(event);
      if (event.type === "text") content += event.text;
      // Split at the fences, the pieces alternate: prose, code, prose.
      const prose = content.split("```").filter((_, index) => index % 2 === 0);
      if (prose.join("").length > MOST_PROSE) enough.abort();
    };
    return model({ ...request, onEvent, signal }).catch((error: unknown) => {
      if (!enough.signal.aborted || request.signal?.aborted) throw error;
      // The server's count comes at the end of a stream, so take four characters for a token.
      const prompt_tokens = Math.ceil(request.messages.map(textOf).join("").length / 4);
      const completion_tokens = Math.ceil(content.length / 4);
      const total_tokens = prompt_tokens + completion_tokens;
      const usage = { prompt_tokens, completion_tokens, total_tokens };
      return { message: { role: "assistant", content }, finish_reason: "length", usage };
    });
  };
}
