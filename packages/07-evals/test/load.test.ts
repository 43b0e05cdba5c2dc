import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { loadTasks } from "../src/evals/load.ts";

const source = (more = "") =>
  `export const task = { prompt: "Hi", from: 1, grade: () => ({}), right: [], wrong: [], ${more} };`;

test("every task in the folder is found with no list, in the order of the stages", async () => {
  const files = { "a.ts": source("from: 8"), "b.ts": source(), "._b.ts": "\0", "notes.md": "" };
  expect([...(await loadTasks(makeFolder(files))).keys()]).toEqual(["b", "a"]);
});

test("a task is chosen by its name or by a path", async () => {
  const folder = makeFolder({ "a.ts": source(), "b.ts": source(), "../mine.ts": source() });
  const tasks = await loadTasks(folder, ["b", path.join(folder, "../mine.ts")]);
  expect([...tasks.keys()]).toEqual(["b", "mine"]);
});

test("a folder stands for the tasks in it", async () => {
  const folder = makeFolder({ "a.ts": source(), "more/b.ts": source(), "more/c.ts": source() });
  expect([...(await loadTasks(folder, [path.join(folder, "more")])).keys()]).toEqual(["b", "c"]);
});

test("an unknown name lists the choices, and two tasks may not share one", async () => {
  const folder = makeFolder({ "a.ts": source(), "../a.ts": source() });
  await expect(loadTasks(folder, ["z"])).rejects.toThrow(/no task "z".\nChoose from a,/);
  await expect(loadTasks(folder, ["a", path.join(folder, "../a.ts")])).rejects.toThrow(/Two tasks/);
});

test.each([
  ["no task", "export const job = {};", /must export a Task/],
  ["a syntax error", "export const task = {", /could not be loaded/],
  ["an empty prompt", source('prompt: " "'), /task\.prompt/],
  ["a misspelt field", source("flag: []"), /"flag"/],
  ["no grader", source("grade: true"), /task\.grade: expected a function/],
  ["a file outside the project", source('files: { "../x": "" }'), /inside the project/],
])("a file with %s is refused by name", async (_fault, text, words) => {
  const loading = loadTasks(makeFolder({ "bad.ts": text }));
  await expect(loading).rejects.toThrow(words);
  await expect(loading).rejects.toThrow("bad.ts");
});
