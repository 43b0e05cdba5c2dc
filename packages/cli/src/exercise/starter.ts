// An exercise is the project of `byhand new --stage`, with holes where the lesson's code was.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { isFunction, type Node } from "@babel/types";
import { type Exercise, type Hole, IS_INSTALLED, messageOf } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import { blockAt } from "../course/excerpt.ts";
import type { Stage } from "../course/stages.ts";
import { type Files, readText, readTexts, toJson } from "../files.ts";
import { stageProject } from "../project.ts";
import { NOT_WRITTEN } from "./folder.ts";

export async function loadExercise({ folder }: Stage): Promise<Exercise> {
  const file = path.join(folder, IS_INSTALLED ? "exercise.js" : "exercise.ts");
  const loaded: { exercise: Exercise } = await import(pathToFileURL(file).href);
  const { task, holes } = loaded.exercise;
  return {
    ...loaded.exercise,
    holes: holes.map((hole) => ({ write: itemFor(hole, task), ...hole })),
  };
}

/** The item of the task's list that starts with the name of the hole's function or constant. */
function itemFor({ at }: Hole, task: string): string | undefined {
  const name = at.match(/\w+/g)?.at(-1);
  return new RegExp(`^- (\`${name}\`.*(\n  .*)*)`, "m").exec(task)?.[1];
}

/** The files that the project gets from the stage's folder, beside its source. */
export function extrasOf({ examples = [], test }: Exercise): readonly string[] {
  return test ? [...examples, test] : examples;
}

export function solutionOf(stage: Stage, exercise: Exercise): Files {
  const files = new Map([...stageProject(stage), ...readTexts(findPlaces().course, "sample")]);
  for (const file of extrasOf(exercise)) files.set(file, readText(path.join(stage.folder, file)));
  if (exercise.test) {
    const manifest = JSON.parse(files.get("package.json") ?? "");
    manifest.scripts.test = `tsx --test --test-reporter=spec ${exercise.test}`;
    files.set("package.json", toJson(manifest));
  }
  return files;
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

export function cutHole(source: string, { file, at, write, standIn }: Hole): string {
  const block = blockAt(source, at);
  const value = innermost(block);
  if (!write) throw new Error(`No item of the task starts with the name in "${at}".`);
  const comment = [`${NOT_WRITTEN}.`, ...write.split("\n")].map((line) => `// ${line.trim()}`);
  const swap = (node: Node, code: string): string =>
    source.slice(0, node.start ?? 0) + code + source.slice(node.end ?? 0);
  const lineStart = source.lastIndexOf("\n", block.start ?? 0) + 1;
  const indent = /^ */.exec(source.slice(lineStart))?.[0] ?? "";

  if (!isFunction(value)) {
    if (!standIn) throw new Error(`"${at}" is no function, so it needs a stand-in.`);
    const swapped = swap(value, standIn);
    const above = comment.map((line) => `${indent}${line}\n`).join("");
    return swapped.slice(0, lineStart) + above + swapped.slice(lineStart);
  }
  const body = standIn ?? `throw new Error("${NOT_WRITTEN}: see ${file}.");`;
  const lines = [...comment, ...body.split("\n").filter(Boolean)];
  return swap(value.body, `{\n${lines.map((line) => `${indent}  ${line}\n`).join("")}${indent}}`);
}

/** The function or value that is behind `export` or `const name =`. */
function innermost(node: Node): Node {
  if (node.type === "ExportNamedDeclaration" && node.declaration) {
    return innermost(node.declaration);
  }
  return node.type === "VariableDeclaration" ? (node.declarations[0]?.init ?? node) : node;
}
