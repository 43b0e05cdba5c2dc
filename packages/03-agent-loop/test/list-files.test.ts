import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { listFiles } from "../src/tools/list-files.ts";

const list = (names, input = {}) =>
  listFiles.run(input, new Workspace(makeFolder(Object.fromEntries(names.map((n) => [n, "x"])))));
const numbered = (count) => Array.from({ length: count }, (_, n) => `f${100 + n}.txt`);

test("list_files takes null for the top folder, and marks the folders in it", async () => {
  expect((await list(["c.txt", "b/x.txt", "a.txt"], { path: null })).text).toBe("a.txt\nb/\nc.txt");
});

test("list_files refuses a path that is no string", async () => {
  await expect(list([], { path: 7 })).rejects.toMatchObject({ code: "INVALID_PARAM" });
});

test("list_files shows 50 names, and says so if there are more", async () => {
  expect((await list(numbered(50))).status).toBe("success");
  const result = await list(numbered(51));
  expect(result.status).toBe("partial");
  expect(result.text).toMatch(/f149\.txt\n.*50 of 51/);
});

test("list_files says what it left out, but never names a private file", async () => {
  const { text } = await list(["a.txt", ".env", "node_modules/x/index.js"]);
  expect(text).toMatch(/Left out.*node_modules/);
  expect(text).not.toContain(".env");
});
