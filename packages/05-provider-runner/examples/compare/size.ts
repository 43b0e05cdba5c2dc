import { readFileSync } from "node:fs";
import { z } from "zod";

const Package = z.object({ version: z.string() });

function read(file: string): string {
  return readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
}

/** The lines of these files of the package that are neither blank nor only a comment. */
export function linesOfCode(...files: string[]): number {
  const lines = files.flatMap((file) => read(file).split("\n"));
  return lines.filter((line) => !/^\s*($|\/\/|\/\*|\*)/.test(line)).length;
}

export function withVersion(name: string): string {
  const { version } = Package.parse(JSON.parse(read(`node_modules/${name}/package.json`)));
  return `${name} ${version}`;
}
