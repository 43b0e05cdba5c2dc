import fs from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { openWorkspace } from "../src/workspace.ts";

const OLD = Buffer.from("\ufeffa week of work\r\n", "utf16le");

function open(home: string) {
  vi.stubEnv("BYHAND_HOME", home);
  const printed = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
  const folder = makeFolder({ "plan.txt": OLD });
  const copies = () => printed.mock.calls.map(([line]) => /kept as (.*\.txt)/.exec(line)[1]);
  return { workspace: openWorkspace({ workspace: folder }, true), folder, copies };
}

test("each version that is overwritten is kept byte for byte, and a notice says where", async () => {
  const { workspace, copies } = open(makeFolder());
  for (const name of ["plan.txt", "plan.txt", "new.txt"]) await workspace.write(name, "x");
  expect(copies().map((copy) => fs.readFileSync(copy))).toEqual([
    OLD,
    Buffer.from("\ufeffx", "utf16le"),
  ]);
  if (process.platform !== "win32") expect(fs.statSync(copies()[0]).mode & 0o077).toBe(0);
});

test("nothing is overwritten if no copy can be kept", async () => {
  const { workspace, folder } = open(makeFolder({ overwritten: "a file is in the way" }));
  await expect(workspace.write("plan.txt", "x")).rejects.toMatchObject({ code: "CANNOT_PRESERVE" });
  expect(fs.readFileSync(path.join(folder, "plan.txt"))).toEqual(OLD);
});
