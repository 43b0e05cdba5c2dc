// The library's types. tsc writes a declaration file for each source file; only those that the
// library's exports lead to are shipped, so a caller needs no provider's SDK to check their code.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { DIST, PACKAGES, ROOT } from "./folders.ts";

const ENTRY = path.join(PACKAGES, "agent/src/index.ts");
const EMITTED = path.join(DIST, "emitted");

// tsc writes each import and re-export on one line.
const RE_EXPORT = /^export (?:type )?\{(.*)\} from ".*";$/;
const IMPORT = /^import (?:type )?\{(.*)\} from ".*";$/;
const FUNCTION = /^export declare function (\w+).*;$/;
const SPECIFIER = /(?<=^(?:import|export) .* from "|import\(")[^"]+/g;

/** For each source file, the names that are asked of it. `*` stands for all of them. */
type Wanted = Map<string, Set<string>>;

export function writeDeclarations(): void {
  emit();
  const wanted: Wanted = new Map();
  follow(ENTRY, ["*"], wanted);
  for (const [file, names] of wanted) {
    const lines = linesFor(file, names).map((line) =>
      line.replace(SPECIFIER, (specifier) => shippedSpecifier(specifier, file)),
    );
    const target = declarationOf(file, path.join(DIST, "types"));
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, lines.join("\n"));
  }
  rmSync(EMITTED, { recursive: true });
}

function emit(): void {
  const config = path.join(EMITTED, "tsconfig.json");
  const compilerOptions = {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    stripInternal: true,
    rootDir: PACKAGES,
    outDir: EMITTED,
  };
  const base = path.join(ROOT, "tsconfig.json");
  mkdirSync(EMITTED, { recursive: true });
  writeFileSync(
    config,
    JSON.stringify({ extends: base, compilerOptions, include: ["../../packages/*/src"] }),
  );
  const tsc = path.join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", config], { stdio: "inherit" });
}

function follow(file: string, names: string[], wanted: Wanted): void {
  const known = wanted.get(file);
  if (known && names.every((name) => known.has(name))) return;
  const all = new Set([...(known ?? []), ...names]);
  wanted.set(file, all);
  for (const line of linesFor(file, all)) {
    for (const [specifier] of line.matchAll(SPECIFIER)) {
      const source = sourceOf(specifier, file);
      const list = /^(?:import|export) (?:type )?\{(.*)\} from/.exec(line)?.[1];
      if (source) follow(source, list ? namesIn(list) : ["*"], wanted);
    }
  }
}

/** A file's declarations, less the functions, re-exports and imports that nobody needs. */
function linesFor(file: string, names: Set<string>): string[] {
  const lines = readFileSync(declarationOf(file, EMITTED), "utf8")
    .split(/\r?\n/)
    .filter((line) => {
      const list = (RE_EXPORT.exec(line) ?? FUNCTION.exec(line))?.[1];
      return !list || names.has("*") || namesIn(list).some((name) => names.has(name));
    });
  const body = lines.filter((line) => !IMPORT.test(line)).join("\n");
  const words = new Set(body.replace(/\/\*.*?\*\//gs, "").split(/\W+/));
  return lines.filter((line) => {
    const list = IMPORT.exec(line)?.[1];
    return !list || list.includes(" as ") || namesIn(list).some((name) => words.has(name));
  });
}

function namesIn(list: string): string[] {
  return list.split(",").map((item) => item.trim().replace(/^type | as .*$/g, ""));
}

/** Our file that `specifier` names, or nothing for zod, which is installed with us. */
function sourceOf(specifier: string, importer: string): string | undefined {
  if (specifier === "zod") return undefined;
  if (!/^(\.|@byhand\/)/.test(specifier)) {
    throw new Error(`The library's types lead to "${specifier}", through ${importer}.`);
  }
  return realpathSync(createRequire(importer).resolve(specifier));
}

function shippedSpecifier(specifier: string, importer: string): string {
  const source = sourceOf(specifier, importer);
  if (!source) return specifier;
  const relative = path.relative(path.dirname(importer), source).replaceAll(path.sep, "/");
  return `./${relative.replace(/\.ts$/, ".js")}`;
}

function declarationOf(file: string, folder: string): string {
  return path.join(folder, path.relative(PACKAGES, file).replace(/\.ts$/, ".d.ts"));
}
