// `byhand ask` has to start quickly, so it gets a bundle of its own, with a code cache.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { BuildOptions, Metafile, Plugin } from "esbuild";
import { bundle } from "./bundle.ts";
import { DIST, PACKAGES, ROOT } from "./folders.ts";
import { ASK_BUNDLE, PARAMETERS } from "./launcher/code-cache.ts";
import { bundleProgram } from "./programs.ts";

/** node-llama-cpp can only be an ES module, so `ask` imports the local model from the other bundle. */
export const LOCAL_SERVER = { "cli/local-server": "packages/local/src/server.ts" };
const IMPORT_LOCAL = 'import("@byhand/local/server")';

/** Large, and seldom needed. Each is bundled apart, from the package that depends on it. */
const LIBRARIES = Object.entries({
  "@anthropic-ai/sdk": "providers",
  "@modelcontextprotocol/client": "mcp-support",
  "iconv-lite": "core",
  undici: "providers",
  yaml: "core",
}).map(([name, owner]) => ({ name, owner, file: `./${name.replace(/\W/g, "")}.cjs` }));

const AS_SCRIPT: BuildOptions = {
  format: "cjs",
  outdir: undefined,
  splitting: false,
  supported: { "dynamic-import": false },
  banner: {},
  define: { __filename: "__filename" },
};

export function bundleAsk(): Promise<Metafile>[] {
  const outfile = path.join(DIST, ASK_BUNDLE);
  const main = bundleProgram("ask", {
    ...AS_SCRIPT,
    entryPoints: ["packages/cli/src/program.ts"],
    inject: ["scripts/build/launcher/jitless.ts"],
    outfile,
    banner: { js: `(function (${PARAMETERS}) { "use strict";` },
    footer: { js: "})" },
    define: { "import.meta.url": "moduleUrl", __filename: "moduleUrl" },
    plugins: [onlyWhatAskLoads, wrapBuiltinsOnce],
  });
  const libraries = LIBRARIES.map(({ name, owner, file }) => {
    const contents = `module.exports = require("${name}");`;
    const stdin = { contents, resolveDir: path.join(PACKAGES, owner) };
    return bundle({ ...AS_SCRIPT, stdin, outfile: path.join(outfile, "..", file) });
  });
  return [main, ...libraries];
}

const onlyWhatAskLoads: Plugin = {
  name: "only-what-ask-loads",
  setup(build): void {
    for (const { name, file } of LIBRARIES) {
      build.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: file, external: true }));
    }
    build.onResolve({ filter: /^\.\/commands\// }, ({ path: file, kind }) => ({
      external: kind === "dynamic-import" && file !== "./commands/ask.ts",
    }));
    build.onResolve({ filter: /^\.\/load\.ts$/ }, ({ resolveDir }) => ({
      external: path.basename(resolveDir) === "own-tools",
    }));
    build.onLoad({ filter: /providers.src.sender\.ts$/ }, ({ path: file }) => {
      const source = readFileSync(file, "utf8");
      assert(source.includes(IMPORT_LOCAL), `${file} no longer holds ${IMPORT_LOCAL}.`);
      const contents = source.replace(IMPORT_LOCAL, 'importModule("cli/local-server.js")');
      return { contents, loader: "ts" };
    });
  },
};

/** esbuild copies all the exports of one of Node's modules for each file that imports it. */
const wrapBuiltinsOnce: Plugin = {
  name: "wrap-builtins-once",
  setup(build): void {
    build.onResolve({ filter: /^node:/, namespace: "file" }, ({ path: name, kind }) =>
      kind === "import-statement" ? { path: name, namespace: "builtin" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path: name }) => ({
      contents: `export * from "${name}"; export { default } from "${name}";`,
    }));
  },
};

/** Has the bundle answer one prompt with the practice model, away from the user's own settings. */
export function writeCodeCache(): void {
  const home = mkdtempSync(path.join(tmpdir(), "byhand-build-"));
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("BYHAND_"));
  const env = { ...Object.fromEntries(inherited), BYHAND_HOME: home };
  const node = ["--import", "tsx", "scripts/build/launcher/warm-up.ts"];
  const args = ["ask", "--provider=practice", "--workspace=sample", "Read notes.txt"];
  try {
    execFileSync(process.execPath, [...node, ...args], { cwd: ROOT, env, stdio: "pipe" });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
