import fc from "fast-check";
import { expect, test } from "vitest";
import { createLineReader } from "../src/programs/lines.ts";

/** Reads `bytes` in pieces that end at these places. */
function readCut(bytes: Uint8Array, cuts: number[]): string[] {
  const reader = createLineReader();
  const ends = [...cuts.map((cut) => cut % (bytes.length + 1)), bytes.length].sort((a, b) => a - b);
  return ends.flatMap((end, index) => reader.read(bytes.subarray(ends[index - 1] ?? 0, end)));
}

const cuts = fc.array(fc.nat(), { maxLength: 30 });

test("messages come out whole, wherever the pipe cuts them, with any line ending or a BOM", () => {
  const message = fc.string({ unit: "binary" }).map((text) => JSON.stringify({ text }));
  const ending = fc.constantFrom("\n", "\r\n", "\n\n");
  const start = fc.constantFrom("", "\ufeff");
  const property = fc.property(fc.array(message), ending, start, cuts, (lines, end, mark, at) => {
    const bytes = Buffer.from(mark + lines.map((line) => line + end).join(""));
    expect(readCut(bytes, at)).toEqual(lines);
  });
  return fc.assert(property, { numRuns: 500 });
});

test("no bytes can spoil the line after them", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 60 }), cuts, (noise, at) => {
    expect(readCut(Buffer.concat([noise, Buffer.from("\n{}\n")]), at).at(-1)).toBe("{}");
  });
  return fc.assert(property, { numRuns: 500 });
});

test.each([
  ["bytes", `${"x".repeat(9 * 2 ** 20)}\n`],
  ["lines", "y\n".repeat(60_000)],
])("too many %s are refused, counted from the last reset", (_what, text) => {
  const [reader, half] = [createLineReader(), Buffer.from(text)];
  reader.read(half);
  reader.reset();
  reader.read(half);
  expect(() => reader.read(half)).toThrow("over 16 MiB or 100,000 lines");
});
