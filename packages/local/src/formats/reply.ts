import type { Tool } from "../request.ts";
import type { CallSyntax } from "./call-syntax.ts";
import type { Reply, ReplyOptions } from "./format.ts";
import { anyOf, createGrammar, type Grammar } from "./grammar.ts";
import type { Writer } from "./writer.ts";

export type WriteOptions = Pick<ReplyOptions, "oneCall" | "mustCall" | "grammar" | "onPiece">;

/** The model writes freely until it opens a call. From there on, a grammar constrains it. */
export async function writeReply(
  writer: Writer,
  syntax: CallSyntax,
  tools: readonly Tool[],
  { oneCall, mustCall, grammar, onPiece }: WriteOptions,
): Promise<Reply> {
  const mayCall = tools.length > 0 && !grammar;
  const text = mustCall ? "" : await writeText(writer, mayCall, onPiece);
  let markup = "";
  if (mustCall || (mayCall && writer.isCallOpen())) {
    for await (const piece of writer.calls(callGrammar(syntax, mustCall ?? tools, oneCall))) {
      onPiece({ kind: "call", text: piece });
      markup += piece;
    }
  }
  const cut = writer.isCut();
  return { text, thoughts: "", calls: cut ? [] : syntax.read(markup, tools), cut };
}

export async function writeText(
  writer: Writer,
  mayCall: boolean,
  onPiece: WriteOptions["onPiece"],
): Promise<string> {
  let text = "";
  for await (const piece of writer.text(mayCall)) {
    onPiece({ kind: "text", text: piece });
    text += piece;
  }
  return text;
}

/** All that may follow a reply's first `<tool_call>`. */
export function callGrammar(syntax: CallSyntax, tools: readonly Tool[], oneCall: boolean): string {
  const grammar = createGrammar();
  return grammar.toText(allowCalls(grammar, syntax, tools, oneCall ? 1 : Infinity));
}

export function allowCalls(
  grammar: Grammar,
  syntax: CallSyntax,
  tools: readonly Tool[],
  most: number,
): string {
  const call = anyOf(tools.map((tool) => syntax.allow(tool, grammar)));
  const rest = grammar.rule(`"\\n" ${call} "\\n</tool_call>"`);
  if (most <= 1) return rest;
  return `${rest} ("\\n<tool_call>" ${rest})${most === Infinity ? "*" : `{0,${most - 1}}`}`;
}
