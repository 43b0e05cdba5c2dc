import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // One package's tests from its own folder, or all of them from the root.
    include: ["test/**/*.test.ts", "{packages/*,docs}/test/**/*.test.ts"],
    setupFiles: [fileURLToPath(new URL("vitest.setup.ts", import.meta.url))],
    // No test here reaches a network, and with extra certificates each Node starts three times slower.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // A worker is never restarted, so it loads each module once for all of its files.
    isolate: false,
    // One more than the cores, because tests often wait for a process or a timer.
    maxWorkers: availableParallelism() + 1,
    // Some tests start processes, which a busy laptop makes slow. No test asserts a speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
