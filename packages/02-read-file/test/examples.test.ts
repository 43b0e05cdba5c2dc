import { runInProcess } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

test("path-check.ts shows the sandbox refusing all four ways to a secret", async () => {
  const { stdout } = await runInProcess(new URL("../examples/path-check.ts", import.meta.url), []);
  // Only the sandbox's column is checked, so that you can mend `readChecked` and still pass.
  const sandbox = stdout
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(/ {2,}/).at(-1));
  expect(sandbox).toEqual(["an ordinary file", "refused", "refused", "refused", "refused"]);
});
