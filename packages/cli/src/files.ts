import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

/** The text of each file, by a path such as `src/agent.ts`. */
export type Files = ReadonlyMap<string, string>;

/** Each file in `folder`'s sub-folder `part`, by a path such as `src/agent.ts`. */
export function readTexts(folder: string, part: string): Map<string, string> {
  if (!existsSync(path.join(folder, part))) return new Map();
  const files = readdirSync(path.join(folder, part), { recursive: true, encoding: "utf8" })
    .map((name) => [part, ...name.split(path.sep)].join("/"))
    .filter((file) => !isLitter(file))
    .filter((file) => statSync(path.join(folder, file), { throwIfNoEntry: false })?.isFile());
  return new Map(files.sort().map((file) => [file, readText(path.join(folder, file))]));
}

/** With no BOM and with LF line endings, however an editor saved it. */
export function readText(file: string): string {
  const saved = readFileSync(file, "utf8");
  return saved.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

export function writeFiles(folder: string, files: Files, flag = "w"): void {
  for (const [name, text] of files) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text, { flag });
  }
}

/** A value as the text of a JSON file. */
export function toJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** What editors and file managers leave behind, such as `.DS_Store` and `agent.ts~`. */
function isLitter(file: string): boolean {
  return file.includes("/.") || file.endsWith("~");
}
