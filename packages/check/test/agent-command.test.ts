import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { commandInFolder, commandOfWords } from "../src/index.ts";

function project(start, dependencies = {}) {
  const folder = fs.mkdtempSync(path.join(process.env.TEST_SCRATCH, "project-"));
  const files = {
    "package.json": JSON.stringify({ scripts: { start }, dependencies }),
    "my agent.ts": "",
    "run/notes.txt": "",
    "node_modules/.bin/tsx": "",
    "node_modules/tsx/index.js": "",
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

test.each(['tsx "my agent.ts"', "npx -y tsx 'my agent.ts'"])(
  "a folder starts with: %s",
  (start) => {
    const folder = project(start, { tsx: "1" });
    const { program, args, bins } = commandInFolder(folder);
    expect([program, ...args]).toEqual(["tsx", path.join(folder, "my agent.ts")]);
    expect(bins[0]).toBe(path.join(folder, "node_modules", ".bin"));
  },
);

test("a package that Node preloads is found from the project", () => {
  const folder = project("node --import tsx 'my agent.ts'");
  const tsx = pathToFileURL(path.join(folder, "node_modules/tsx/index.js")).href;
  expect(commandInFolder(folder).args.slice(0, 2)).toEqual(["--import", tsx]);
});

test("a folder's name is made absolute only if it is written as a path", () => {
  const folder = project("");
  expect(commandOfWords(["go", "run", "./run"], folder).args).toEqual([
    "run",
    path.join(folder, "run"),
  ]);
});

test.each([
  [undefined, {}, /no package.json with a "start" script/],
  ["tsc && node agent.js", {}, /needs a shell/],
  ["tsx agent.ts", { "not-installed": "1" }, /lacks not-installed. Run npm install/],
])("the start script %s is refused, with the cure", (start, dependencies, message) => {
  expect(() => commandInFolder(project(start, dependencies))).toThrow(message);
});
