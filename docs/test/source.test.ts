import { findStage } from "@byhand/cli/course";
import { diffSources } from "@byhand/cli/diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import { linesQuoted, pairUp, rowsOf } from "../.vitepress/theme/source/rows.ts";
import { colour } from "../src/source/colour.ts";
import { locate } from "../src/source/panel-files.ts";
import type { Line } from "../src/types.ts";
import { render } from "./support.ts";

test("side by side, each side of a hunk is that file's own lines, under their own numbers", () => {
  const lines = fc.array(fc.constantFrom("a", "b", "-c", "+d", ""), { maxLength: 30 });
  const source = (texts: string[]) => [
    { path: "f", from: "", text: texts.map((text) => `${text}\n`).join("") },
  ];
  const coloured = (texts: string[]) => texts.map((text): Line => [[text]]);
  const property = fc.property(lines, lines, (old, fresh) => {
    for (const hunk of diffSources(source(old), source(fresh))[0]?.hunks ?? []) {
      const pairs = pairUp(rowsOf(hunk, coloured(old), coloured(fresh)));
      const range = (texts: string[], start: number, count: number) =>
        Array.from({ length: count }, (_, n) => [start + n, [[texts[start + n - 1]]]]);
      const left = pairs.flatMap(([row]) => (row ? [[row.before, row.line]] : []));
      const right = pairs.flatMap(([, row]) => (row ? [[row.after, row.line]] : []));
      expect(left).toEqual(range(old, hunk.oldStart, hunk.oldLines));
      expect(right).toEqual(range(fresh, hunk.newStart, hunk.newLines));
    }
  });
  return fc.assert(property);
});

test("a listing is found in its file whatever its indent", () => {
  expect(linesQuoted("a\n  a\n    b\nc\n", "a\n  b")).toEqual([2, 3]);
  expect(linesQuoted("a\nb\n", "c")).toEqual([]);
});

test("a caption is a button in a chapter, which has a panel, and nowhere else", () => {
  const listing = "@listing core src/text/text.ts";
  expect(render(listing, "chapters/04-a.md")).toContain(
    'data-file="packages/core/src/text/text.ts"',
  );
  expect(render(listing, "setup.md")).not.toContain("open-source");
});

test("a file that a stage copied only to change an import is found in that stage", () => {
  expect(locate(findStage("11"), "src/stage.ts")).toBe("packages/11-streaming/src/stage.ts");
  expect(locate(findStage("7"), "src/agent.ts")).toBe("packages/06-permissions/src/agent.ts");
});

test("colouring keeps every line of a file, with or without imports", async () => {
  const body = "\nconst a = `\nimport b;\n`;\n";
  for (const text of [body, `// Why.\nimport {\n  a,\n} from "a";\n${body}`, 'import "a";\n']) {
    const lines = await colour("a.ts", text);
    expect(lines.map((line) => `${line.map(([token]) => token).join("")}\n`).join("")).toBe(text);
  }
});
