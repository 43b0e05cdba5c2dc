// Under tsx a program takes a second or two to start, because it loads hundreds of files one by one.
// Bundled, it takes a fifth of that, which adds up in checks that start it many times.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { makeFolder } from "@byhand/core/testing";
import type { BuildOptions, OutputFile, Plugin } from "esbuild";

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
    const filter =
      /^(node-llama-cpp|@anthropic-ai|@babel|ajv(-formats)?|chardet|iconv-lite|jiti|undici|yaml)(\/|$)/;
    build.onResolve({ filter }, async ({ path: name, kind, resolveDir, pluginData }) => {
      if (pluginData || kind === "require-call") return undefined;
      const found = await build.resolve(name, { kind, resolveDir, pluginData: true });
      return { path: pathToFileURL(found.path).href, external: true, errors: found.errors };
    });
  },
};

/** Nearly every program imports these, so they are compiled once, and copied beside each. */
const COMMON = ["openai", "openai/error", "zod"];
const nameOf = (library: string): string => library.replace("/", "-");

const useCommon: Plugin = {
  name: "use-common",
  setup(build): void {
    build.onResolve({ filter: new RegExp(`^(${COMMON.join("|")})$`) }, ({ path: library, kind }) =>
      kind === "require-call" ? undefined : { path: `./${nameOf(library)}.mjs`, external: true },
    );
  },
};

let common: Promise<OutputFile[]> | undefined;
// A test file's folders are removed when it ends, so the next one writes the same bundle again.
const built = new Map<string, Promise<OutputFile[]>>();

/**
 * A TypeScript program as JavaScript, in a temporary folder. It is compiled once in a process.
 * `nodePaths` are more folders in which to look for its libraries.
 */
export async function bundle(
  program: URL,
  folder = makeFolder(),
  nodePaths: string[] = [],
): Promise<URL> {
  common ??= compile({
    entryPoints: Object.fromEntries(COMMON.map((library) => [nameOf(library), library])),
    absWorkingDir: fileURLToPath(new URL("../../providers", import.meta.url)),
  });
  const compiled =
    built.get(program.href) ??
    compile({
      entryPoints: { main: fileURLToPath(program) },
      plugins: [keepPlaces, leaveOut, useCommon],
      nodePaths,
    });
  built.set(program.href, compiled);

  mkdirSync(folder, { recursive: true });
  for (const file of (await Promise.all([common, compiled])).flat()) {
    writeFileSync(path.join(folder, path.basename(file.path)), file.contents);
  }
  return pathToFileURL(path.join(folder, "main.mjs"));
}

async function compile(options: BuildOptions): Promise<OutputFile[]> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: `node${process.versions.node}`,
    banner: { js: BANNER },
    // write-file-atomic names its temporary files after this, which an ES module also lacks.
    define: { __filename: "import.meta.filename" },
    outdir: "unused",
    outExtension: { ".js": ".mjs" },
    write: false,
    logLevel: "error",
  });
  return outputFiles;
}
