// Builds the package that people install into dist/. A checkout runs from source, with no build.
import { chmodSync, rmSync } from "node:fs";
import path from "node:path";
import { copyCourse, coursePrograms } from "./build/course.ts";
import { writeDeclarations } from "./build/declarations.ts";
import { DIST } from "./build/folders.ts";
import { writeLicences } from "./build/licences.ts";
import { bundleLlama } from "./build/llama.ts";
import { bundleProgram } from "./build/programs.ts";

rmSync(DIST, { recursive: true, force: true });

const bundles = await Promise.all([
  bundleProgram("cli", {
    entryPoints: { "cli/main": "packages/cli/src/main.ts" },
    banner: { js: "#!/usr/bin/env node" },
  }),
  // Apart, or every command would load all that any stage shares with it, such as the whole of zod.
  bundleProgram("stages", { entryPoints: coursePrograms() }),
  // A tool's schema is made by the caller's zod, so the library uses that copy too.
  bundleProgram("library", {
    entryPoints: { "library/index": "packages/agent/src/index.ts" },
    external: ["zod"],
  }),
  bundleLlama(),
]);

chmodSync(path.join(DIST, "cli/main.js"), 0o755);
await copyCourse();
writeDeclarations();
writeLicences(bundles.flat());
