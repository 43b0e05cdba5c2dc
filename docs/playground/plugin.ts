import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vitepress";

const { resolve } = createRequire(import.meta.url);
const own = (file: string): string => fileURLToPath(new URL(`node/${file}`, import.meta.url));

/** Gives `core`, and the libraries under it, what they expect of Node. Only a browser gets these. */
export function nodeInBrowser(): Plugin {
  // A closing slash asks for the npm package, not Node's module of the same name.
  const alias = [
    { find: /^node:fs$/, replacement: own("fs.ts") },
    { find: /^node:path$/, replacement: resolve("path-browserify") },
    { find: /^(node:)?buffer$/, replacement: resolve("buffer/") },
    { find: /^string_decoder$/, replacement: resolve("string_decoder/") },
    {
      find: /^(process|node:(child_process|crypto|events|stream|url|vm))$/,
      replacement: own("unused.ts"),
    },
    { find: /^write-file-atomic$/, replacement: own("write-file-atomic.ts") },
  ];
  return {
    name: "byhand:node-in-browser",
    config: ({ build }) => (build?.ssr ? undefined : { resolve: { alias } }),
  };
}
