import { type BuildOptions, build, type Metafile } from "esbuild";
import { DIST, ROOT } from "./folders.ts";

// Bundled CommonJS libraries call `require` for Node's own modules, and an ES module has none.
const REQUIRE =
  'import { createRequire as __createRequire } from "node:module";' +
  "const require = __createRequire(import.meta.url);";

/** Runs esbuild, and returns its list of what went into each file. */
export async function bundle(options: BuildOptions): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    outdir: DIST,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20.19",
    // Names are kept, so that a stack trace can be read.
    minifySyntax: true,
    minifyWhitespace: true,
    // Above an uncaught error, Node prints the whole line that threw it.
    lineLimit: 200,
    ...options,
    banner: { js: `${options.banner?.js ?? ""}\n${REQUIRE}` },
    // write-file-atomic names its temporary files after this, which an ES module also lacks.
    define: { __filename: "import.meta.filename", ...options.define },
    metafile: true,
  });
  return metafile;
}
