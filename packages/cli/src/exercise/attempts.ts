import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Files } from "../files.ts";
import { writeFiles } from "../files.ts";
import { linkPackages } from "./lay-out.ts";
import { UNWRITTEN_ERROR } from "./runner/journal.ts";
import { type RunOptions, runVitest } from "./runner/run-vitest.ts";
import { NOT_WRITTEN } from "./starter.ts";
import { type Attempt, type Verdict, verdictOf } from "./verdict.ts";

/**
 * Runs each attempt's tests on its files. Both are put in a throwaway folder from which no stage
 * package can be reached, so a test cannot load the solution in their place.
 */
export async function runAttempts<Each extends Attempt>(
  attempts: readonly Each[],
  options: RunOptions = {},
): Promise<(Each & Verdict)[]> {
  const top = realpathSync.native(mkdtempSync(path.join(tmpdir(), "byhand-check-")));
  try {
    const placed = attempts.map((attempt, index) => ({
      attempt,
      folder: path.join(top, `${index}`),
    }));
    writeFiles(top, new Map([["package.json", '{ "type": "module" }']]));
    for (const stage of new Set(attempts.map((attempt) => attempt.stage))) linkPackages(stage, top);
    for (const { attempt, folder } of placed) {
      writeFiles(folder, new Map(Object.entries(attempt.checks.testFiles)));
      writeFiles(folder, withTracedHoles(attempt.files));
    }
    const run = await runVitest(top, options);
    return placed.map(({ attempt, folder }) => ({
      ...attempt,
      ...verdictOf(attempt, folder, run),
    }));
  } finally {
    rmSync(top, { recursive: true, force: true, maxRetries: 3 });
  }
}

/**
 * Makes each hole note in the journal that it was reached. Its error may never get to the test,
 * because runCall turns whatever a tool throws into a result.
 */
function withTracedHoles(files: Files): Files {
  const thrown = new RegExp(`new Error(?=\\(\\s*.${NOT_WRITTEN})`, "g");
  // A file that a test runs as a process has no such global.
  const traced = `(globalThis.${UNWRITTEN_ERROR} ?? Error)`;
  return new Map([...files].map(([file, text]) => [file, text.replace(thrown, traced)]));
}
