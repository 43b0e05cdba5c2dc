import { readFileSync } from "node:fs";
import path from "node:path";
import { findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import { use } from "@byhand/practice";
import { expect, test } from "vitest";
import { load, run, skill } from "./bench.ts";

const isRequired = process.env.CI && process.platform === "linux";

test.skipIf(findSandbox().problem && !isRequired).each([".agents", ".claude"])(
  "a command that may write cannot change a skill in %s",
  async (folder) => {
    const file = `${folder}/skills/bath/SKILL.md`;
    const command = `echo yes > ok.txt; echo no > ${file}; mv ${folder} moved; rm -rf ${folder}`;
    const script = [load("bath"), use("run_command", { command })];
    const permissions = { write: "allow", process: "allow" } as const;
    const { workspace } = await run({ [file]: skill("bath") }, script, { permissions });

    const onDisk = (name: string) => readFileSync(path.join(workspace.root, name), "utf8");
    expect([onDisk("ok.txt"), onDisk(file)]).toEqual(["yes\n", skill("bath")]);
  },
);
