import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { findPlaces } from "@byhand/providers";
import { describe, expect, test } from "vitest";
import { listStages } from "../src/course/index.ts";
import { ownSource } from "../src/course/source.ts";
import { importsOf, isOurs, loadedBy, resolve, typeScriptIn } from "./graph.ts";

const packages = path.join(findPlaces().course, "packages");
const stages = listStages();
const ids = stages.map(({ id }) => id);

/** A package may import only those before it. */
const LAYERS = [
  "core",
  "practice",
  "check",
  "local",
  "providers",
  "terminal",
  ...ids,
  "agent",
  "cli",
];

/** What a stage may import besides earlier stages and Node, and the first stage that may. */
const FIRST_STAGE: Record<string, number> = {
  "@byhand/core": 1,
  openai: 1,
  zod: 1,
  yaml: 14,
  ajv: 18,
  "ajv-formats": 18,
};

/** 07's harness runs stages from outside, 09 runs commands, and 12 keeps files in no workspace. */
const THE_SYSTEM_IS_THE_LESSON = /\/src\/(evals|commands|sessions)\//;

const short = (file: string) => path.relative(packages, file).replaceAll(path.sep, "/");
const packageOf = (file: string) => short(file).split("/")[0] ?? "";

/** All of a package but its tests. */
function sourceOf(layer: string) {
  return ["src", "examples", "tasks", "more-tasks", "exercise.ts"]
    .map((name) => path.join(packages, layer, name))
    .filter(existsSync)
    .flatMap((place) => (place.endsWith(".ts") ? place : typeScriptIn(place)));
}

test.each(LAYERS)("%s has no cycle of imports, even of types", (layer) => {
  const cleared = new Set<string>();
  function visit(file: string, way: string[]) {
    if (way.includes(file)) expect.fail([...way, file].map(short).join(" → "));
    if (cleared.has(file)) return;
    const own = importsOf(file).filter(({ name }) => name.startsWith("."));
    for (const { name } of own) visit(resolve(name, file), [...way, file]);
    cleared.add(file);
  }
  for (const file of sourceOf(layer)) visit(file, []);
});

test("every package has its place in the order of imports", () => {
  const found = readdirSync(packages).filter((name) =>
    existsSync(path.join(packages, name, "src")),
  );
  expect(found.sort()).toEqual(LAYERS.toSorted());
});

test.each(LAYERS)("%s imports only the packages before it, and those by name", (layer) => {
  const files = sourceOf(layer);
  const earlier = LAYERS.slice(0, LAYERS.indexOf(layer));
  const wrong = files.flatMap((file) =>
    importsOf(file)
      .filter(({ name }) => isOurs(name))
      .filter(({ name }) => {
        const allowed = name.startsWith(".") ? [layer] : [...earlier, layer];
        return !allowed.includes(packageOf(resolve(name, file)));
      })
      .map(({ name }) => `${short(file)} imports ${name}`),
  );
  expect(wrong).toEqual([]);
});

describe.each(stages)("$id", (stage) => {
  const main = path.join(stage.folder, "src", "main.ts");
  const own = typeScriptIn(path.join(stage.folder, "src")).filter((file) => file !== main);
  const files = own.filter((file) => !THE_SYSTEM_IS_THE_LESSON.test(short(file)));
  const imports = (file: string, module: RegExp) =>
    importsOf(file).some(({ name }) => module.test(name));

  function isAllowed(name: string, from: string) {
    const library = /^(@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? "";
    if (name.startsWith("node:") || FIRST_STAGE[library] <= stage.number) return true;
    if (!isOurs(name)) return false;
    const [id, part] = short(resolve(name, from)).split("/");
    return ids.slice(0, stage.number).includes(id) && part === "src";
  }
  const strangersIn = (file: string) =>
    importsOf(file).flatMap(({ name }) => (isAllowed(name, file) ? [] : name));

  test("it stands only on earlier stages, core, Node and its chapters' libraries", () => {
    const wrong = own.flatMap((file) => strangersIn(file).map((name) => `${short(file)}: ${name}`));
    expect(wrong).toEqual([]);
  });

  test("its main.ts adds only the terminal, and in 05 the runners that are compared", () => {
    const runners = stage.number === 5 ? [expect.stringMatching(/^\.\.\/examples\//)] : [];
    expect(strangersIn(main)).toEqual(["@byhand/terminal", ...runners]);
  });

  test("it leaves the terminal and the process to its main.ts", () => {
    const touching = files.filter(
      (file) =>
        imports(file, /^node:(process|readline|tty)\b/) ||
        /(?<![\w.])(globalThis\.)?(process|console)(\.\w|\[)|= process\b/.test(
          readFileSync(file, "utf8"),
        ),
    );
    expect(touching.map(short)).toEqual([]);
  });

  test("files are reached only through the Workspace", () => {
    expect(files.filter((file) => imports(file, /^(node:)?fs(\/|$)/)).map(short)).toEqual([]);
  });

  test("it does not load the harness that scores it", () => {
    expect(loadedBy(main).files.filter((file) => short(file).includes("/src/evals/"))).toEqual([]);
  });

  // These two say which versions the stage runs, even if only an import in them has moved.
  const wiring = ["src/main.ts", "src/stage.ts"];

  test("no file is copied unchanged, bar the two that put the stage together", () => {
    const before = stages.filter(({ number }) => number < stage.number).flatMap(ownSource);
    const copies = ownSource(stage)
      .filter((file) => !wiring.includes(file.path))
      .filter((file) => before.some(({ text }) => text === file.text));
    expect(copies.map((file) => file.path)).toEqual([]);
  });

  test("it loads only the newest version of each path", () => {
    // Of two with the same text, the later has the newer imports.
    const earlier = stages.filter(({ number }) => number <= stage.number).flatMap(ownSource);
    const newest = new Map(earlier.map((file) => [file.path, `${file.from}/${file.path}`]));
    const loaded = loadedBy(main).files.filter((file) => /^\d\d-[^/]+\/src\//.test(short(file)));
    expect(loaded.length).toBeGreaterThan(1);
    const allowed = [...newest.values()];
    expect(loaded.map(short).filter((file) => !allowed.includes(file))).toEqual([]);
  });
});

// Libraries are not followed, so one is let in only by being named here as free of Node.
const BROWSER_SAFE = ["zod", "diff", "eventsource-parser", "openai/error"];
const fileOf = (entry: string) => resolve(entry, path.join(packages, "cli", "package.json"));

test.each(["@byhand/practice", "@byhand/cli/diff"])("%s loads nothing of Node", (entry) => {
  const { others } = loadedBy(fileOf(entry));
  expect(others.filter((name) => !BROWSER_SAFE.includes(name))).toEqual([]);
});

test("@byhand/providers/fetch loads nothing of Node but through core, which the playground runs", () => {
  const files = loadedBy(fileOf("@byhand/providers/fetch")).files;
  const imports = files.filter((file) => packageOf(file) !== "core").flatMap(importsOf);
  const names = imports.filter(({ loads }) => loads).map(({ name }) => name);
  expect(names.filter((name) => !isOurs(name) && !BROWSER_SAFE.includes(name))).toEqual([]);
});

// npx asks the registry even for a version that it has, and by default retries for over a minute.
test.each(["start", "test", "docs"])("the script %s does not wait for a network", (name) => {
  const { scripts } = JSON.parse(readFileSync(path.join(packages, "..", "package.json"), "utf8"));
  expect(scripts[name]).toMatch(/\bnpx .*--fetch-retries=0 pnpm@/);
});
