import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import { makeFolder } from "@byhand/core/testing";
import { use } from "@byhand/practice";
import { describe, expect, test } from "vitest";
import { load, run, skill } from "./bench.ts";

const isRequired = process.env.CI && process.platform === "linux";

const permissions = { write: "allow", process: "allow" } as const;
const sh = (command: string) => use("run_command", { command });

function weighing(parent: string) {
  return {
    [`${parent}/weighing/SKILL.md`]: skill("weighing"),
    [`${parent}/weighing/weigh.sh`]: "echo 412 grams",
    [`${parent}/weighing/.env`]: "hunter2",
    [`${parent}/../notes.md`]: "hunter2",
  };
}

describe.skipIf(findSandbox().problem && !isRequired)("a command that may write", () => {
  test.each([".agents", ".claude"])("cannot change a skill in %s, or add to it", async (folder) => {
    const file = `${folder}/skills/bath/SKILL.md`;
    const writes = ["ok.txt", file, `${folder}/settings.json`].map((name) => `echo yes > ${name}`);
    const script = [load("bath"), sh(`${writes.join("; ")}; mv ${folder} moved; rm -r ${folder}`)];
    const { workspace } = await run({ [file]: skill("bath") }, script, { permissions });

    const onDisk = (name: string) => readFileSync(path.join(workspace.root, name), "utf8");
    expect([onDisk("ok.txt"), onDisk(file)]).toEqual(["yes\n", skill("bath")]);
    expect(readdirSync(path.join(workspace.root, folder))).toEqual(["skills"]);
  });

  test("runs a script of the project's skill, and sees no secret in it or beside it", async () => {
    const script = [sh("cd .claude/skills/weighing; sh weigh.sh; cat .env ../../notes.md")];
    const { told, sent } = await run(weighing(".claude/skills"), script, { permissions });
    expect(told[0]).toContain("412 grams");
    expect(sent).not.toContain("hunter2");
  });

  test("sees no skill when instructions are off", async () => {
    const script = [sh("sh .claude/skills/weighing/weigh.sh")];
    const options = { permissions, instructions: false };
    expect((await run(weighing(".claude/skills"), script, options)).sent).not.toContain("412 g");
  });

  test.each(["lies in", "is linked into"])(
    "runs a script of a skill that %s the user's folder, and can do no more there",
    async (how) => {
      const shelf = makeFolder(weighing("skills"));
      const folder = path.join(shelf, "skills/weighing");
      const userFolder = how === "lies in" ? shelf : makeFolder({ "skills/README.md": "" });
      if (userFolder !== shelf) symlinkSync(folder, path.join(userFolder, "skills/weighing"));

      const command = `cd ${folder}; sh weigh.sh; cat .env ../../notes.md; rm weigh.sh; touch new`;
      const script = [load("weighing"), sh(command)];
      const { told, sent } = await run({}, script, { permissions, userFolder });
      expect(told[0]).toContain(`${folder}/weigh.sh`);
      expect(told[1]).toContain("412 grams");
      expect(sent).not.toContain("hunter2");
      expect(readdirSync(folder).sort()).toEqual([".env", "SKILL.md", "weigh.sh"]);
    },
  );
});
