import { messageOf } from "@byhand/core";
import type { MarkdownEnv, MarkdownRenderer } from "vitepress";
import { expandDirective, expandMarkdown } from "./directives/expand.ts";
import type { Highlight } from "./html.ts";
import { searchableRows } from "./search/rows.ts";
import { drawSequence } from "./sequence/draw.ts";

// One word only, so that a line of prose may still start with @byhand/core.
const DIRECTIVE = /^@[a-z]+(\s|$)/;

/** Teaches VitePress's Markdown our directives, the `sequence` fence, and rows that search finds. */
export function extendMarkdown(md: MarkdownRenderer): void {
  const highlight: Highlight = (code, language) => {
    if (!md.options.highlight) throw new Error("VitePress gave no highlighter.");
    return md.options.highlight(code, language, "");
  };

  md.core.ruler.after("normalize", "markdown-directives", (state) => {
    if (!state.inlineMode) state.src = expandMarkdown(state.src);
  });
  md.block.ruler.before(
    "lheading",
    "directive",
    (state, line, _end, onlyLooking) => {
      const text = state.getLines(line, line + 1, state.blkIndent, false).trim();
      if (!DIRECTIVE.test(text)) return false;
      if (onlyLooking) return true;
      state.push("directive", "", 0).content = text;
      state.line = line + 1;
      return true;
    },
    { alt: ["paragraph"] },
  );
  md.renderer.rules.directive = (tokens, index, _options, page: MarkdownEnv) => {
    const line = tokens[index]?.content ?? "";
    return orFail(page, line, () => expandDirective(line, highlight, page.relativePath));
  };

  md.core.ruler.after("block", "sequence", ({ tokens }) => {
    for (const token of tokens) {
      if (token.type === "fence" && token.info.trim() === "sequence") token.type = "sequence";
    }
  });
  md.renderer.rules.sequence = (tokens, index, _options, page: MarkdownEnv) =>
    orFail(page, "sequence diagram", () => drawSequence(tokens[index]?.content ?? ""));

  md.use(searchableRows);
}

function orFail(page: MarkdownEnv, what: string, render: () => string): string {
  try {
    return `${render()}\n`;
  } catch (error) {
    throw new Error(`${page.relativePath}: ${what}\n${messageOf(error)}`);
  }
}
