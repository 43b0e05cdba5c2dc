import { codeToTokensWithThemes } from "shiki";
import type { Line, Token } from "../types.ts";
import { THEMES } from "./themes.ts";

/** The comments and imports that a file starts with. */
const HEAD = /^(\/\/.*\n|import [^;]*;\n)*/;

const coloured = new Map<string, Promise<Line[]>>();

/** A file's lines, with each token's colour in both themes. */
export async function colour(file: string, text: string): Promise<Line[]> {
  if (!file.endsWith(".ts")) return colourAs("text", text);
  // Colouring is most of the build's time. A file's two forms differ only in their imports, so
  // the rest is coloured once.
  const head = HEAD.exec(text)?.[0] ?? "";
  const parts = [head, text.slice(head.length)].filter(Boolean).map((part) => {
    const lines = coloured.get(part) ?? colourAs("ts", part);
    coloured.set(part, lines);
    return lines;
  });
  return (await Promise.all(parts)).flat();
}

async function colourAs(lang: "ts" | "text", text: string): Promise<Line[]> {
  const lines = await codeToTokensWithThemes(text.replace(/\n$/, ""), {
    lang,
    themes: THEMES,
    // By default, a line that is slow on a busy machine is left without colour.
    tokenizeTimeLimit: 0,
  });
  return lines.map((line) =>
    line.map(
      ({ content, variants }): Token => [content, variants.light?.color, variants.dark?.color],
    ),
  );
}
