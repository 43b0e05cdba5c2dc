import fs from "node:fs";
import path from "node:path";
import { ToolError, Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editFile } from "../src/tools/edit-file.ts";

// Each file is put together from bytes, so what must come out is known without decoding anything.
// A piece of a file is a string of hex digits, and no code of the agent's has a hand in making it.
const hex = (text: string, encoding: BufferEncoding = "utf8") =>
  Buffer.from(text, encoding).toString("hex");
const utf16le = (text: string) => hex(text, "utf16le");
const utf16be = (text: string) => Buffer.from(text, "utf16le").swap16().toString("hex");
const utf32be = (text: string) =>
  [...text].map((each) => each.codePointAt(0)?.toString(16).padStart(8, "0")).join("");
const utf32le = (text: string) => Buffer.from(utf32be(text), "hex").swap32().toString("hex");

const ENDINGS = ["\n", "\r\n", "\r"];
const UNICODE = ["é", "e\u0301", "煎", "🐢", "\ufeff", "\u2028"];
const unicode = (name: string, encode: (text: string) => string, bom = "\ufeff") => ({
  name,
  encode,
  bom: encode(bom),
  letters: UNICODE.map((each) => encode(each)),
});
const FORMS = [
  unicode("UTF-8", hex, ""),
  unicode("UTF-8 with a BOM", hex),
  unicode("UTF-16LE", utf16le),
  unicode("UTF-16BE", utf16be),
  unicode("UTF-32LE", utf32le),
  unicode("UTF-32BE", utf32be),
  // Whole words, because a jumble of accents can pass for damaged UTF-8, which is rightly refused.
  {
    name: "Windows-1252",
    encode: hex,
    bom: "",
    letters: ["café", "\x805", "it\x92s"].map((each) => hex(each, "latin1")),
  },
  { name: "Windows-1251", encode: hex, bom: "", letters: ["eff0e8e2e5f2", "e4e0"] },
  { name: "Shift JIS", encode: hex, bom: "", letters: ["82a982c882a9", "955c"] },
];

test.each(FORMS)("in $name, an edit changes only the bytes of its match, or none", async (form) => {
  const { encode, bom, letters } = form;
  const workspace = new Workspace(makeFolder());
  const file = path.join(workspace.root, "a.txt");
  const plain = ["word", " ", "\t", ...ENDINGS].map((each) => encode(each));
  const text = fc.array(fc.constantFrom(...plain, ...letters), { maxLength: 8 });
  const damage = fc.constantFrom("81", "ff", "00", "c3", "e282", "00d8", "d800", "eda080");
  const inputs = fc.record({
    head: text,
    tail: text,
    ending: fc.constantFrom(...ENDINGS),
    newText: fc.constantFrom("", "new", "$&", "one\ntwo\n"),
    harm: fc.option(fc.record({ bytes: damage, inHead: fc.boolean() }), { freq: 2 }),
  });

  const property = fc.asyncProperty(inputs, async ({ ending, newText, harm, ...pieces }) => {
    const head = bom + pieces.head.join("") + (harm?.inHead ? harm.bytes : "");
    const tail = (harm?.inHead === false ? harm.bytes : "") + pieces.tail.join("");
    const before = head + encode(`<the old${ending}text>`) + tail;
    fs.writeFileSync(file, before, "hex");

    const edit = { path: "a.txt", old_text: "<the old\ntext>", new_text: newText };
    const outcome = await editFile.run(edit, workspace).catch((error: unknown) => error);
    const refused = outcome instanceof ToolError;
    const after = head + encode(newText.replaceAll("\n", ending)) + tail;
    expect(fs.readFileSync(file, "hex")).toBe(refused ? before : after);
    // Or a tool that refused everything would pass.
    if (!harm) expect(outcome).not.toBeInstanceOf(Error);
  });
  await fc.assert(property, { numRuns: 25 });
});
