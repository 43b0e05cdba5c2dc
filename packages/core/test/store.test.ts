import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { open } from "./support.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });
const hasTools = ["setfacl", "setfattr"].every((name) => !spawnSync(name, ["--version"]).error);
const pretend = (platform) => vi.stubGlobal("process", { ...process, platform });

describe.runIf(hasTools)("with the acl and attr packages", () => {
  test("a write is atomic, and keeps who is shut out and the extended attributes", async () => {
    const { workspace, at } = open({ f: "old" });
    run("setfacl", "-m", "user:1234:---,user:2345:rw-,group::---", at("f"));
    run("setfattr", "-n", "user.tag", "-v", "red", at("f"));
    const attributes = () => run("getfattr", "--absolute-names", "-d", "-m", "-", at("f"));
    const [before, { ino }] = [attributes(), fs.statSync(at("f"))];
    await workspace.write("f", "new");
    expect([attributes(), fs.readFileSync(at("f"), "utf8")]).toEqual([before, "new"]);
    expect(fs.statSync(at("f")).ino).not.toBe(ino);
  });

  test("a write lets in nobody whom the folder would give a new file", async () => {
    const { workspace, root, at } = open({ f: "old" });
    run("setfacl", "-m", "default:user:1234:rw-", root);
    await workspace.write("f", "new");
    expect(run("getfacl", "-pnc", at("f"))).not.toContain("1234");
  });
});

describe("where attributes cannot be copied, as on Windows", () => {
  test("a write goes into the same file", async () => {
    const { workspace, root, at } = open({ f: "old and long" });
    const { ino } = fs.statSync(at("f"));
    pretend("win32");
    await workspace.write("f", "new");
    expect([fs.statSync(at("f")).ino, fs.readFileSync(at("f"), "utf8")]).toEqual([ino, "new"]);
    expect(fs.readdirSync(root)).toEqual(["f"]);
  });

  test("a write that fails halfway is taken back", async () => {
    const { workspace, at } = open({ f: "old" });
    const write = fs.writeFileSync;
    vi.spyOn(fs, "writeFileSync").mockImplementationOnce((file, bytes, options) => {
      write(file, bytes.subarray(0, 5), options);
      throw Object.assign(new Error(), { code: "ENOSPC" });
    });
    pretend("win32");
    await expect(workspace.write("f", "new and long")).rejects.toThrow(/^The disk is full/);
    expect(fs.readFileSync(at("f"), "utf8")).toBe("old");
  });
});
