import fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { codeOf, open } from "./support.ts";

test("a listing is in code order, and marks folders", async () => {
  const { workspace } = open({ b: "", "a/x": "", Z: "", 中: "" });
  expect((await workspace.list(".")).names).toEqual(["Z", "a/", "b", "中"]);
});

test("nested .gitignore files apply, however they were saved", async () => {
  const { workspace } = open({
    ".gitignore": "\ufeff*.log\r\nout/\r\n",
    "a/.gitignore": Buffer.from("\ufeff!keep.log\r\n/local\r\n!out/\r\n", "utf16le"),
    ...Object.fromEntries(
      ["x.log", "out/x", "a/keep.log", "a/local", "a/b/local", "a/out/x", "node_modules/x"].map(
        (name) => [name, ""],
      ),
    ),
  });
  const { files } = await workspace.walk(".");
  expect(files).toEqual([".gitignore", "a/.gitignore", "a/b/local", "a/keep.log", "a/out/x"]);
});

test("noise that is named outright is read and searched", async () => {
  const { workspace } = open({
    ".gitignore": "out\n",
    "out/a/b": "hit",
    "node_modules/x/dist/i": "hit",
  });
  expect((await workspace.search("hit", ".")).matches).toEqual([]);
  for (const path of ["out", "out/a", "out/a/b", "node_modules/x"]) {
    expect((await workspace.search("hit", path)).matches).toHaveLength(1);
  }
});

test("a pattern is literal, in any case and either Unicode form", async () => {
  const { workspace } = open({ a: "x\rCAFE\u0301 (1.5)\r\ncafé (125)", b: Buffer.alloc(4) });
  expect(await workspace.search("caf\u00e9 (1.5)", ".")).toEqual({
    path: ".",
    matches: [{ path: "a", line: 2, text: "CAFE\u0301 (1.5)" }],
    searched: 1,
    leftOut: [{ path: "b", reason: "binary" }],
    gaps: [],
  });
});

test("any space in a pattern finds any other, but not a tab", async () => {
  const { workspace } = open({ a: "9 kg\n", b: "9\u00a0kg\n9\u202fkg\n9\tkg\n" });
  for (const pattern of ["9 kg", "9\u00a0kg"]) {
    const { matches } = await workspace.search(pattern, ".");
    expect(matches.map(({ path, line }) => `${path}${line}`)).toEqual(["a1", "b1", "b2"]);
  }
});

test("a pattern must be one line", async () => {
  for (const pattern of ["", "a\nb", "a".repeat(1001)]) {
    expect(await codeOf(open().workspace.search(pattern, "."))).toBe("INVALID_PARAM");
  }
});

test("a long line is shown around its match, in whole characters", async () => {
  const { workspace } = open({ a: `${"😀".repeat(999)}-hit-${"😀".repeat(999)}` });
  expect((await workspace.search("hit", "a")).matches[0]?.text).toMatch(/^…😀{49}-hit-😀{49}…$/u);
});

test.each([
  [{ maxFiles: 1 }, /after 1 files/, 1],
  [{ maxFileSize: 2 }, /first 2 bytes of "a", "b"/, 0],
  [{ maxToolOutput: 10 }, /more matches/, 1],
])("a search that %j stops says so", async (limits, gap, count) => {
  const { matches, gaps } = await open({ a: "hit", b: "hit" }, limits).workspace.search("hit", ".");
  expect(gaps).toEqual([expect.stringMatching(gap)]);
  expect(matches).toHaveLength(count);
});

test("a walk of exactly maxFiles is complete", async () => {
  const walk = (maxFiles: number) => open({ a: "", b: "" }, { maxFiles }).workspace.walk(".");
  expect(await walk(2)).toMatchObject({ files: ["a", "b"], complete: true });
  expect(await walk(1)).toMatchObject({ files: ["a"], complete: false });
});

