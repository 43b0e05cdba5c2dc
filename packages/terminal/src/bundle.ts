// Under tsx a program takes a second to start, because it loads hundreds of files one by one.
// Bundled, it takes a fraction of that, which adds up in tests that start it many times.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { makeFolder } from "@byhand/core/testing";
import type { OutputFile, Plugin } from "esbuild";

// Bundled CommonJS libraries call `require` for Node's own modules, and an ES module has none.
const REQUIRE =
  'import { createRequire as __createRequire } from "node:module";' +
  "const require = __createRequire(import.meta.url);";

// Large, and loaded only for the local model and the Messages API.
const LEFT_OUT = ["node-llama-cpp", "@anthropic-ai/sdk"];

/** Our code finds other files from `import.meta.url`, so each file keeps its own. */
const keepUrls: Plugin = {
  name: "keep-urls",
  setup(build): void {
    build.onLoad({ filter: /\.ts$/ }, async ({ path: file }) => {
      const source = await readFile(file, "utf8");
      const url = JSON.stringify(pathToFileURL(file));
      return { contents: source.replaceAll("import.meta.url", url), loader: "ts" };
    });
  },
};

// A test file's folders are removed when it ends, so the next one writes the same bundle again.
const built = new Map<string, OutputFile[]>();

/**
 * A TypeScript program as JavaScript, in a temporary folder. It cannot load what is `LEFT_OUT`, or
 * a TypeScript file whose name it works out while it runs.
 */
export async function bundle(program: URL): Promise<URL> {
  const files = built.get(program.href) ?? (await compile(program));
  built.set(program.href, files);
  const folder = makeFolder(
    Object.fromEntries(files.map((file) => [path.basename(file.path), file.contents])),
  );
  return pathToFileURL(path.join(folder, "main.mjs"));
}

async function compile(program: URL): Promise<OutputFile[]> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    entryPoints: { main: fileURLToPath(program) },
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: `node${process.versions.node}`,
    external: LEFT_OUT,
    banner: { js: REQUIRE },
    // write-file-atomic names its temporary files after this, which an ES module also lacks.
    define: { __filename: "import.meta.filename" },
    plugins: [keepUrls],
    outdir: "unused",
    outExtension: { ".js": ".mjs" },
    write: false,
  });
  return outputFiles;
}
