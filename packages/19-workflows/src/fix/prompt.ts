// The one question that the model is asked. A small model reads slowly, so it is sent little.
import type { Message } from "@byhand/01-chat/messages.ts";
import { type Block, blocksOf, COMMENT, IMPORT, type Source } from "./blocks.ts";
import type { Edit } from "./splice.ts";
import type { Evidence } from "./suspects.ts";

const SYSTEM_PROMPT = "You fix bugs. The test is right, and the bug is in the source code.";
const QUESTION = [
  "Say in one or two sentences what the code does wrong.",
  "Then give only the corrected function or line, in one code block, and stop.",
].join(" ");
/** The characters of suspect code in one request. */
const PAGE_SIZE = 3000;

export function messagesFor(evidence: Evidence, failed: readonly Edit[][]): Message[] {
  const { sources, suspects, test, failure } = evidence;
  // If the suspects fill several pages, each try gets the next.
  const pages = pagesOf(suspects);
  const page = pages[failed.length % pages.length] ?? [];
  const shown = sources.filter((source) => page.some((part) => part.source === source));
  const sections = [
    ...shown.map((source) => section(source.path, excerpt(source, page))),
    section("The test", test),
    section("Its failure", failure),
    ...lessonsFrom(failed),
    QUESTION,
  ];
  return [
    { role: "system", content: SYSTEM_PROMPT },
    { role: "user", content: sections.join("\n\n") },
  ];
}

function lessonsFrom(failed: readonly Edit[][]): string[] {
  if (failed.length === 0) return [];
  const tried = [...new Set(failed.flat().map(({ new_text }) => new_text))];
  if (tried.length === 0) return ["The code has a bug, so your version must differ from it."];
  return [section("Tried already, and still wrong", tried.join("\n\n")), "Find another cause."];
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
