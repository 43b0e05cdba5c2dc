import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as readFile from "@byhand/04-four-tools/tools/read-file.ts";
import * as library from "@byhand/agent";
import * as core from "@byhand/core";
import { createJiti } from "jiti/static";

// jiti, because an installed byhand has no tsx, and Node 20 cannot run TypeScript.
const jiti = createJiti(import.meta.url, {
  fsCache: false,
  interopDefault: false,
  // A tool's file gets our own copies of these. So it needs no project around it, and the
  // ToolError that it throws is the class that runCall knows.
  virtualModules: {
    // Required, not imported: the build would otherwise bundle all of zod into `ask`.
    zod: createRequire(import.meta.url)("zod"),
    byhand: library,
    "@byhand/agent": library,
    "@byhand/core": core,
    "@byhand/04-four-tools/tool.ts": {},
    "@byhand/04-four-tools/tools/read-file.ts": readFile,
  },
});

/** Runs a TypeScript or JavaScript file, and gives its exports. */
export async function importFile(filename: string): Promise<object> {
  const source = readFileSync(filename, "utf8");
  // Forced, or Node would load a JavaScript file itself, without the modules above.
  const options = { filename, async: true, forceTranspile: true };
  const exported: object = Object(await jiti.evalModule(source, options));
  // In CommonJS, `module.exports` may be the tool itself.
  return "run" in exported && !("__esModule" in exported) ? { default: exported } : exported;
}
