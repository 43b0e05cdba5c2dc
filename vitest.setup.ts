import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { afterAll, vi } from "vitest";

// No test may find your keys, your .env, your skills, your proxy or your downloaded model.
for (const name of Object.keys(process.env)) {
  if (
    /^(BYHAND_|OPENAI_|ANTHROPIC_|HF_|FORCE_COLOR$)|_API_KEY$/.test(name) ||
    /^(https?|all|no)_proxy$/i.test(name)
  ) {
    delete process.env[name];
  }
}

// Each test file gets a temporary folder of its own, so whatever it makes there is removed.
// TMPDIR itself stays, because tsx keeps its cache there.
const scratch = realpathSync.native(mkdtempSync(path.join(tmpdir(), "byhand-test-")));
Object.assign(process.env, {
  TEST_SCRATCH: scratch,
  BYHAND_HOME: path.join(scratch, "home"),
  BYHAND_ENV_FILE: path.join(scratch, "home", ".env"),
  BYHAND_WORK: path.join(scratch, "work"),
  BYHAND_SHARED_SKILLS: "off",
  // Or a change to a stage that you have not yet committed would show in what tests compare.
  BYHAND_SOURCE_CHECK: "off",
  NO_COLOR: "1",
});
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

// The next test file runs in this same process.
afterAll(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

fc.configureGlobal({ seed: 1 });