test("a guessed encoding is a gap only where it could matter", async () => {
  const { workspace } = open({ a: Buffer.from("tea\ncaf\xe9", "latin1") });
  const { encoding } = await workspace.read("a");
  expect((await workspace.search("tea", ".")).gaps).toEqual([]);
  for (const pattern of ["caf", "ж"]) {
    expect((await workspace.search(pattern, ".")).gaps.join()).toContain(
      `"a" was guessed (${encoding})`,
    );
  }
});

test("a hard link to a private file is not searched, and is a gap", async () => {
  const { workspace, at } = open({ ".env": "hit" });
  fs.linkSync(at(".env"), at("copy"));
  const { matches, leftOut, gaps } = await workspace.search("hit", ".");
  expect(matches).toEqual([]);
  expect(leftOut).toContainEqual({ path: "copy", reason: "hard-link" });
  expect(gaps.join()).toMatch(/Hard-linked files \(1\)/);
});

test("a file that cannot be opened is a gap", async () => {
  const { workspace } = open({ a: "hit" });
  const denied = vi.spyOn(fs, "openSync").mockImplementation(() => {
    throw Object.assign(new Error("denied"), { code: "EACCES" });
  });
  const { gaps } = await workspace.search("hit", ".");
  denied.mockRestore();
  expect(gaps.join()).toMatch(/Could not read "a"/);
});

describe("a regular expression", () => {
  const find = (pattern: string, text: string) =>
    open({ a: text }).workspace.search({ pattern, regex: true }, ".");

  test.each([
    ["^get\\w+$", "x\r\nGetPen\r\n", [2]],
    ["^$", "a\n\nb\n", [2]],
    ['\\"a\\-b\\\\"', '"a-b\\"', [1]],
    ["caf\\p{L}$", "cafe\u0301", [1]],
    ["ghp_Z", `ghp_${"Zr4K".repeat(9)}`, []],
  ])("%s is tried on each line, with secrets hidden", async (pattern, text, lines) => {
    expect((await find(pattern, text)).matches.map(({ line }) => line)).toEqual(lines);
  });

  test("a long line is shown from just before the match, however long that is", async () => {
    const { matches } = await find("hit.*", `${"a".repeat(5000)}hit${"b".repeat(5000)}`);
    expect(matches[0]?.text).toMatch(/^…a{100}hitb{1097}…$/);
  });

  test("one that spans lines is not proof that nothing is there", async () => {
    expect((await find("a\\nb", "a\nb")).gaps).toEqual([expect.stringContaining("span lines")]);
  });

  test("a bad one is refused with the cause", async () => {
    const error = { code: "INVALID_PARAM", message: expect.stringContaining("Unterminated group") };
    await expect(find("get(", "")).rejects.toMatchObject(error);
  });

  test("one that would run for ever is stopped", async () => {
    expect(await codeOf(find("^(a+)+$", `${"a".repeat(60)}!`))).toBe("TIMEOUT");
  });
});

describe("a glob", () => {
  const files = { "a.ts": "x", "src/b.js": "x", "src/lib/c.ts": "x", ".env": "x", "d.md": "x" };
  const find = (glob: string, path = ".") =>
    open(files).workspace.search({ pattern: "x", glob }, path);

  test.each([
    ["*.ts", ".", ["a.ts", "src/lib/c.ts"]],
    ["./*.ts", ".", ["a.ts"]],
    ["src/**/*.{ts,js}", ".", ["src/b.js", "src/lib/c.ts"]],
    ["src/*", "src", ["src/b.js"]],
    ["lib/*", "src", ["src/lib/c.ts"]],
    ["!src/", ".", ["a.ts", "d.md"]],
  ])("%s in %s chooses its files", async (glob, path, paths) => {
    expect((await find(glob, path)).matches.map((match) => match.path)).toEqual(paths);
  });

  test.each(["*.rs", ".env"])("%s matches no file that is searched, and says so", async (glob) => {
    const gaps = [expect.stringContaining("matches no file")];
    expect(await find(glob)).toMatchObject({ matches: [], searched: 0, gaps });
  });

  test("a bad one is refused", async () => {
    expect(await codeOf(find("*.{ts"))).toBe("INVALID_PARAM");
  });
});
