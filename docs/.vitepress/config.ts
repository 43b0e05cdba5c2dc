import { type DefaultTheme, defineConfigWithTheme } from "vitepress";
import { nodeInBrowser } from "../playground/plugin.ts";
import { BASE } from "../src/base.ts";
import { listChapters } from "../src/chapters.ts";
import { listGuides } from "../src/guides.ts";
import { highlightOnce } from "../src/highlight-once.ts";
import { escapeHtml } from "../src/html.ts";
import { extendMarkdown } from "../src/markdown.ts";
import { fitNarrowScreens } from "../src/narrow.ts";
import { SEARCH } from "../src/search/options.ts";
import { stageSources } from "../src/source/plugin.ts";
import { THEMES } from "../src/source/themes.ts";
import type { Chapter } from "../src/types.ts";

const chapters = listChapters();
const course = chapters.map(({ number, title, page }) => ({
  text: `<span class="number">${number}</span> ${escapeHtml(title)}`,
  link: `/${page}`,
}));

const guides = listGuides().map(({ title, page }) => ({
  text: escapeHtml(title),
  link: `/${page}`,
}));

const reference = [
  { text: "Command line", link: "/reference/command-line" },
  { text: "Installing", link: "/reference/install" },
  { text: "The library", link: "/reference/library" },
  { text: "The contract", link: "/reference/contract" },
  { text: "Exercises", link: "/reference/exercises" },
  { text: "The local model", link: "/reference/local" },
  { text: "Evals", link: "/reference/evals" },
  { text: "Safety", link: "/reference/safety" },
  { text: "The sandbox", link: "/reference/sandbox" },
  { text: "Recovery", link: "/reference/recovery" },
  { text: "Sessions", link: "/reference/sessions" },
  { text: "Compaction", link: "/reference/compaction" },
  { text: "Instructions and skills", link: "/reference/instructions" },
  { text: "MCP", link: "/reference/mcp" },
  { text: "Subagents", link: "/reference/subagents" },
  { text: "Undo", link: "/reference/undo" },
  { text: "Structured output", link: "/reference/structured-output" },
  { text: "Fix", link: "/reference/fix" },
  { text: "Pausing a run", link: "/reference/pause" },
  { text: "Performance", link: "/reference/performance" },
  { text: "Architecture", link: "/reference/architecture" },
  { text: "The site", link: "/reference/site" },
  { text: "Glossary", link: "/glossary" },
  { text: "Troubleshooting", link: "/troubleshooting" },
];

export default defineConfigWithTheme<DefaultTheme.Config & { chapters: Chapter[] }>({
  title: "byhand",
  description: "Build a working AI agent in TypeScript, one runnable package a chapter",
  lang: "en-GB",
  base: BASE,
  head: [["link", { rel: "icon", type: "image/svg+xml", href: `${BASE}logo.svg` }]],
  markdown: {
    config: (md) => md.use(extendMarkdown).use(highlightOnce).use(fitNarrowScreens),
    theme: THEMES,
  },
  vite: {
    plugins: [nodeInBrowser(), stageSources()],
    // Found only when a page asks for it, it would make the development server reload that page.
    optimizeDeps: { include: ["@byhand/cli > diff"] },
  },
  transformPageData({ relativePath, frontmatter }): void {
    // In a chapter, the stage's source takes the room of both sidebars.
    if (relativePath.startsWith("chapters/")) {
      Object.assign(frontmatter, { pageClass: "chapter", sidebar: false, aside: false });
    }
  },
  themeConfig: {
    chapters,
    logo: { src: "/logo.svg", alt: "" },
    search: SEARCH,
    nav: [
      { text: "Set-up", link: "/setup" },
      {
        text: "Course",
        // The bar has no room for a sixth item at 768 pixels.
        items: [...course, { text: "Guides", items: guides }],
        activeMatch: "^/(chapters|guides)/",
      },
      { text: "Playground", link: "/playground" },
      { text: "Diff", link: "/diff" },
      { text: "Reference", items: reference },
    ],
    sidebar: [
      { text: "Start", items: [{ text: "Set-up and models", link: "/setup" }] },
      { text: "The course", items: course },
      { text: "Guides", items: guides },
      { text: "Reference", items: reference },
    ],
  },
});
