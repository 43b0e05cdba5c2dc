import { defineConfig } from "vitest/config";
import base from "../../vitest.config.ts";

export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ["*.test.ts"],
    setupFiles: base.test?.setupFiles,
    maxWorkers: 1,
    isolate: false,
    testTimeout: 180_000,
    // An install from git fetches every tool of the workspace, and builds.
    hookTimeout: 900_000,
  },
});
