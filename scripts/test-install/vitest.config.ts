import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ["*.test.ts"],
    setupFiles: base.test?.setupFiles,
    maxWorkers: 1,
    isolate: false,
    // A pack, or an install from git, fetches every tool of the workspace and builds. On a busy
    // machine that takes minutes.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
