// dist/course is laid out as the checkout is, so `list`, `diff`, `new` and `reset` read either alike.
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { listStages } from "../../packages/cli/src/course/stages.ts";
import { extrasOf, loadExercise } from "../../packages/cli/src/exercise/starter.ts";
import { PROJECT_SOURCES } from "../../packages/cli/src/project.ts";
import { DIST, PACKAGES, ROOT } from "./folders.ts";

const COURSE = path.join(DIST, "course");

/** Entry points for what is loaded by its path: each stage, and each task of `byhand eval`. */
export function coursePrograms(): Record<string, string> {
  const tasks = path.join(PACKAGES, "07-evals/tasks");
  return Object.fromEntries([
    ...listStages().map(({ id, folder }) => [
      `course/packages/${id}/main`,
      path.join(folder, "src/main.ts"),
    ]),
    ...readdirSync(tasks)
      .filter(isNotLitter)
      .map((file) => [
        `course/packages/07-evals/tasks/${path.parse(file).name}`,
        path.join(tasks, file),
      ]),
  ]);
}

export async function copyCourse(): Promise<void> {
  copy(path.join(ROOT, "sample"), path.join(COURSE, "sample"));
  for (const file of PROJECT_SOURCES) {
    copy(path.join(ROOT, file), path.join(COURSE, file));
  }
  for (const stage of listStages()) {
    const { id, title, lesson, folder } = stage;
    const target = path.join(COURSE, "packages", id);
    copy(path.join(folder, "src"), path.join(target, "src"));
    if (existsSync(path.join(folder, "steps")))
      copy(path.join(folder, "steps"), path.join(target, "steps"));
    const manifest = JSON.stringify({ description: title, lesson, type: "module" });
    writeFileSync(path.join(target, "package.json"), manifest);

    const exercise = await loadExercise(stage);
    const data = `export const exercise = ${JSON.stringify(exercise)};\n`;
    writeFileSync(path.join(target, "exercise.js"), data);
    for (const file of extrasOf(exercise)) copy(path.join(folder, file), path.join(target, file));
  }
}

function copy(from: string, to: string): void {
  cpSync(from, to, { recursive: true, filter: isNotLitter });
}

function isNotLitter(file: string): boolean {
  return !/^\.|~$/.test(path.basename(file));
}
