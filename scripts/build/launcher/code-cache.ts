// Compiling JavaScript is the largest cost of starting `ask`, so the build keeps V8's compiled code.
// Node 20 can do that only for a script, so this one bundle is a function and not an ES module.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";

export const ASK_BUNDLE = "ask/main.js";
export const PARAMETERS = "module, require, importModule, moduleUrl";

// Compiled code suits only the Node that made it. Any other finds no cache, and compiles as usual.
const CACHE = `ask/${process.version}-${process.platform}-${process.arch}.cache`;

interface Ask {
  main(): Promise<void>;
  /** Keeps the code of every function that has run so far. */
  saveCache(): void;
}

export function importFrom(dist: string, file: string): Promise<unknown> {
  return import(pathToFileURL(join(dist, file)).href);
}

export function loadAsk(dist: string): Ask {
  const [bundle, cache] = [join(dist, ASK_BUNDLE), join(dist, CACHE)];
  const url = pathToFileURL(bundle).href;
  const script = new Script(readFileSync(bundle, "utf8"), {
    filename: url,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  const importModule = (file: string): Promise<unknown> => importFrom(dist, file);
  const module = { exports: { async main(): Promise<void> {} } };
  script.runInThisContext()(module, createRequire(bundle), importModule, url);
  return {
    main: module.exports.main,
    saveCache: () => writeFileSync(cache, script.createCachedData()),
  };
}
