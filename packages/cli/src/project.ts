// The projects that `byhand new` writes.
import path from "node:path";
import { findPlaces } from "@byhand/providers";
import { MAIN } from "./course/diff.ts";
import { tidyImports } from "./course/imports.ts";
import { forStage } from "./course/marks.ts";
import { wholeSource } from "./course/source.ts";
import type { Stage } from "./course/stages.ts";
import { agentAt, PROGRAMS } from "./course/steps.ts";
import { type Files, readText, readTexts, toJson } from "./files.ts";

const TEMPLATE = "packages/cli/template";
const CORE = "packages/core";
const CATALOG = "pnpm-workspace.yaml";

/** All of the course that projects are made from, bar the stages and the sample. */
export const PROJECT_SOURCES = [
  TEMPLATE,
  ...PROGRAMS.values(),
  `${CORE}/src`,
  `${CORE}/package.json`,
  CATALOG,
];

const FIRST_WITH_TESTS = 6;
const FIRST_WITH_EVALS = 7;

/** Each file of `template/stage`, and the first stage to get it. */
const FIRST_STAGE = {
  [MAIN]: 1,
  "src/terminal.ts": 1,
  "src/mcp-config.ts": 15,
  "src/eval.ts": FIRST_WITH_EVALS,
  "tasks/find.ts": FIRST_WITH_EVALS,
  "README.md": 1,
};

/** Files of core that only the course's own tests, exercises and commands use. */
const COURSE_ONLY = ["/testing.ts", "/shared/exercise.ts", "/shared/install.ts"];

/** What the template calls the project. */
const TEMPLATE_NAME = "my-agent";
const MAX_NAME_LENGTH = 214;

/** The one-file agent, as it is after that step. */
export function oneFileProject(step = "6"): Files {
  const chapter = Number.parseInt(step, 10);
  const manifest = JSON.parse(read(`${TEMPLATE}/package.json`));
  const files = new Map([
    ["agent.ts", agentAt(step)],
    ["README.md", forStage(read(`${TEMPLATE}/README.md`), chapter)],
    ...settings(),
  ]);
  // The tests use tools that an earlier agent does not have.
  if (chapter < FIRST_WITH_TESTS) delete manifest.scripts.test;
  else files.set("agent.test.ts", read(`${TEMPLATE}/agent.test.ts`));
  return files.set("package.json", toJson(manifest));
}

/** A stage's whole source, started by a `main.ts` that needs nothing of the course. */
export function stageProject(stage: Stage): Files {
  const files = new Map(wholeSource(stage).map((file) => [file.path, file.text]));
  for (const [file, first] of Object.entries(FIRST_STAGE)) {
    if (stage.number < first) continue;
    files.set(file, tidyImports(forStage(read(`${TEMPLATE}/stage/${file}`), stage.number)));
  }
  files.set("package.json", manifestFor(stage, files));
  const sample = stage.number < FIRST_WITH_EVALS ? [] : readTexts(findPlaces().course, "sample");
  return new Map([...files, ...sample, ...copyOfCore(), ...settings()]);
}

/** The same project, named after `folder`. The name is on no line that a patch depends on. */
export function namedAfter(folder: string, project: Files): Files {
  const name = packageName(path.basename(folder));
  const files = new Map(project);
  for (const file of ["package.json", "README.md"]) {
    files.set(file, project.get(file)?.replace(TEMPLATE_NAME, name) ?? "");
  }
  return files;
}

function settings(): Files {
  return new Map([
    ["tsconfig.json", read(`${TEMPLATE}/tsconfig.json`)],
    // npm leaves a file named .gitignore out of a package.
    [".gitignore", read(`${TEMPLATE}/gitignore`)],
  ]);
}

/** The one-file project's package.json, with this stage's scripts and the libraries it imports. */
function manifestFor(stage: Stage, files: Files): string {
  const template = JSON.parse(read(`${TEMPLATE}/package.json`));
  const evals = stage.number < FIRST_WITH_EVALS ? {} : { eval: "tsx src/eval.ts" };
  const imports = [...files.values()].flatMap((text) => [
    ...text.matchAll(/(?:^(?:import .*|\}) from |\bimport\()"((?:@[\w-]+\/)?[\w-]+)["/]/gm),
  ]);
  const libraries = imports.flatMap(([, name]) => (name && name !== "@byhand/core" ? name : []));
  const dependencies = {
    // npm makes this a link, so the name is found from any working folder, and an edit counts at once.
    "@byhand/core": "file:core",
    ...pinned(libraries),
    tsx: template.dependencies.tsx,
  };
  const scripts = { start: `tsx ${MAIN}`, ...evals, typecheck: "tsc" };
  return toJson({ ...template, scripts, dependencies });
}

function copyOfCore(): Files {
  const isWanted = (text: string): boolean => !COURSE_ONLY.some((file) => text.includes(file));
  const source = [...readTexts(path.join(findPlaces().course, CORE), "src")];
  const files = new Map(source.filter(([file]) => isWanted(file)));
  files.set("src/index.ts", read(`${CORE}/src/index.ts`).split("\n").filter(isWanted).join("\n"));

  const { name, type, exports, dependencies, devDependencies } = JSON.parse(
    read(`${CORE}/package.json`),
  );
  const manifest = {
    name,
    private: true,
    type,
    exports: Object.fromEntries(Object.entries<string>(exports).filter(([, to]) => isWanted(to))),
    // It is imported as source, so whoever uses it needs its libraries' types too.
    dependencies: pinned(Object.keys({ ...dependencies, ...devDependencies })),
  };
  files.set("package.json", toJson(manifest));
  return new Map([...files].map(([file, text]) => [`core/${file}`, text]));
}

/** Each library at the version that the course is tested with. */
function pinned(names: readonly string[]): Record<string, string> {
  const entries = [...read(CATALOG).matchAll(/^ {2}"?([^\s"]+)"?: (\d\S*)$/gm)];
  return Object.fromEntries(
    names.toSorted().map((name) => {
      const version = entries.find(([, each]) => each === name)?.[2];
      if (!version) throw new Error(`${name} is imported, but has no version in ${CATALOG}.`);
      return [name, version];
    }),
  );
}

function read(file: string): string {
  return readText(path.join(findPlaces().course, file));
}

/** A folder may have any name, but npm takes only some. */
function packageName(folderName: string): string {
  const unaccented = folderName.normalize("NFKD").replace(/\p{Mark}/gu, "");
  const words = unaccented.toLowerCase().match(/[a-z\d]+/g);
  return words?.join("-").slice(0, MAX_NAME_LENGTH) ?? TEMPLATE_NAME;
}
