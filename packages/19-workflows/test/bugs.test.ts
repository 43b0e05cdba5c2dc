import { spawnSync } from "node:child_process";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { loadBugs } from "../examples/bugs.ts";

const hasPython = spawnSync("python3", ["--version"]).status === 0;

function passes(command: string, files: Record<string, string>) {
  // What `npm test` runs here, without the wait for npm.
  const plain = command.replace("npm test", "node --test");
  return spawnSync(plain, { cwd: makeFolder(files), shell: true }).status === 0;
}

test.for(["tuning", "held-out"].flatMap(loadBugs))(
  "the bug $name fails, and one change mends it",
  ({ command, files, cure }, { skip }) => {
    skip(command.startsWith("python") && !hasPython, "It needs python3.");
    const mended = Object.entries(files).map(([file, text]) => [
      file,
      text.replace(cure.wrong, cure.right),
    ]);
    expect([passes(command, files), passes(command, Object.fromEntries(mended))]).toEqual([
      false,
      true,
    ]);
  },
);
