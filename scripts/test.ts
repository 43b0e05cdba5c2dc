// `npm test`: turbo runs the tests of each package that has changed, and this adds them all up.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { z } from "zod";

const ROOT = path.resolve(import.meta.dirname, "..");
// turbo.json names it as an output, so a package that is not run again gets its report back.
const REPORT = ".turbo/tests.json";

const Report = z.object({
  success: z.boolean(),
  numTotalTests: z.number(),
  numPassedTests: z.number(),
  numFailedTests: z.number(),
});

function listTested(): string[] {
  const packages = readdirSync(path.join(ROOT, "packages")).map((name) => `packages/${name}`);
  return [...packages, "docs"].filter((folder) => existsSync(path.join(ROOT, folder, "test")));
}

function runTurbo(): number {
  const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
  const flags = ["--continue", "--output-logs=errors-only", ...process.argv.slice(2)];
  const forVitest = ["--reporter=default", "--reporter=json"];
  const args = [turbo, "run", "test", ...flags, "--", ...forVitest];
  const cache = mkdtempSync(path.join(tmpdir(), "byhand-modules-"));
  // No test reaches a network, and with extra certificates each Node starts three times slower.
  const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
  const env = { ...inherited, TURBO_TELEMETRY_DISABLED: "1", TEST_MODULE_CACHE: cache };
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, env, stdio: "inherit" });
  rmSync(cache, { recursive: true, force: true, maxRetries: 3 });
  return status ?? 1;
}

function describe(reports: z.output<typeof Report>[]): string {
  const passed = reports.reduce((sum, report) => sum + report.numPassedTests, 0);
  const failed = reports.reduce((sum, report) => sum + report.numFailedTests, 0);
  const total = reports.reduce((sum, report) => sum + report.numTotalTests, 0);
  return `${passed} passed, ${failed} failed, ${total - passed - failed} skipped`;
}

const folders = listTested();
for (const folder of folders) rmSync(path.join(ROOT, folder, REPORT), { force: true });
process.exitCode = runTurbo();

const reports = folders.flatMap((folder) => {
  const file = path.join(ROOT, folder, REPORT);
  if (!existsSync(file)) {
    console.log(`· ${folder.padEnd(28)} not run to the end`);
    return [];
  }
  const report = Report.parse(JSON.parse(readFileSync(file, "utf8")));
  console.log(`${report.success ? "✓" : "✗"} ${folder.padEnd(28)} ${describe([report])}`);
  return [report];
});
console.log(`\nTests: ${describe(reports)}`);
