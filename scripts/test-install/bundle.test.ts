import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import { bundle } from "../build/bundle.ts";
import { newFolder } from "./project.ts";

test("an uncaught error in a bundle is not buried under its source", async () => {
  const outdir = newFolder();
  const contents = `${"Math.max(globalThis.n++);\n".repeat(500)}throw new Error("Oh no");`;
  await bundle({ stdin: { contents }, outdir, outExtension: { ".js": ".mjs" } });
  const { stderr } = spawnSync(process.execPath, [path.join(outdir, "stdin.mjs")]);
  expect(String(stderr)).toContain("Error: Oh no");
  expect(stderr.length).toBeLessThan(2000);
});
