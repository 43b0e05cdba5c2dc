import { makeFolder } from "@byhand/core/testing";
import { expect, test, vi } from "vitest";
import { runVitest } from "../src/exercise/runner/run-vitest.ts";

test("a checker that cannot start gives the cause, and does not blame the learner", async () => {
  vi.stubEnv("NODE_OPTIONS", "--require=./missing.cjs");
  await expect(runVitest(makeFolder(), {})).rejects.toThrow(
    /Your code is not at fault.*missing\.cjs.*\nDelete node_modules/,
  );
});
