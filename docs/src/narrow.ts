import type { MarkdownRenderer } from "vitepress";

const INLINE_CODE = /<code>[^<]*<\/code>/g;
const FLAG = /(?<![\w-])--?[a-z][\w-]*/gi;
const TABLE = /<table([^>]*)>(\s*<thead>.*?<\/table>)/gs;

/**
 * Gives the style sheets what they need on a narrow screen. It works on a page's finished HTML,
 * because both Markdown and the directives make tables and code.
 */
export function fitNarrowScreens(md: MarkdownRenderer): void {
  const render = md.render.bind(md);
  md.render = (...page) =>
    render(...page)
      // A browser would break a line after any of a flag's hyphens.
      .replace(INLINE_CODE, (code) => code.replace(FLAG, '<span class="flag">$&</span>'))
      .replace(
        TABLE,
        (_, attributes, rest) => `<table class="labelled"${attributes}>${label(rest)}`,
      );
}

/** Copies each heading into its column's cells. A row's title needs none, nor does its only text. */
function label(table: string): string {
  const headings = [...table.matchAll(/<th\b[^>]*>(.*?)<\/th>/gs)].map(([, html = ""]) =>
    html.replace(/<[^>]*>/g, ""),
  );
  if (headings.length <= 2) return table;
  let cells = 0;
  return table.replace(/<td\b/g, (tag) => {
    const column = cells++ % headings.length;
    return column > 0 && headings[column] ? `${tag} data-label="${headings[column]}"` : tag;
  });
}
