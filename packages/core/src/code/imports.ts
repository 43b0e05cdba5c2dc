// Finds the files that a text names, and those that a JavaScript, TypeScript or Python file imports.
import { posix } from "node:path";
import type { Source } from "./blocks.ts";

export const CODE = /\.([cm]?[jt]sx?|py)$/;

export function namedIn(text: string, files: readonly string[]): string[] {
  const isNamed = (file: string): boolean => {
    const around = text.split(file);
    return around.slice(0, -1).some((before) => !/[\w/.-]$/.test(before));
  };
  return files.filter(isNamed).sort((a, b) => text.indexOf(a) - text.indexOf(b));
}

export function importsOf({ path, lines }: Source, files: readonly string[]): string[] {
  const names = lines.flatMap(path.endsWith(".py") ? pythonModulesIn : quotedPathsIn);
  const stemOf = (file: string): string =>
    posix.join("/", file.replace(CODE, "").replace(/(^|\/)(index|__init__)?$/, ""));
  return names.flatMap((name) => {
    const isRelative = name.startsWith(".");
    const stem = stemOf(isRelative ? posix.join(posix.dirname(path), name) : name);
    const fits = (file: string): boolean =>
      isRelative ? stemOf(file) === stem : stemOf(file).endsWith(stem);
    return files.filter((file) => file !== path && fits(file));
  });
}

function quotedPathsIn(line: string): string[] {
  return line.match(/(?<=["'](?:[@~]\/)?)[\w.-]+\/[^"']*(?=["'])|(?<=require\(["'])\.+/g) ?? [];
}

function pythonModulesIn(line: string): string[] {
  const [, from = "", names] = /^\s*(?:from \.*([\w.]*) )?import ([\w., (]*)/.exec(line) ?? [];
  const modules = [from, ...(names?.match(/[\w.]+/g) ?? []).map((name) => `${from}.${name}`)];
  return modules.filter(Boolean).map((name) => name.replaceAll(".", "/"));
}
