import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TOOLS } from "../src/stage.ts";
import { listFiles } from "../src/tools/list-files.ts";
import { readFile } from "../src/tools/read-file.ts";
import { searchFiles } from "../src/tools/search-files.ts";
import { writeFile } from "../src/tools/write-file.ts";
import { runTool } from "./run-tool.ts";

test.each(TOOLS)("the description of $name gives an example that the tool accepts", (tool) => {
  const [example] = tool.description.match(/\{.*\}/s);
  expect(tool.input.strict().safeParse(JSON.parse(example)).error?.message).toBeUndefined();
});

describe("read_file", () => {
  const read = (content, input, limits) =>
    runTool(readFile, { path: "f.txt", ...input }, { "f.txt": content }, limits);

  test("numbers the lines from 1, whatever their endings", async () => {
    expect(await read("a\r\nb\n")).toMatchObject({ status: "success", text: "1| a\n2| b" });
  });

  test("reads the page that is asked for, and says where to go on", async () => {
    const result = await read("a\nb\nc\nd\n", { offset: 2, limit: 2 });
    expect(result.text).toBe("2| b\n3| c\n[Partial: Lines 2 to 3 of 4. Go on with offset 4.]");
  });

  test("gives every line once, if you go on as it says", async () => {
    const line = fc.string({ unit: fc.constantFrom("a", " ", "é", "🐢"), maxLength: 8 });
    const property = fc.asyncProperty(fc.array(line, { minLength: 1 }), async (lines) => {
      const seen = [];
      for (let offset = 1; offset; ) {
        const { text } = await read(`${lines.join("\n")}\n`, { offset }, { maxToolOutput: 40 });
        seen.push(...[...text.matchAll(/^\d+\| (.*)$/gm)].map((match) => match[1]));
        offset = Number(/offset (\d+)/.exec(text)?.[1]);
      }
      expect(seen).toEqual(lines);
    });
    await fc.assert(property, { numRuns: 40 });
  });

  test("cuts a line that is too long, and still reaches the next", async () => {
    const { text } = await read(`${"x".repeat(100)}\nb`, {}, { maxToolOutput: 13 });
    expect(text).toMatch(/^1\| x{10}\n.*too long.*\n.*offset 2/);
  });

  test("says how long the file is when the offset is past its end", async () => {
    expect((await read("a\nb\n", { offset: 3 })).text).toMatch(/INVALID_PARAM.*last line is 2/);
  });

  test("says so when only the start of a file was loaded", async () => {
    const result = await read("a\nb\nc\n", {}, { maxFileSize: 4 });
    expect(result.text).toMatch(/^1\| a\n2\| b\n\[Partial: .*--max-file-size/);
  });
});

test("list_files cuts a long list between names, and counts them", async () => {
  const files = { "b/x.txt": "", "a.txt": "", "c.txt": "" };
  const { text } = await runTool(listFiles, {}, files, { maxToolOutput: 10 });
  expect(text).toMatch(/^a\.txt\nb\/\n\[Partial: The first 2 of 3/);
});

describe("search_files", () => {
  const files = { "a.txt": "one\n", "b/c.txt": "x\nThe (Boiler)\n", "d.txt": "boiler\n" };

  test("keeps to the path that it is given, and shows path:line: text", async () => {
    const { text } = await runTool(searchFiles, { pattern: "boiler", path: "d.txt" }, files);
    expect(text).toBe("d.txt:1: boiler");
  });

  test('says "No matches" only when everything was searched', async () => {
    expect((await runTool(searchFiles, { pattern: "kettle" }, files)).text).toMatch(/no matches/i);
    const cut = await runTool(searchFiles, { pattern: "kettle" }, files, { maxFiles: 1 });
    expect(cut.status).toBe("partial");
    expect(cut.text).not.toMatch(/no matches/i);
  });

  test("says what it left out", async () => {
    const { text } = await runTool(searchFiles, { pattern: "x" }, { "node_modules/a.js": "x" });
    expect(text).toMatch(/Left out.*node_modules/);
  });
});

test.each([
  ["a/b.txt", "Created a/b.txt (3 bytes)."],
  ["a.txt", "Overwrote a.txt (3 bytes)."],
])("write_file says whether %s was new", async (path, told) => {
  expect((await runTool(writeFile, { path, content: "new" }, { "a.txt": "old" })).text).toBe(told);
});

test("Ctrl-C stops a search", async () => {
  const workspace = new Workspace(makeFolder({ "a.txt": "x" }));
  const searching = searchFiles.run({ pattern: "x" }, workspace, AbortSignal.abort());
  await expect(searching).rejects.toMatchObject({ code: "INTERRUPTED" });
});
