import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    root: fileURLToPath(new URL("../..", import.meta.url)),
    include: [
      "docs/test-real/*.test.ts",
      "packages/practice/test/real-server.test.ts",
      "packages/providers/test/wires-real.test.ts",
      "packages/local/test/real.test.ts",
    ],
    setupFiles: ["vitest.setup.ts"],
    // A model takes every core that it can get.
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 900_000,
    reporters: ["verbose"],
  },
});
