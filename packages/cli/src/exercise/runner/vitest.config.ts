import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import type { Reporter } from "vitest/node";
import { note } from "./journal.ts";

const reporter: Reporter = {
  onInit: () => note({ type: "ready" }),
  onTestModuleCollected({ moduleId: file, children }): void {
    for (const { id, name, parent } of children.allTests()) {
      const group = parent.type === "suite" ? parent.fullName.replaceAll(" > ", " ") : undefined;
      note({ type: "found", file, id, group, title: name });
    }
  },
  // Only the reporter gets stack traces with source line numbers, rather than compiled ones.
  onTestCaseResult(test): void {
    const { state, errors } = test.result();
    note({ type: "ended", file: test.module.moduleId, id: test.id, state, failure: errors?.[0] });
  },
  onTestRunEnd(modules, uncaught): void {
    for (const module of modules) {
      for (const failure of module.errors())
        note({ type: "broke", file: module.moduleId, failure });
    }
    for (const failure of uncaught)
      note({ type: "broke", file: failure.VITEST_TEST_PATH, failure });
  },
};

export default defineConfig({
  test: {
    include: ["*/test/**/*.test.ts"],
    setupFiles: ["./setup.ts", "../../../../../vitest.setup.ts"].map((file) =>
      fileURLToPath(new URL(file, import.meta.url)),
    ),
    reporters: [reporter],
    // A thread ends with its process, so one kill stops an endless loop on any platform.
    pool: "threads",
    // One worker, never restarted, loads the libraries once for all the attempts.
    maxWorkers: 1,
    isolate: false,
    // run-vitest.ts enforces the time limit, since an endless loop here would block any timer.
    testTimeout: 0,
    hookTimeout: 0,
  },
});
