// To depend on node-llama-cpp is to get its GPU builds and its install script. So its JavaScript is
// bundled, and package.json depends only on the prebuilt llama.cpp for each CPU and for Metal.
import { cpSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Metafile, Plugin } from "esbuild";
import { z } from "zod";
import { bundle } from "./bundle.ts";
import { DIST, PACKAGES, ROOT } from "./folders.ts";

const SOURCE = realpathSync(path.join(PACKAGES, "local/node_modules/node-llama-cpp"));
const TARGET = path.join(DIST, "node-llama-cpp");

/** It runs the second in a child process, to try a binary before it loads it. */
const ENTRIES = ["dist/index.js", "dist/bindings/utils/testBindingBinary.js"];
const DATA = ["llama/binariesGithubRelease.json", "llama/llama.cpp.info.json", "llama/grammars"];

const Manifest = z.object({
  version: z.string(),
  optionalDependencies: z.record(z.string(), z.string()),
});

export const useBundledLlama: Plugin = {
  name: "use-bundled-llama",
  setup(build): void {
    build.onResolve({ filter: /^node-llama-cpp$/ }, () => ({
      path: "../node-llama-cpp/dist/index.js",
      external: true,
    }));
  },
};

export async function bundleLlama(): Promise<Metafile[]> {
  const { version } = readManifest(SOURCE);
  for (const [name, pinned] of Object.entries(readManifest(ROOT).optionalDependencies)) {
    if (pinned !== version) throw new Error(`Pin ${name} to ${version} in package.json.`);
  }
  for (const file of DATA) {
    cpSync(path.join(SOURCE, file), path.join(TARGET, file), { recursive: true });
  }
  writeFileSync(path.join(TARGET, "package.json"), JSON.stringify({ type: "module", version }));

  return Promise.all(
    ENTRIES.map((entry) =>
      bundle({
        entryPoints: [path.join(SOURCE, entry)],
        outdir: path.dirname(path.join(TARGET, entry)),
        external: ["@node-llama-cpp/*", "@reflink/*", "electron"],
        plugins: [keepPlaces(path.join(SOURCE, entry))],
      }),
    ),
  );
}

function readManifest(folder: string): z.output<typeof Manifest> {
  return Manifest.parse(JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")));
}

/** Its modules find files by their own paths, so each is told the path that it had unbundled. */
function keepPlaces(entry: string): Plugin {
  return {
    name: "keep-places",
    setup(build): void {
      build.onLoad({ filter: /\.js$/ }, ({ path: file }) => {
        if (!file.startsWith(SOURCE + path.sep)) return undefined;
        const place = path.relative(path.dirname(entry), file).replaceAll(path.sep, "/");
        const url = `new URL(${JSON.stringify(place)}, import.meta.url).href`;
        return { contents: readFileSync(file, "utf8").replaceAll("import.meta.url", url) };
      });
    },
  };
}
