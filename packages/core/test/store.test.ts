import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { makeFolder } from "../src/testing.ts";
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
    const home = makeFolder({});
    const { workspace, root, at } = open({ f: "old and long" }, { home });
    const { ino } = fs.statSync(at("f"));
    pretend("win32");
    await workspace.write("f", "new");
    expect([fs.statSync(at("f")).ino, fs.readFileSync(at("f"), "utf8")]).toEqual([ino, "new"]);
    expect([fs.readdirSync(root), fs.readdirSync(home)]).toEqual([["f"], []]);
  });

  /** Writes to the file stop after five bytes, this many times. */
  async function failHalfway(times) {
    const opened = open({ f: "old" }, { home: makeFolder({}) });
    const write = fs.writeFileSync;
    vi.spyOn(fs, "writeFileSync").mockImplementation((file, bytes, options) => {
      if (file !== opened.at("f") || times-- <= 0) return write(file, bytes, options);
      write(file, "?????", options);
      throw Object.assign(new Error(), { code: "ENOSPC" });
    });
    pretend("win32");
    await expect(opened.workspace.write("f", "new and long")).rejects.toThrow(/^The disk is full/);
    return opened;
  }

  test("a write that fails halfway is taken back", async () => {
    const { root, at } = await failHalfway(1);
    expect([fs.readFileSync(at("f"), "utf8"), fs.readdirSync(root)]).toEqual(["old", ["f"]]);
  });

  test("if it cannot be taken back, as after a crash, a note leads to the old file", async () => {
    const { root, at } = await failHalfway(2);
    const [note] = fs.readdirSync(root).filter((name) => name !== "f");
    const [, copy] = /^A write to f did not finish.* as (.+)/.exec(
      fs.readFileSync(at(note), "utf8"),
    );
    expect(fs.readFileSync(copy, "utf8")).toBe("old");
  });
});
