import { readFileSync } from "node:fs";
import path from "node:path";
import { findStage, listStages, wholeSource } from "@byhand/cli/course";
import type { Plugin } from "vitepress";
import { COURSE } from "../folders.ts";
import { colour } from "./colour.ts";
import { panelFiles } from "./panel-files.ts";

const INDEX = "virtual:stages";
const STAGE = `${INDEX}/stage/`;
const FILE = `${INDEX}/file/`;

/** Gives pages the list of stages. Each stage and each file is fetched only when it is needed. */
export function stageSources(): Plugin {
  return {
    name: "byhand:stages",
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
    load(id, options): Promise<string> | string | undefined {
      const after = (prefix: string): string => id.slice(`\0${prefix}`.length);
      if (id.startsWith(`\0${STAGE}`)) return stageModule(after(STAGE));
      if (id.startsWith(`\0${FILE}`)) return fileModule(after(FILE).replace(/\.js$/, ""));
      return id === `\0${INDEX}` ? indexModule(options?.ssr) : undefined;
    },
  };
}

/** A page is drawn on the server with no source in it, so that bundle needs none. */
function indexModule(isForServer = false): string {
  const stages = listStages().map(({ id, title }) => {
    const facts = { id, number: id.slice(0, 2), title };
    return isForServer ? JSON.stringify(facts) : withLoader(facts, STAGE + id);
  });
  return `export const stages = [${stages.join(",")}];`;
}

async function stageModule(id: string): Promise<string> {
  const stage = findStage(id);
  const own = await Promise.all(
    wholeSource(stage)
      .filter((file) => file.from === id)
      .map(async (file) => ({ ...file, lines: await colour(file.path, file.text) })),
  );
  // Under its own extension, the module would be taken for TypeScript, JSON or a page.
  const files = panelFiles(stage).map((file) => withLoader(file, `${FILE}${file.location}.js`));
  return `export default { own: ${asJson(own)}, files: [${files.join(",")}] };`;
}

async function fileModule(location: string): Promise<string> {
  const text = readFileSync(path.join(COURSE, location), "utf8");
  return `export default ${asJson({ text, lines: await colour(location, text) })};`;
}

function withLoader(facts: object, module: string): string {
  return `{ ...${JSON.stringify(facts)}, load: () => import(${JSON.stringify(module)}) }`;
}

/** As one string, a value costs the bundler and the browser far less than as a literal. */
function asJson(value: object): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}
