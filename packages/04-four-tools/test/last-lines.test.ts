import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { describe, expect, test } from "vitest";
import { lastLines } from "../new-task/last-lines.ts";
import { resultOf } from "../src/result.ts";
import { parametersOf } from "../src/tool.ts";

const files = {
  "log.txt": "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n",
  "windows.txt": "a\r\nb\r\nc",
  "empty.txt": "",
  "../diary.txt": "A SECRET",
};

// Not through runCall, whose checkInput is the exercise's other task.
async function run(args, limits = {}) {
  const workspace = new Workspace(makeFolder(files), limits);
  const output = await lastLines.run(lastLines.input.parse(args), workspace);
  return resultOf(output, workspace.limits.maxToolOutput);
}

describe("what the model is told of last_lines", () => {
  test("the schema has path and count, and describes both", () => {
    const described = expect.objectContaining({
      description: expect.stringMatching(/^(?!Not written)./),
    });
    expect(parametersOf(lastLines).properties).toEqual({ path: described, count: described });
  });

  test("the description says when to use it and not read_file, and what it returns", () => {
    expect(lastLines.description).toMatch(/\bwhen\b/i);
    expect(lastLines.description).toContain("read_file");
    expect(lastLines.description).toMatch(/\breturns\b/i);
  });

  test("the description gives an example that the tool would accept", () => {
    expect(lastLines.description).toMatch(/\{.*\}/s);
    const [example] = lastLines.description.match(/\{.*\}/s);
    expect(lastLines.input.strict().safeParse(JSON.parse(example)).error?.message).toBeUndefined();
  });
});

describe("last_lines", () => {
  test("gives the last count lines, in their order", async () => {
    const result = await run({ path: "log.txt", count: 2 });
    expect(result).toMatchObject({ status: "success", text: "11\n12" });
  });

  test("gives ten lines if count is left out", async () => {
    expect((await run({ path: "log.txt" })).text).toBe("3\n4\n5\n6\n7\n8\n9\n10\n11\n12");
  });

  test("gives all of a short file, whatever its line endings", async () => {
    expect((await run({ path: "windows.txt", count: 4 })).text).toBe("a\nb\nc");
  });

  test("leaves it to the schema to refuse a count of 0, -1 or 1.5", async () => {
    // A schema that refuses everything must not pass.
    await run({ path: "log.txt", count: 1 });
    const isTaken = (count) => lastLines.input.safeParse({ path: "log.txt", count }).success;
    expect([0, -1, 1.5].filter(isTaken)).toEqual([]);
  });

  test("says that an empty file is empty", async () => {
    expect((await run({ path: "empty.txt" })).text).toMatch(/empty/i);
  });

  test("says so when only the start of a large file was loaded", async () => {
    const { text } = await run({ path: "log.txt" }, { maxFileSize: 8 });
    expect(text).toMatch(/\[Partial: .*\bstart\b/i);
  });

  test("cannot leave the workspace", async () => {
    await expect(run({ path: "../diary.txt" })).rejects.toMatchObject({ code: "ACCESS_DENIED" });
  });
});
