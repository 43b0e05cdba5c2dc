import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { SettingsError, Workspace } from "../src/index.ts";
import { checkPathSyntax } from "../src/paths/syntax.ts";
import { noLinks } from "../src/testing.ts";
import { codeOf, failure, onWindows, open } from "./support.ts";

test("a path that ends up inside is fine however it is spelled", async () => {
  const { workspace, at } = open({ "a/b.txt": "x" });
  for (const name of [
    "./a//b.txt",
    "no/../a/b.txt",
    "../project/a/b.txt",
    "a\\b.txt",
    at("a/b.txt"),
  ]) {
    expect((await workspace.read(name)).path).toBe("a/b.txt");
  }
  expect((await workspace.list("")).path).toBe(".");
});

test("a refusal is the same whether or not the file exists", async () => {
  const { workspace, at } = open({ "../project-2/a": "x", ".env": "x", credentials: "x" });
  for (const [real, missing] of [
    ["../project-2/a", "../project-2/b"],
    [at("../project-2/a"), "~/a"],
    [".env", ".env.local"],
    ["credentials", "secrets"],
  ] as const) {
    const error = await failure(workspace.read(real));
    expect(error.code).toBe("ACCESS_DENIED");
    expect((await failure(workspace.read(missing))).message).toBe(error.message);
  }
});

test("a missing file names what the nearest folder shows, likeliest first", async () => {
  const crowd = Object.fromEntries(Array.from({ length: 99 }, (_, i) => [`d/${i}`, ""]));
  const { workspace, at, root } = open({ ...crowd, "d/notes.txt": "", "d/note.pem": "" });
  const { code, message } = await failure(workspace.read(at("d/gone/note.txt")));
  expect(code).toBe("NOT_FOUND");
  expect(message).toMatch(/"d" holds "notes.txt".* and 80 more/);
  expect(message).not.toContain("note.pem");
  expect(message).not.toContain(root);
});

test("files and folders are not taken for each other", async () => {
  const { workspace } = open({ "a/b": "" });
  expect(await codeOf(workspace.read("a"))).toBe("IS_DIRECTORY");
  expect(await codeOf(workspace.write("a", ""))).toBe("IS_DIRECTORY");
  expect(await codeOf(workspace.list("a/b"))).toBe("NOT_A_DIRECTORY");
  expect(await codeOf(workspace.write("a/b/c/d", ""))).toBe("NOT_A_DIRECTORY");
});

test("a path that no file can have is invalid", async () => {
  for (const name of ["a\0b", "a".repeat(300), "a/".repeat(3000), "\ud800", "new/"]) {
    expect(await codeOf(open().workspace.write(name, ""))).toBe("INVALID_PARAM");
  }
});

test("devices, streams and trailing dots are refused on Windows only", () => {
  for (const name of ["NUL", "a\\com1.txt", "a.txt:hidden", "a.", "a /b", "C:a"]) {
    expect(() => checkPathSyntax(name, true)).toThrow(/On Windows/);
    expect(() => checkPathSyntax(name, false)).not.toThrow();
  }
  expect(() => checkPathSyntax("C:\\work\\..\\console.ts", true)).not.toThrow();
});

test.skipIf(onWindows)("a pipe hangs nothing, even as .gitignore (needs mkfifo)", async () => {
  const { workspace, at } = open({ a: "x" });
  execFileSync("mkfifo", [at("pipe"), at(".gitignore")]);
  expect(await codeOf(workspace.read("pipe"))).toBe("ACCESS_DENIED");
  expect(await codeOf(workspace.write("pipe", ""))).toBe("ACCESS_DENIED");
  expect((await workspace.search("x", ".")).searched).toBe(1);
});

test("wrong settings are refused by name", () => {
  const { root, at } = open({ file: "", ".git/hooks/a": "", ".ssh/a": "" });
  for (const name of ["missing", "file", ".git", ".git/hooks", ".ssh"]) {
    expect(() => new Workspace(at(name))).toThrow(SettingsError);
  }
  expect(() => new Workspace(root, { privatePaths: [root] })).toThrow(/private/);
  for (const maxFiles of [0, -1, 1.5, Number.NaN]) {
    expect(() => new Workspace(root, { maxFiles })).toThrow(/maxFiles/);
  }
});

describe.skipIf(noLinks())("symbolic links (skipped where they cannot be made)", () => {
  test("a chain is followed, and .. starts from where the link leads", async () => {
    const { workspace, link } = open({ "a/b/c": "", "a/x": "deep", x: "top" });
    link("one", "two");
    link("two", "a/b");
    expect(await workspace.read("one/../x")).toMatchObject({ path: "a/x", text: "deep" });
  });

  test("loops, and links to outside or private files, are refused", async () => {
    const { workspace, link, at } = open({ ".env": "", "../out/a": "" });
    const links = { loop: "loop", out: "../out/a", dangling: "../out/new", alias: ".env" };
    for (const [name, target] of Object.entries(links)) {
      link(name, target);
      expect(await codeOf(workspace.read(name))).toBe("ACCESS_DENIED");
      expect(await codeOf(workspace.write(name, ""))).toBe("ACCESS_DENIED");
    }
    expect((await workspace.list(".")).names).toEqual([]);
    expect(fs.existsSync(at("../out/new"))).toBe(false);
  });

  test("when .env is a link, the file behind it is private too", async () => {
    const { workspace, link } = open({ "config/live": "KEY=1" });
    link(".env", "config/live");
    expect(await codeOf(workspace.read(".env"))).toBe("ACCESS_DENIED");
    expect(await codeOf(workspace.read("config/live"))).toBe("ACCESS_DENIED");
  });

  test("a walk meets each file once, and does not climb", async () => {
    const { workspace, link } = open({ "a/f": "", "b/g": "", top: "" });
    link("a/up", "..");
    link("a/same", "f");
    link("a/side", "../b");
    link("b/back", "../a");
    expect((await workspace.walk("a")).files).toEqual(["a/f", "b/g"]);
  });

  test("a write keeps a link, and changes the file behind it", async () => {
    const { workspace, link, at } = open({ real: "old" });
    link("alias", "real");
    await workspace.write("alias", "new");
    expect([fs.readlinkSync(at("alias")), fs.readFileSync(at("real"), "utf8")]).toEqual([
      "real",
      "new",
    ]);
  });

  test("a .gitignore that is a link is not read", async () => {
    const { workspace, link } = open({ a: "", "../rules": "a" });
    link(".gitignore", "../rules");
    expect((await workspace.list(".")).names).toEqual(["a"]);
  });

  test("a package as pnpm installs it can be read", async () => {
    const file = "node_modules/.pnpm/x@1/node_modules/x/index.js";
    const { workspace, link, at } = open({ "../store/1": "code", [`${file}.map`]: "" });
    fs.linkSync(at("../store/1"), at(file));
    link("node_modules/x", ".pnpm/x@1/node_modules/x");
    expect((await workspace.read("node_modules/x/index.js")).text).toBe("code");
    expect(await codeOf(workspace.write(file, ""))).toBe("CANNOT_PRESERVE");
  });
});
