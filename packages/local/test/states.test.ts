import {
  appendFileSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { identityOf, type SavedStates, savedStates } from "../src/saved-states.ts";

function sequenceOf(contextTokens: number[]) {
  return {
    contextTokens,
    clearHistory: async () => void contextTokens.splice(0),
    saveStateToFile: async (file: string) => writeFileSync(file, contextTokens.join()),
    loadStateFromFile: async (file: string) =>
      void contextTokens.push(...readFileSync(file, "utf8").split(",").map(Number)),
  };
}

const save = (states: SavedStates, tokens: number[]) => states.save(sequenceOf(tokens) as never);

async function restored(states: SavedStates, tokens: number[]) {
  const sequence = sequenceOf([]);
  await states.restore(sequence as never, tokens as never);
  return sequence.contextTokens;
}

const newFolder = () => path.join(makeFolder({}), "states");
const filesIn = (folder: string) => readdirSync(folder).map((name) => path.join(folder, name));

test("a state comes back only for the same weights and the same tokens", async () => {
  const folder = newFolder();
  await save(savedStates(folder, "weights"), [1, 2, 3]);

  expect(await restored(savedStates(folder, "weights"), [1, 2, 3])).toEqual([1, 2, 3]);
  expect(await restored(savedStates(folder, "weights"), [1, 2, 4])).toEqual([]);
  expect(await restored(savedStates(folder, "other weights"), [1, 2, 3])).toEqual([]);
});

test("other weights under the same name, size and date have another identity", async () => {
  const file = path.join(makeFolder({ "a.gguf": "one" }), "a.gguf");
  utimesSync(file, 1, 1);
  const before = await identityOf(file);
  expect(await identityOf(file)).toBe(before);
  await expect
    .poll(() => {
      writeFileSync(file, "two");
      utimesSync(file, 1, 1);
      return identityOf(file);
    })
    .not.toBe(before);
});

test.each([
  ["cut short", (file: string) => writeFileSync(file, "1,2")],
  ["changed", (file: string) => writeFileSync(file, "1,9,3")],
  ["added to", (file: string) => appendFileSync(file, "0")],
])("a state that was %s is deleted unread", async (_how, damage) => {
  const folder = newFolder();
  const states = savedStates(folder, "weights");
  await save(states, [1, 2, 3]);
  damage(filesIn(folder)[0]);

  expect(await restored(states, [1, 2, 3])).toEqual([]);
  expect(filesIn(folder)).toEqual([]);
});

test("past the size limit, the state that was used longest ago goes", async () => {
  const folder = newFolder();
  const states = savedStates(folder, "weights", "1,1".length * 2);
  await save(states, [1, 1]);
  await save(states, [2, 2]);
  for (const file of filesIn(folder)) utimesSync(file, 1, 1);
  await restored(states, [1, 1]);
  await save(states, [3, 3]);
  await save(states, [4, 4, 4, 4]);

  expect(
    filesIn(folder)
      .map((file) => readFileSync(file, "utf8"))
      .sort(),
  ).toEqual(["1,1", "3,3"]);
});

test.skipIf(process.platform === "win32")("only their owner can read the states", async () => {
  const folder = newFolder();
  await save(savedStates(folder, "weights"), [1]);
  const modes = [folder, ...filesIn(folder)].map((file) => statSync(file).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600]);
});

test("a folder that cannot be made costs only the state", async () => {
  const states = savedStates(path.join(makeFolder({ file: "" }), "file", "states"), "weights");
  await save(states, [1]);
  expect(await restored(states, [1])).toEqual([]);
});
