import { defineConfig } from "vitest/config";

// Apart from `npm test`, because each proof starts a whole agent, and some wait for it.
export default defineConfig({
  test: { dir: import.meta.dirname, testTimeout: 300_000, maxConcurrency: 3 },
});
