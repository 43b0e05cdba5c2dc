import type { MarkdownRenderer } from "vitepress";

const highlighted = new Map<string, string>();

/** VitePress renders each page three times, twice for its search, and highlighting is the slow part. */
export function highlightOnce(md: MarkdownRenderer): void {
  const { highlight } = md.options;
  if (!highlight) throw new Error("VitePress gave no highlighter.");
  md.options.highlight = (...asked) => {
    const key = JSON.stringify(asked);
    const html = highlighted.get(key) ?? highlight(...asked);
    highlighted.set(key, html);
    return html;
  };
}
