// Builds the package that people install into dist/. A checkout runs from source, with no build.
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { bundleAsk, LOCAL_SERVER, writeCodeCache } from "./build/ask.ts";
import { bundle } from "./build/bundle.ts";
import { copyCourse, coursePrograms } from "./build/course.ts";
import { writeDeclarations } from "./build/declarations.ts";
import { DIST } from "./build/folders.ts";
import { writeLicences } from "./build/licences.ts";
import { bundleLlama } from "./build/llama.ts";
import { bundleProgram } from "./build/programs.ts";

rmSync(DIST, { recursive: true, force: true });

const bundles = await Promise.all([
  bundle({
    entryPoints: { byhand: "scripts/build/launcher/bin.ts" },
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    banner: {},
  }),
  bundleProgram("cli", {
    entryPoints: { "cli/main": "packages/cli/src/main.ts", ...LOCAL_SERVER, ...coursePrograms() },
  }),
  ...bundleAsk(),
  // A tool's schema is made by the caller's zod, so the library uses that copy too.
  bundleProgram("library", {
    entryPoints: { "library/index": "packages/agent/src/index.ts" },
    external: ["zod"],
  }),
  bundleLlama(),
]);

// Scripts and links that run the command by this path must keep working.
const alias = '#!/usr/bin/env node\nimport "./byhand.cjs";\n';
writeFileSync(path.join(DIST, "byhand.js"), alias, { mode: 0o755 });

copyCourse();
writeCodeCache();
writeDeclarations();
writeLicences(bundles.flat());
