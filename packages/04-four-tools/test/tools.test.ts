import { readFileSync } from "node:fs";
import path from "node:path";
import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { say, use } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createStage, TOOLS } from "../src/stage.ts";
import { listFiles } from "../src/tools/list-files.ts";
import { readFile } from "../src/tools/read-file.ts";
import { searchFiles } from "../src/tools/search-files.ts";
import { writeFile } from "../src/tools/write-file.ts";
import { runTool } from "./run-tool.ts";

describe.each(TOOLS.map((tool) => [tool.name, tool]))("the description of %s", (_name, tool) => {
  test("says when to use it and what it returns", () => {
    expect(tool.description).toMatch(/\bwhen\b/i);
    expect(tool.description).toMatch(/\breturns\b/i);
  });

  test("gives an example that the tool would accept", () => {
    expect(tool.description).toMatch(/\{.*\}/s);
    const [example] = tool.description.match(/\{.*\}/s);
    expect(tool.input.strict().safeParse(JSON.parse(example)).error?.message).toBeUndefined();
  });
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

  test("names the files that are there when one is missing", async () => {
    expect((await read("", { path: "g.txt" })).text).toMatch(/^Error \(NOT_FOUND\).*f\.txt/s);
  });
});

describe("list_files", () => {
  const files = { "b/x.txt": "", "a.txt": "", "c.txt": "" };

  test("lists the top folder when it is given no path", async () => {
    expect((await runTool(listFiles, {}, files)).text).toBe("a.txt\nb/\nc.txt");
  });

  test("cuts a long list between names, and counts them", async () => {
    const { text } = await runTool(listFiles, {}, files, { maxToolOutput: 10 });
    expect(text).toMatch(/^a\.txt\nb\/\n\[Partial: The first 2 of 3/);
  });
});

describe("search_files", () => {
  const files = { "a.txt": "one\n", "b/c.txt": "x\nThe (Boiler)\n", "d.txt": "boiler\n" };

  test("finds plain text in any case and any sub-folder, as path:line: text", async () => {
    const { text } = await runTool(searchFiles, { pattern: "(boiler" }, files);
    expect(text).toBe("b/c.txt:2: The (Boiler)");
  });

  test("keeps to the path that it is given", async () => {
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

describe("write_file", () => {
  test("makes the file and its folders when the model calls it", async () => {
    const bench = await scripted([
      use("write_file", { path: "a/b.txt", content: "hi" }),
      say("Ok"),
    ]);
    await createStage(bench).ask("Go");
    expect(readFileSync(path.join(bench.workspace.root, "a/b.txt"), "utf8")).toBe("hi");
    expect(bench.told()).toEqual(["Created a/b.txt (2 bytes)."]);
  });

  test("says so when it replaced a file", async () => {
    const result = await runTool(writeFile, { path: "a.txt", content: "new" }, { "a.txt": "old" });
    expect(result.text).toBe("Overwrote a.txt (3 bytes).");
  });

  test("cannot write outside the workspace", async () => {
    const result = await runTool(writeFile, { path: "../a.txt", content: "x" });
    expect(result.code).toBe("ACCESS_DENIED");
  });
});

test("Ctrl-C stops a search", async () => {
  const workspace = new Workspace(makeFolder({ "a.txt": "x" }));
  const searching = searchFiles.run({ pattern: "x" }, workspace, AbortSignal.abort());
  await expect(searching).rejects.toMatchObject({ code: "INTERRUPTED" });
});
