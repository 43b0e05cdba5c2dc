import fs from "node:fs";
import chardet from "chardet";
import iconv from "iconv-lite";
import { expect, test, vi } from "vitest";
import { decodeText, splitLines } from "../src/index.ts";
import { codeOf, onWindows, open } from "./support.ts";

const damaged = Buffer.concat([Buffer.from("\ufeffcafé 煎饼 "), Buffer.from([0xff])]);

test.each([
  ["utf-8", "\ufeffcafé \ufffd\r\n", false],
  ["utf-16le", "\ufeffcafé 😀\r\n", false],
  ["utf-16be", "\ufeffcafé\r\n", false],
  ["utf-32le", "\ufeffcafé 😀\n", false],
  ["windows-1252", "café costs 3 €, “ação” größer\r\n", true],
  ["windows-1250", "Příliš žluťoučký kůň úpěl ďábelské ódy, a pak se na to podíval.\n", true],
  ["windows-1251", "Привет, это список покупок на неделю\n", true],
  ["koi8-r", "Привет, это список покупок на неделю\n", true],
  ["iso-8859-7", "Καλημέρα, αυτή είναι η λίστα\n", true],
  ["shift_jis", "これは日本語のファイルです。\n", true],
  ["euc-jp", "これは日本語のファイルです。\n", true],
  ["gb18030", "这是一个中文文件，我们要测试。\n", true],
  ["big5", "這是一個中文檔案，我們要測試。\n", true],
  ["euc-kr", "이것은 한국어 파일입니다\n", true],
])("%s is read, and kept by a write: %j", async (encoding, saved, guessed) => {
  const { workspace, at } = open({ f: iconv.encode(saved, encoding) });
  const text = saved.replace("\ufeff", "");
  expect(await workspace.read("f")).toMatchObject({ text, encoding, guessed, cut: false });
  await workspace.write("f", `${text}more`);
  expect(fs.readFileSync(at("f"))).toEqual(iconv.encode(`${saved}more`, encoding));
});

test("a bad byte after a UTF-8 mark is replaced, and the text counts as guessed", async () => {
  expect(await decodeText(damaged)).toEqual({
    text: "café 煎饼 \ufffd",
    encoding: "utf-8",
    guessed: true,
  });
});

test("the guess is made where the ASCII ends, however late that is", async () => {
  const text = `${"const total = 1;\n".repeat(2000)}// これは日本語のファイルです。\n`;
  expect(await decodeText(iconv.encode(text, "shift_jis"))).toMatchObject({ text });
});

test("a Western file can take more of a euro sign that it has", async () => {
  const { workspace, at } = open({ f: Buffer.from("caf\xe9 costs 2 \x80\r\n", "latin1") });
  await workspace.write("f", "café, 3 € or 4 €");
  expect(fs.readFileSync(at("f"), "latin1")).toBe("caf\xe9, 3 \x80 or 4 \x80");
});

test("colour codes that look like ISO-2022 do not stop a log from being read", async () => {
  const text = "\x1b(B\x1b[m the café is open\n".repeat(9);
  expect(await decodeText(Buffer.from(text, "latin1"))).toMatchObject({ text, guessed: true });
});

test("a search guesses only for files that are neither UTF-8, marked nor binary", async () => {
  const { workspace } = open({
    plain: "café",
    marked: Buffer.from("\ufeffcafé", "utf16le"),
    picture: Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"),
    western: Buffer.from("café au lait", "latin1"),
  });
  const analyse = vi.spyOn(chardet, "analyse");
  const { matches } = await workspace.search("café", ".");
  expect(matches.map(({ path }) => path)).toEqual(["marked", "plain", "western"]);
  expect(analyse).toHaveBeenCalledOnce();
  analyse.mockRestore();
});

test("UTF-16 with no mark counts as binary", async () => {
  expect(await decodeText(Buffer.from("café au lait", "utf16le"))).toBeUndefined();
});

