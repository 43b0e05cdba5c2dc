import { readFile } from "node:fs/promises";
import type { BuildOptions, Metafile, Plugin } from "esbuild";
import { bundle } from "./bundle.ts";
import { useBundledLlama } from "./llama.ts";

/** Bundles our own code. Whatever it imports lazily gets a file of its own in `dist/<folder>`. */
export function bundleProgram(folder: string, options: BuildOptions): Promise<Metafile> {
  return bundle({
    splitting: true,
    ...options,
    // `findPlaces` counts on being one folder below dist/.
    chunkNames: `${folder}/[name]-[hash]`,
    define: { BYHAND_BUILT: "true" },
    plugins: [shakeZod, useBundledLlama],
  });
}

// For `{ z }` or `z.core`, esbuild keeps all of zod, with every translation. For these, what is used.
const ZOD_IMPORTS = 'import * as z from "zod"; import * as zCore from "zod/v4/core";';

const shakeZod: Plugin = {
  name: "shake-zod",
  setup(build): void {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const contents = source
        .replace(/^import (type )?\{ z \} from "zod";/m, ZOD_IMPORTS)
        .replace(/\bz\.core\./g, "zCore.");
      return { contents, loader: "ts" };
    });
  },
};
