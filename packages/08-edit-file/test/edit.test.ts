import type { Question } from "@byhand/core";
import { describe, expect, test } from "vitest";
import { edit, openStage, read } from "./open-stage.ts";

async function tryEdit(content: string, oldText: string, newText: string) {
  const stage = await openStage({ "a.txt": content });
  const [, outcome] = await stage.run(read(), edit(oldText, newText));
  return { outcome, text: stage.onDisk(), told: stage.told() };
}

describe("an edit must", () => {
  test.each([
    ["delete the match when new_text is empty", "a\nb\nc\n", "b\n", "", "a\nc\n"],
    ["match LF text in a CRLF file", "a\r\nb\r\nc\r\nd", "b\nc", "x\ny", "a\r\nx\r\ny\r\nd"],
    ["match CRLF text in an LF file", "a\nb\n", "a\r\nb", "x\r\ny", "x\ny\n"],
    ["keep mixed endings outside the match", "a\nb\r\nc\rd\n", "b\nc", "x\ny", "a\nx\r\ny\rd\n"],
    ["end new lines like the line that is edited", "a\nb\r\nc\n", "b", "b\na", "a\nb\r\na\r\nc\n"],
    ["use the file's ending on a last line with none", "a\r\nb", "b", "b\nc", "a\r\nb\r\nc"],
  ])("%s", async (_, before, oldText, newText, after) => {
    expect(await tryEdit(before, oldText, newText)).toMatchObject({
      outcome: "success",
      text: after,
    });
  });

  test.each([
    ["refuse text that is not there, as NO_MATCH", "a\n", "A", "b", "NO_MATCH"],
    ["refuse text that is there twice, as AMBIGUOUS", "a\nb\r\na\r\nb", "a\nb", "x", "AMBIGUOUS"],
    ["count overlapping matches as two", "aaa", "aa", "b", "AMBIGUOUS"],
    ["refuse old_text equal to new_text, as INVALID_PARAM", "a\n", "a", "a", "INVALID_PARAM"],
    ["refuse a change only to line endings", "a\r\nb", "a\r\nb", "a\nb", "INVALID_PARAM"],
    ["refuse an empty old_text", "a\n", "", "b", "INVALID_PARAM"],
  ])("%s", async (_, text, oldText, newText, outcome) => {
    expect(await tryEdit(text, oldText, newText)).toMatchObject({ outcome, text });
  });

  test("say on which line it was made", async () => {
    expect((await tryEdit("a\r\nb\r\nc", "c", "x")).told).toBe("Edited a.txt at line 3.");
  });

  test("name the lines of the first two matches", async () => {
    expect((await tryEdit("a\nx\nb\nx\n", "x", "y")).told).toMatch(/\b2\b.*\b4\b/);
  });

  test.each(["start", "end"])(
    "refuse a file over the size limit, with a match at its %s",
    async (word) => {
      const text = `start\n${"middle\n".repeat(20)}end\n`;
      const stage = await openStage({ "a.txt": text }, {}, { maxFileSize: 50 });
      expect(await stage.run(read(), edit(word, "x"))).toEqual(["partial", "CANNOT_PRESERVE"]);
      expect(stage.told()).toMatch(/150 bytes, over the limit of 50/);
      expect(stage.onDisk()).toBe(text);
    },
  );

  test("show the user the change that it then makes", async () => {
    const changes: Question["change"][] = [];
    const approve = async ({ change }: Question) => {
      changes.push(change);
      return { choice: "yes" } as const;
    };
    const stage = await openStage({ "a.txt": "a\r\nb\n" }, { permissions: {}, approve });
    await stage.run(read(), edit("b", "b\na"));
    expect(changes).toEqual([{ path: "a.txt", before: "a\r\nb\n", after: stage.onDisk() }]);
    expect(stage.onDisk()).toBe("a\r\nb\na\n");
  });
});

describe("a failed match must", () => {
  test.each(["1| a\n2| b", "a\n2| b"])("point out the line numbers in %j", async (oldText) => {
    expect((await tryEdit("a\nb\n", oldText, "x")).told).toMatch(/line numbers/);
  });

  test.each([
    ["a tab", "\tgo();\n\t}", "  go();\n  }", /spaces or tabs/],
    ["a no-break space", "5\u00a0kg", "5 kg", /spaces or tabs.*5\\u00a0kg/s],
    ["curly quotes", "it’s “so”", `it's "so"`, /quotes.*it\\u2019s/s],
    ["another Unicode form", "cafe\u0301", "caf\u00e9", /Unicode form.*cafe\\u0301/s],
    ["several slips", "\tit’s a cafe\u0301", "  it's a caf\u00e9", /nearest/],
    ["a wrong word", "const port = 8080;", "const port = 80;", /nearest/],
  ])("show text that works next time, after %s", async (_, saved, oldText, hint) => {
    const text = `first\n${saved}\nlast\n`;
    const { told } = await tryEdit(text, oldText, "x");
    expect(told).toMatch(hint);
    expect(told).toMatch(/line 2\b/);
    const suggested = JSON.parse(told.slice(told.lastIndexOf("\n")));
    expect((await tryEdit(text, suggested, "x")).text).toBe("first\nx\nlast\n");
  });

  test("say that an empty file is empty", async () => {
    expect((await tryEdit("", "a", "x")).told).toMatch(/empty/);
  });

  test("say when its suggestion is cut short", async () => {
    const { told } = await tryEdit(`a\tb${" c".repeat(5000)}`, "a b", "x");
    expect(told).toMatch(/cut short/);
    expect(told.length).toBeLessThan(2000);
  });

  test.each(["something else", "\t"])(
    "suggest nothing when nothing is like %j",
    async (oldText) => {
      expect((await tryEdit("a\nb\n", oldText, "x")).told).toMatch(/Read the file again/);
    },
  );
});
