// The two questions that the model is asked. A small model reads slowly, so it is sent little.
import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import type { Model } from "@byhand/11-streaming/model.ts";
import type { Listener } from "@byhand/core";
import { type Block, type Edit, editsIn, excerpt, type Source } from "@byhand/core/code";
import { blanksIn, fillsIn, withBlanks } from "./blanks.ts";
import type { Evidence } from "./suspects.ts";

/** Edits that are made together, and then tested. */
export type Change = readonly Edit[];

export interface Question {
  readonly messages: Message[];
  changesIn(reply: string): Change[];
}

const SYSTEM_PROMPT = [
  "You are an expert programmer. The test is right, and the bug is in the source code.",
  "You reply with one code block, and no explanation.",
].join(" ");
// Asked what is wrong, a small model makes up a reason, and then writes code to match it.
const WRITE_AGAIN =
  "The source code is faulty. Write the faulty function again from scratch, in the standard way, so that the test passes.";
const ADD_IMPORT = "If an import or an export is missing, add it.";
const FILL_IN = "Fill in each ??? so that the test passes. Reply with the completed code.";
const UNKNOWN_NAME = /is not (defined|a function|a constructor)|export named|ImportError/;
/** The characters of suspect code in one request. */
const PAGE_SIZE = 3000;
/** The characters of a reply outside its code. We ask for none, and this is about five sentences. */
const MOST_PROSE = 500;

/** `tried` has the changes of each try so far. Every second try hides the code that was shown. */
export function questionFor(evidence: Evidence, tried: readonly Change[][]): Question {
  const { sources, suspects, test, failure } = evidence;
  const pages = pagesOf(suspects);
  const page = pages[Math.floor(tried.length / 2) % pages.length] ?? [];
  const shown = sources.filter((source) => page.some((part) => part.source === source));

  const blanks = tried.length % 2 === 1 ? blanksIn(page) : [];
  if (blanks.length > 0) {
    const code = (source: Source): string => excerpt(withBlanks(source, blanks), page);
    const sections = shown.map((source) => section(source.path, code(source)));
    return {
      messages: messagesOf(section("The test", test), ...sections, FILL_IN),
      changesIn: (reply) => fillsIn(reply, blanks).map((edit) => [edit]),
    };
  }

  const rewrites = tried.filter((_, turn) => turn % 2 === 0).flat(2);
  const wrong = rewrites.map(({ new_text }) => new_text).join("\n\n");
  return {
    messages: messagesOf(
      section("The test", test),
      section("Its failure", failure),
      wrong && section("Tried already, and still wrong", wrong),
      // The source comes last, since a small model tends to change whatever it has just read.
      ...shown.map((source) => section(source.path, excerpt(source, page))),
      UNKNOWN_NAME.test(failure) ? `${WRITE_AGAIN} ${ADD_IMPORT}` : WRITE_AGAIN,
    ),
    changesIn: (reply) => [editsIn(reply, sources)].filter((edits) => edits.length > 0),
  };
}

function messagesOf(...sections: string[]): Message[] {
  return [
    { role: "system", content: SYSTEM_PROMPT },
    { role: "user", content: sections.filter(Boolean).join("\n\n") },
  ];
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
