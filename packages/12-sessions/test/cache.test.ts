import { makeFolder } from "@byhand/core/testing";
import { runInProcess } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

test("the command line answers a repeated prompt from the cache, and saves that too", async () => {
  const main = new URL("../src/main.ts", import.meta.url);
  const flags = ["--provider", "practice", "-w", makeFolder()];
  const env = { BYHAND_HOME: makeFolder() };
  const run = (...args: string[]) => runInProcess(main, [...flags, ...args], { env });

  const first = await run("Say hello.");
  const second = await run("Say hello.");
  expect(first.stderr).not.toContain("From the cache");
  expect(second.stderr).toContain("From the cache");
  expect(second.stdout).toBe(first.stdout);
  expect((await run("--continue", "Thanks")).stderr).toContain("it said");
});