test("binary files are refused, and an empty one is text", async () => {
  for (const hex of [
    "89504e470d0a1a0a0000000d49484452",
    "00000000",
    "255044462d312e34",
    "ff01029003",
  ]) {
    const { workspace } = open({ f: Buffer.from(hex, "hex") });
    expect(await codeOf(workspace.read("f"))).toBe("BINARY_FILE");
  }
  expect(await open({ f: "" }).workspace.read("f")).toMatchObject({ text: "", size: 0 });
});

test("no more than maxFileSize is loaded, whatever is asked", async () => {
  const { workspace } = open({ f: "abcdef" }, { maxFileSize: 4 });
  expect(await workspace.read("f", 99)).toMatchObject({ text: "abcd", size: 6, cut: true });
});

test("lines end in LF, CRLF or CR", () => {
  expect(["", "\n", "a\r\nb\rc\n\nd\n"].map(splitLines)).toEqual([
    [],
    [""],
    ["a", "b", "c", "", "d"],
  ]);
});

test.each([
  ["a\r\nb\r\n", "x\ny\n", "x\r\ny\r\n"],
  ["a\n", "x\r\ny", "x\ny"],
  ["a", "x\r\ny\n", "x\r\ny\n"],
  ["a\nb\r\nc\nd\re\n", "new\nb\nc\nd\nend\n", "new\nb\r\nc\nd\rend\n"],
  ["a\rb\nc\n", "a\n\nc\n", "a\r\r\nc\n"],
])("a write over %j keeps its line endings", async (before, text, after) => {
  const { workspace, at } = open({ f: before });
  await workspace.write("f", text);
  expect(fs.readFileSync(at("f"), "utf8")).toBe(after);
});

test.each([
  ["text that the encoding lacks", Buffer.from("caf\xe9", "latin1"), "煎", "CANNOT_PRESERVE"],
  [
    "a new letter in a guessed encoding",
    Buffer.from("Le caf\xe9 est pr\xeat.\n", "latin1"),
    "ü",
    "CANNOT_PRESERVE",
  ],
  ["a damaged file", damaged, "x", "CANNOT_PRESERVE"],
  ["a file over the limit", Buffer.alloc(101, "a"), "x", "CANNOT_PRESERVE"],
  ["a binary file", Buffer.alloc(8), "x", "BINARY_FILE"],
  ["a lone surrogate", Buffer.from("a"), "\ud83d", "INVALID_PARAM"],
])("a write is refused, and changes nothing: %s", async (_, before, text, code) => {
  const { workspace, at } = open({ f: before }, { maxFileSize: 100 });
  expect(await codeOf(workspace.write("f", text))).toBe(code);
  expect(fs.readFileSync(at("f"))).toEqual(before);
});

test("a write makes folders, and finds a name in the other Unicode form", async () => {
  const { workspace, root } = open();
  expect(await workspace.write("cafe\u0301/a", "é")).toMatchObject({ created: true, bytes: 2 });
  expect(await workspace.write("caf\u00e9/a", "")).toMatchObject({ created: false });
  expect(fs.readdirSync(root)).toHaveLength(1);
});

test("a full disk leaves the old file, and no new file or folder", async () => {
  const { workspace, root, at } = open({ f: "old" });
  const full = vi.spyOn(fs, "writeFileSync").mockImplementation(() => {
    throw Object.assign(new Error(root), { code: "ENOSPC" });
  });
  await expect(workspace.write("a/b/c", "x")).rejects.toThrow(/^The disk is full/);
  await expect(workspace.write("f", "x")).rejects.toThrow(/^The disk is full/);
  full.mockRestore();
  expect([fs.readdirSync(root), fs.readFileSync(at("f"), "utf8")]).toEqual([["f"], "old"]);
});

test("a read-only file is not replaced", async () => {
  const { workspace, at } = open({ f: "old" });
  fs.chmodSync(at("f"), 0o444);
  expect(await codeOf(workspace.write("f", ""))).toBe("ACCESS_DENIED");
});

test.skipIf(onWindows)("a write keeps the mode (Windows has none)", async () => {
  const { workspace, at } = open({ f: "old" });
  fs.chmodSync(at("f"), 0o775);
  await workspace.write("f", "new");
  expect(fs.statSync(at("f")).mode & 0o777).toBe(0o775);
});
