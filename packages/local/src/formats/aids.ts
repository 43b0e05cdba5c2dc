// Three aids for a small model.
// 1. One tool a reply. Otherwise it writes a file in the same reply that reads the source.
// 2. A forced choice. After a prompt or an error it must make a call, and answering is one of the
//    tools. Otherwise it looks in a file even for a sum, and invents a file that is missing.
// 3. No made-up numbers. Otherwise it asks for one line of a file, and guesses the rest.
// They are hidden from the client, which sees ordinary text and calls. No other provider has them.
import { parseJson } from "@byhand/core";
import type { Tool } from "../request.ts";
import { JSON_CALLS } from "./call-syntax.ts";
import type { Chat, Reply } from "./format.ts";
import { anyOf, createGrammar } from "./grammar.ts";
import { allowCalls, type WriteOptions, writeReply, writeText } from "./reply.ts";
import type { Writer } from "./writer.ts";

const ANSWER: Tool = {
  type: "function",
  function: {
    name: "final_answer",
    description: "Reply to the user. Use it when the job is done, or when it needs no other tool.",
    parameters: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
  },
};

/** The answer as far as it has come, less an escape that is only begun, and its closing quote. */
const ANSWER_SO_FAR =
  /^\n?\{"name": "final_answer", "arguments": \{"text": "((?:[^"\\]|\\[^u]|\\u\w{4})*)("?)/;

/** Chapter 18's tool. A client that offers it takes no text, so it stands in for `final_answer`. */
function isSubmit(tool: Tool): boolean {
  return tool.function.name === "submit_answer";
}

/** The chat as the model is shown it. There are no aids without tools, or if the name is taken. */
export function withAnswerTool(chat: Chat): Chat | undefined {
  const isTaken = chat.tools.some((tool) => tool.function.name === ANSWER.function.name);
  if (chat.tools.length === 0 || isTaken) return undefined;
  return chat.tools.some(isSubmit) ? chat : { turns: chat.turns, tools: [...chat.tools, ANSWER] };
}

const FILE_NAME = /(?<!\S)\S*\.[a-z]\w*/gi;
/** A file's name, with a comma or an "and" between it and the next. */
const LISTED_FILE = /\.[a-z]\w*(,|,? and) (?=\S*\.[a-z])/gi;
const MOST_CALLS = 4;

/** Leaves out each optional number, unless the prompt has a number or the last result names it. */
function withoutMadeUpNumbers(tool: Tool, turns: Chat["turns"]): Tool {
  // An answer's numbers come from what the model has read.
  if (isSubmit(tool)) return tool;
  const { parameters } = tool.function;
  const prompt = turns.findLast((turn) => turn.role === "user")?.text ?? "";
  if (!parameters?.properties || /\d/.test(prompt.replace(FILE_NAME, ""))) return tool;

  const result = turns.at(-1)?.calls.at(-1)?.result ?? "";
  const kept = Object.entries(parameters.properties).filter(([key, { type }]) => {
    const isNumber = type === "integer" || type === "number";
    return !isNumber || parameters.required?.includes(key) || result.includes(key);
  });
  const properties = Object.fromEntries(kept);
  return { ...tool, function: { ...tool.function, parameters: { ...parameters, properties } } };
}

/**
 * One for each file that a new prompt lists, as in "a.txt, b.txt and c.txt". Given more, the model
 * repeats a call until it is cut off, or reads the file that it was asked to write.
 */
function mostCalls(turns: Chat["turns"]): number {
  const { role, text = "" } = turns.at(-1) ?? {};
  const joins = role === "user" ? [...text.matchAll(LISTED_FILE)] : [];
  return Math.min(joins.length + 1, MOST_CALLS);
}

/** Further calls must be to the same tool, since two reads seldom depend on each other. */
export function oneToolGrammar(tools: readonly Tool[], most: number): string {
  const grammar = createGrammar();
  const runs = tools.map((tool) =>
    allowCalls(grammar, JSON_CALLS, [tool], isSubmit(tool) ? 1 : most),
  );
  return grammar.toText(anyOf(runs));
}

/** Writes the reply to a chat from `withAnswerTool`, and turns a call to that tool into text. */
export async function writeWithAids(
  writer: Writer,
  { turns, tools }: Chat,
  options: WriteOptions,
): Promise<Reply> {
  const { mustCall, grammar, onPiece } = options;
  // The client has made the choice, so `final_answer` must be no way out of it.
  if (mustCall || grammar)
    return writeReply(writer, JSON_CALLS, tools, { ...options, oneCall: true });

  // After any other result it may write freely, because its prose is worse inside a JSON string.
  const result = turns.at(-1)?.calls.at(-1)?.result;
  const mustChoose = result === undefined || /^Error\b/.test(result);
  const text = mustChoose ? "" : await writeFreely(writer, onPiece);
  let markup = "";
  let answer = "";

  // Text alone means that it is done, so that call follows. Forced to choose, it would read for ever.
  const choices = mustChoose || writer.isCallOpen() ? tools : tools.filter(isSubmit);
  if (choices.length > 0) {
    const callable = choices.map((tool) => withoutMadeUpNumbers(tool, turns));
    const most = options.oneCall ? 1 : mostCalls(turns);
    for await (const piece of writer.calls(oneToolGrammar(callable, most))) {
      markup += piece;
      const [, escaped = "", quote] = ANSWER_SO_FAR.exec(markup) ?? [];
      const added = String(JSON.parse(`"${escaped}"`)).slice(answer.length);
      onPiece(added ? { kind: "text", text: added } : { kind: "call", text: piece });
      answer += added;
      if (quote) return { text: text + answer, thoughts: "", calls: [], cut: false };
    }
  }
  const cut = writer.isCut();
  return {
    text: text + answer,
    thoughts: "",
    calls: cut ? [] : JSON_CALLS.read(markup, tools),
    cut,
  };
}

/** The model may call `final_answer` with no `<tool_call>`. So JSON is held back, and unwrapped. */
async function writeFreely(writer: Writer, onPiece: WriteOptions["onPiece"]): Promise<string> {
  let written = "";
  await writeText(writer, true, ({ text }) => {
    written += text;
    onPiece({ kind: written.startsWith("{") ? "call" : "text", text });
  });
  if (!written.startsWith("{")) return written;

  const escaped = ANSWER_SO_FAR.exec(written)?.[1];
  const text = escaped === undefined ? written : String(parseJson(`"${escaped}"`) ?? escaped);
  onPiece({ kind: "text", text });
  return text;
}
