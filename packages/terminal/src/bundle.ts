// Under tsx a program takes a second or two to start, because it loads hundreds of files one by one.
// Bundled, it takes a fifth of that, which adds up in checks that start it many times.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { makeFolder } from "@byhand/core/testing";
import type { OutputFile, Plugin } from "esbuild";

export const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

// Bundled CommonJS libraries call `require` for Node's own modules, and an ES module has none.
const BANNER = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
const __importWithTsx = (url) => import(${JSON.stringify(TSX)}).then(() => import(url));`;

/** Our code finds other files from its own place, and loads some of them by their paths. */
const keepPlaces: Plugin = {
  name: "keep-places",
  setup(build): void {
    build.onLoad({ filter: /\.ts$/ }, ({ path: file }) => {
      const source = readFileSync(file, "utf8");
      const contents = source
        .replaceAll("import.meta.url", () => JSON.stringify(pathToFileURL(file)))
        .replaceAll("import.meta.dirname", () => JSON.stringify(path.dirname(file)))
        .replaceAll("import(pathToFileURL(", "__importWithTsx(pathToFileURL(");
      return contents === source ? undefined : { contents, loader: "ts" };
    });
  },
};

/** These are large and seldom used, so they are loaded from where they are installed. */
const leaveOut: Plugin = {
  name: "leave-out",
  setup(build): void {
    const filter = /^(node-llama-cpp|@anthropic-ai\/sdk|undici|jiti)(\/|$)/;
    build.onResolve({ filter }, async ({ path: name, kind, resolveDir, pluginData }) => {
      if (pluginData) return undefined;
      const found = await build.resolve(name, { kind, resolveDir, pluginData: true });
      return { path: pathToFileURL(found.path).href, external: true, errors: found.errors };
    });
  },
};

// A test file's folders are removed when it ends, so the next one writes the same bundle again.
const built = new Map<string, Promise<OutputFile[]>>();

/** A TypeScript program as JavaScript, in a temporary folder. It is compiled once in a process. */
export async function bundle(program: URL, folder = makeFolder()): Promise<URL> {
  const compiled = built.get(program.href) ?? compile(program);
  built.set(program.href, compiled);
  mkdirSync(folder, { recursive: true });
  for (const file of await compiled) {
    writeFileSync(path.join(folder, path.basename(file.path)), file.contents);
  }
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
    banner: { js: BANNER },
    // write-file-atomic names its temporary files after this, which an ES module also lacks.
    define: { __filename: "import.meta.filename" },
    plugins: [keepPlaces, leaveOut],
    outdir: "unused",
    outExtension: { ".js": ".mjs" },
    write: false,
  });
  return outputFiles;
}
