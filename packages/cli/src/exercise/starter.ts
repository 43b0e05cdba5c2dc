import path from "node:path";
import { isFunction, type Node } from "@babel/types";
import { type Exercise, type Hole, messageOf } from "@byhand/core";
import { blockAt } from "../course/excerpt.ts";
import { readPart, wholeSource } from "../course/source.ts";
import type { Stage } from "../course/stages.ts";
import type { Files } from "../files.ts";
import { NEW_TASK_FOLDER } from "./folder.ts";

export const NOT_WRITTEN = "Not written yet";

/** The stage's whole source, with any example that it imports, as 05's main.ts does. */
export function copyOf(stage: Stage): Files {
  const files = new Map(wholeSource(stage).map((file) => [file.path, file.text]));
  const examples = readPart(stage, "examples");
  // A map's iterator also visits what is added on the way.
  for (const [file, text] of files) {
    for (const [, name = ""] of text.matchAll(/"(\.\.?\/[^"]+)"/g)) {
      const imported = path.posix.join(path.posix.dirname(file), name);
      const example = examples.get(imported);
      if (example !== undefined) files.set(imported, example);
    }
  }
  return files;
}

/** A copy of the stage, its new task, and any example of its own that has a hole. */
export function solutionOf(stage: Stage, { holes }: Exercise): Files {
  const examples = [...readPart(stage, "examples")].filter(([name]) =>
    holes.some(({ file }) => file === name),
  );
  return new Map([...copyOf(stage), ...examples, ...readPart(stage, NEW_TASK_FOLDER)]);
}

export function starterOf(stage: Stage, exercise: Exercise): Files {
  const { holes, newTask } = exercise;
  return withHoles(solutionOf(stage, exercise), [...holes, ...(newTask?.holes ?? [])]);
}

export function withHoles(solution: Files, holes: readonly Hole[]): Files {
  const files = new Map(solution);
  for (const hole of holes) {
    try {
      files.set(hole.file, cutHole(files.get(hole.file) ?? "", hole));
    } catch (error) {
      const cause = `The starter cannot be made from ${hole.file}: ${messageOf(error)}`;
      throw new Error(`${cause}\nIf you have changed that file of the stage, restore it.`);
    }
  }
  return files;
}

/** Each place that still says "Not written yet", as `file:line`. */
export function openHoles(files: Files): string[] {
  return [...files].flatMap(([file, text]) =>
    text.split("\n").flatMap((line, at) => (line.includes(NOT_WRITTEN) ? `${file}:${at + 1}` : [])),
  );
}

export function cutHole(source: string, { file, at, write, standIn }: Hole): string {
  const block = blockAt(source, at);
  const value = innermost(block);
  const lineStart = source.lastIndexOf("\n", block.start ?? 0) + 1;
  const indent = /^ */.exec(source.slice(lineStart))?.[0] ?? "";
  const comment = write.split("\n").map((line) => `// ${line}`);
  const lines = [...comment, `throw new Error(${JSON.stringify(`${NOT_WRITTEN}: see ${file}.`)});`];
  const swap = (node: Node, code: string): string =>
    source.slice(0, node.start ?? 0) + code + source.slice(node.end ?? 0);

  if (standIn !== undefined) {
    const swapped = swap(value, standIn);
    const above = comment.map((line) => `${indent}${line}\n`).join("");
    return swapped.slice(0, lineStart) + above + swapped.slice(lineStart);
  }
  if (!isFunction(value)) return swap(block, lines.join(`\n${indent}`));
  return swap(value.body, `{\n${lines.map((line) => `${indent}  ${line}\n`).join("")}${indent}}`);
}

/** The function or value that is behind `export`, `const name =` or `name:`. */
function innermost(node: Node): Node {
  if (node.type === "ExportNamedDeclaration" && node.declaration)
    return innermost(node.declaration);
  if (node.type === "VariableDeclaration") return node.declarations[0]?.init ?? node;
  return node.type === "ObjectProperty" ? node.value : node;
}
