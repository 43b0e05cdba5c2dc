import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { MAIN } from "../src/course/diff.ts";
import { localiseImports, tidyImports } from "../src/course/imports.ts";
import { diffSources, findStage, listStages, wholeSource } from "../src/course/index.ts";
import { ownSource } from "../src/course/source.ts";
import { byhand } from "./support.ts";

const sourceOf = (name: string) => wholeSource(findStage(name));

test.each(["3", "03", "03-agent-loop"])("%s names the third stage", (name) => {
  expect(findStage(name)).toMatchObject({ number: 3, id: "03-agent-loop" });
});

test.each(["0", "99", "3x", "../core", ""])("%j is refused with the choices", (name) => {
  expect(() => findStage(name)).toThrow(/01-chat, 02-read-file/);
});

test("list shows every stage with its title", async () => {
  const { stdout } = await byhand("list");
  expect(stdout.trimEnd().split("\n")).toHaveLength(listStages().length);
  expect(stdout).toMatch(/^03-agent-loop +Until it is done$/m);
});

test("a whole source says which stage last changed each file", () => {
  const from = Object.fromEntries(sourceOf("4").map((file) => [file.path, file.from]));
  expect(from).toMatchObject({
    "src/messages.ts": "01-chat",
    "src/prompt.ts": "02-read-file",
    "src/tools/read-file.ts": "04-four-tools",
  });
});

test.each(listStages())("the whole source of $id holds every file that it imports", (stage) => {
  const files = wholeSource(stage).filter((file) => file.path !== MAIN);
  const imported = files.flatMap((file) =>
    [...file.text.matchAll(/from "(\.[^"]+|@byhand\/\d[^"]+)"/g)].map(([, target = ""]) =>
      path.posix.join(path.posix.dirname(file.path), target),
    ),
  );
  expect(files.map((file) => file.path)).toEqual(expect.arrayContaining(imported));
});

test.each(listStages())(
  "the diff of $id opens on its lesson, and removes no file",
  async (stage) => {
    const { stdout } = await byhand("diff", stage.id, "--stat");
    const files = stdout.match(/(?<=^(added|changed) +)\S+/gm) ?? [];
    expect(files[0]).toBe(stage.lesson);
    expect(files.slice(0, -1)).not.toContain("src/stage.ts");
    expect(files).not.toContain(MAIN);
    expect(stdout).not.toMatch(/^removed/m);
  },
);

// A harness, a file format, compaction, a protocol and a workflow each take more than the usual 450.
const LARGER = { 7: 550, 12: 550, 13: 550, 15: 600, 19: 530 };
const SMALLER = { 17: 310, 18: 340, 20: 250 };

test.each(listStages().slice(1))("$id adds no more lines than it may", ({ number }) => {
  const changes = diffSources(sourceOf(`${number - 1}`), sourceOf(`${number}`));
  const added = changes.reduce((sum, file) => sum + file.linesAdded, 0);
  expect(added).toBeLessThanOrEqual(LARGER[number] ?? SMALLER[number] ?? 450);
});

test("an import that only moved is no change", () => {
  const names = "firstOfSeveralNames, secondOfSeveralNames, thirdOfSeveralNames, fourth";
  const here = `import z from "zod";\nimport { ${names} } from "../tool.ts";\n\nrun();\n`;
  const wrapped = `{\n  ${names.replaceAll(", ", ",\n  ")},\n}`;
  const moved = `import ${wrapped} from "@byhand/02-read-file/tool.ts";\nimport z from "zod";\n\nrun();\n`;
  expect(tidyImports(localiseImports(moved, "src/tools/a.ts"))).toBe(here);
});

test("a comment stays with its import, and an import for its side effects stays in place", () => {
  const [a, b] = ['// Why.\nimport a from "a";\n', 'import b from "b";\n'];
  expect(tidyImports(`// Top.\n${b}${a}`)).toBe(`// Top.\n${a}${b}`);
  expect(tidyImports(`${b}import "c";\n${a}`)).toBe(`${b}import "c";\n${a}`);
});

test("a BOM, Windows line endings and an editor's litter make no difference", () => {
  const folder = makeFolder({
    "src/a.ts": "\uFEFFrun();\r\n",
    "src/.DS_Store": "",
    "src/a.ts~": "",
  });
  expect(ownSource({ number: 1, id: "01-x", title: "", lesson: "", folder })).toEqual([
    { path: "src/a.ts", text: "run();\n", from: "01-x" },
  ]);
});

test("files are added, changed or removed, and those that are the same are left out", () => {
  const source = (files: Record<string, string>) =>
    Object.entries(files).map(([path, text]) => ({ path, text, from: "" }));
  const before = source({ b: "1\n2\n", c: "1\n", same: "1\n" });
  const after = source({ a: "", b: "1\n3\n4\n", same: "1\n" });
  expect(diffSources(before, after)).toMatchObject([
    { path: "a", status: "added", linesAdded: 0 },
    { path: "b", status: "changed", linesAdded: 2, hunks: [{ lines: [" 1", "-2", "+3", "+4"] }] },
    { path: "c", status: "removed", linesRemoved: 1 },
  ]);
});

test("diff 2 3 touches only the loop, list_files and their wiring", async () => {
  const { stdout } = await byhand("diff", "2", "3", "--stat");
  expect(stdout.match(/^\w+ +src\S+/gm)?.map((line) => line.split(/ +/))).toEqual([
    ["changed", "src/agent.ts"],
    ["added", "src/tools/list-files.ts"],
    ["changed", "src/stage.ts"],
  ]);
  expect((await byhand("diff", "2", "3")).stdout).not.toMatch(/^[+-]import .*read-file/m);
});

test("one stage is compared with the stage before, and the first with nothing", async () => {
  expect(await byhand("diff", "3")).toEqual(await byhand("diff", "2", "3"));
  expect((await byhand("diff", "1")).stdout).toMatch(/^nothing → 01-chat.*\n\n--- \/dev\/null\n/);
  expect((await byhand("diff", "3", "3")).stdout).toContain("No differences.");
});

test("a diff is coloured only when colour is wanted", async () => {
  expect((await byhand("diff", "3")).stdout).not.toContain("\x1b");
  vi.stubEnv("NO_COLOR", "").stubEnv("FORCE_COLOR", "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await byhand("diff", "3")).stdout).toContain("\x1b[32m+export");
  expect((await byhand("diff", "3", "--patch")).stdout).not.toContain("\x1b");
});

test("a patch is all that --patch prints, and it changes main.ts and package.json too", async () => {
  const { stdout } = await byhand("diff", "3", "4", "--patch");
  expect(stdout).toMatch(/^--- a\/src\/tool.ts\n/);
  expect(stdout).not.toMatch(/^[^-+@ ]/m);
  expect(stdout).toMatch(/^\+ +"allow-write".*^\+ +"zod"/ms);
  expect((await byhand("diff", "3", "3", "--patch")).stdout).toBe("");
});
