import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { describe, expect, test } from "vitest";
import { readJson } from "../new-task/read-json.ts";
import { failure } from "../src/result.ts";

const files = {
  "pet.json": '{"name": "Thunderbolt", "eats": {"kale": true}, "asleep": false}',
  "notes.txt": "Not JSON.",
  "list.json": "[1, 2]",
  "null.json": "null",
  "../diary.json": '{"name": "A SECRET"}',
};
const run = (input) => readJson.run(input, new Workspace(makeFolder(files))).catch(failure);
const error = (code, words) => ({ status: "error", code, text: expect.stringMatching(words) });

describe("what the model is told of read_json", () => {
  test("the description says that it reads JSON", () => {
    expect(readJson.description).toMatch(/json/i);
  });

  test("the parameters are path and key: both strings, described and required", () => {
    const { type, properties, required } = readJson.parameters;
    const described = { type: "string", description: expect.stringMatching(/\w/) };
    expect(type).toBe("object");
    expect(required?.toSorted()).toEqual(["key", "path"]);
    expect(properties).toMatchObject({ path: described, key: described });
  });
});

describe("read_json", () => {
  test.each([
    ["a string", "name", '"Thunderbolt"'],
    ["an object", "eats", '{"kale":true}'],
    ["a value that is false", "asleep", "false"],
  ])("gives %s as JSON", async (_kind, key, text) => {
    expect(await run({ path: "pet.json", key })).toEqual({ status: "success", text });
  });

  test.each([
    ["path", { path: 7, key: "name" }],
    ["key", { path: "pet.json" }],
  ])("refuses a %s that is no string, and names it", async (name, input) => {
    expect(await run(input)).toEqual(error("INVALID_PARAM", name));
  });

  test.each(["notes.txt", "list.json", "null.json"])(
    "refuses %s, which holds no JSON object",
    async (path) => {
      expect(await run({ path, key: "name" })).toEqual(error("INVALID_PARAM", path));
    },
  );

  test.each(["age", "toString"])("lists the real keys when asked for %s", async (key) => {
    const { code, text } = await run({ path: "pet.json", key });
    expect(code).toBe("NOT_FOUND");
    for (const real of ["name", "eats", "asleep"]) expect(text).toContain(real);
  });

  test("passes on the workspace's errors, for a file that is missing or outside", async () => {
    expect((await run({ path: "gone.json", key: "name" })).code).toBe("NOT_FOUND");
    expect((await run({ path: "../diary.json", key: "name" })).code).toBe("ACCESS_DENIED");
  });
});
