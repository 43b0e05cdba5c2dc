// ChatML puts each message between <|im_start|>ROLE and <|im_end|>. A template is all that one
// family of models adds to that. It is code, and not the Jinja in the GGUF, because Jinja gives one
// string, in which a file's text could pass for markup.
import type { LlamaModel, Token } from "node-llama-cpp";
import type { Tool } from "../request.ts";
import { splitSystem, type Turn } from "../turns.ts";
import type { CallSyntax } from "./call-syntax.ts";
import type { Chat, Sampling } from "./format.ts";

/** A prompt, in parts. A bare string is the template's, and `{ text }` came from outside. */
export type Parts = readonly (string | { readonly text: string })[];

export interface Template {
  readonly sampling: Sampling;
  readonly calls: CallSyntax;
  /** An empty <think> block that opens each reply, so that the model skips its slow reasoning. */
  readonly emptyThought: string;
  /** Stands between a reply's text and its first call. */
  readonly beforeCalls: string;
  system(instructions: string, tools: readonly Tool[]): Parts;
}

/**
 * The prompt only grows at its end, so that llama.cpp's KV cache can be reused. For that, earlier
 * replies keep their empty thought, which Qwen's own templates drop at each new question.
 */
export function render(template: Template, { turns, tools }: Chat): Parts {
  const { system, rest } = splitSystem(turns);
  const instructions = system.map((turn) => turn.text.trim()).join("\n\n");
  return [
    ...template.system(instructions, tools),
    ...rest.flatMap((turn) => renderTurn(template, turn)),
    `<|im_start|>assistant\n${template.emptyThought}`,
  ];
}

export function message(role: Turn["role"], ...parts: Parts): Parts {
  return [`<|im_start|>${role}\n`, ...parts, "<|im_end|>\n"];
}

function renderTurn(template: Template, turn: Turn): Parts {
  const text = turn.text.trim();
  if (turn.role !== "assistant") return message(turn.role, { text });

  const calls = turn.calls.flatMap((call, index) => [
    index > 0 ? "\n" : text && template.beforeCalls,
    ...tagged("tool_call", template.calls.write(call)),
  ]);
  const results = turn.calls.flatMap((call, index) => [
    index > 0 ? "\n" : "",
    ...tagged("tool_response", call.result),
  ]);
  const reply = message("assistant", template.emptyThought, { text }, ...calls);
  return calls.length > 0 ? [...reply, ...message("user", ...results)] : reply;
}

function tagged(tag: string, text: string): Parts {
  return [`<${tag}>\n`, { text }, `\n</${tag}>`];
}

const MARKER = /(<\|im_(?:start|end)\|>|<\/?(?:think|tool_call|tool_response)>)/;
// llama.cpp finds these tags even in plain text, unless they are cut in two.
const INSIDE_A_TAG = /(?<=<)(?=\/?(?:think|tool_call|tool_response)>)/;

/** Only the template's markers become special tokens. The same text in a file stays plain. */
export function tokenize(parts: Parts, model: Pick<LlamaModel, "tokenize">): Token[] {
  const runs: Token[][] = [];
  let text = "";
  function flush(): void {
    for (const piece of text.split(INSIDE_A_TAG)) runs.push(model.tokenize(piece, false));
    text = "";
  }

  for (const part of parts) {
    if (typeof part !== "string") {
      text += part.text;
      continue;
    }
    for (const piece of part.split(MARKER)) {
      if (MARKER.test(piece)) {
        flush();
        runs.push(model.tokenize(piece, true));
      } else text += piece;
    }
  }
  flush();
  return runs.flat();
}
