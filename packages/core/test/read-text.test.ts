import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { decodeLines } from "../src/programs/read-text.ts";

async function decoded(bytes: Buffer, size: number, codePage: string) {
  const pieces = bytes.toString("latin1").match(new RegExp(`[^]{1,${size}}`, "g")) ?? [];
  let text = "";
  for await (const piece of decodeLines(Readable.from(pieces), () => codePage)) text += piece;
  return text;
}

test.each([
  ["cp437", "636166 82", "café"],
  ["cp850", "9d 72 65", "Øre"],
  ["cp866", "94a0a9ab", "Файл"],
  ["cp932", "955c 8ea6", "表示"],
  ["cp936", "d6d0 cec4", "中文"],
  ["cp65001", "61 ff", "a\ufffd"],
  ["cp12345", "61 ff", "a\ufffd"],
])(
  "lines in %s and in UTF-8 are read from one pipe, however it is cut",
  async (page, hex, text) => {
    const own = Buffer.from(hex.replaceAll(" ", ""), "hex");
    const bytes = Buffer.concat([own, Buffer.from("\r\nnaïve 🐢\n"), own]);
    for (const size of [1, 3, 100]) {
      expect(await decoded(bytes, size, page)).toBe(`${text}\r\nnaïve 🐢\n${text}`);
    }
  },
);

test("a line that is too long to hold is passed on with no character split", async () => {
  const line = "🐢".repeat(50_000);
  expect(await decoded(Buffer.from(line), 9999, "cp437")).toBe(line);
});
