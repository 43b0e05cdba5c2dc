import type { LlamaModel, Token } from "node-llama-cpp";
import { outline } from "../json-schema.ts";
import type { Tool } from "../request.ts";
import { withAnswerTool, writeWithAids } from "./aids.ts";
import { render, type Template, tokenize } from "./chatml.ts";
import type { Chat, Format, Reply } from "./format.ts";
import { libraryFormat } from "./library/format.ts";
import { QWEN_3, QWEN_3_5 } from "./qwen.ts";
import { writeReply } from "./reply.ts";
import { SMOLLM3_TEMPLATE } from "./smollm3.ts";
import { createWriter } from "./writer.ts";

export function formatOf(model: LlamaModel): Format {
  const { general, tokenizer } = model.fileInfo.metadata;
  const template = templateFor(general.architecture, tokenizer.chat_template);
  // The writer detects a call by a single token, so `<tool_call>` must be exactly one token.
  if (!template || model.tokenize("<tool_call>", true).length > 1) return libraryFormat(model);

  // The aids for weak tool calling (aids.ts) were measured only on SmolLM3, so only it gets them.
  const aided = (chat: Chat): Chat | undefined =>
    template === SMOLLM3_TEMPLATE ? withAnswerTool(chat) : undefined;
  return {
    sampling: template.sampling,
    prompt({ turns, tools }): Token[] {
      const chat = { turns, tools: tools.map(toShown) };
      return tokenize(render(template, aided(chat) ?? chat), model);
    },
    reply(sequence, chat, options): Promise<Reply> {
      const writer = createWriter(sequence, options);
      const shown = aided(chat);
      if (shown) return writeWithAids(writer, shown, options);
      return writeReply(writer, template.calls, chat.tools, options);
    },
  };
}

function toShown(tool: Tool): Tool {
  const { parameters } = tool.function;
  return { ...tool, function: { ...tool.function, parameters: parameters && outline(parameters) } };
}

/** Checks the GGUF's chat template too: a fine-tune may keep the architecture but change that. */
export function templateFor(architecture: string, jinja = ""): Template | undefined {
  if (!jinja.includes("<|im_start|>")) return undefined;
  if (architecture === "smollm3") return SMOLLM3_TEMPLATE;
  if (architecture.startsWith("qwen35")) return QWEN_3_5;
  return architecture.startsWith("qwen3") && jinja.includes("enable_thinking") ? QWEN_3 : undefined;
}
