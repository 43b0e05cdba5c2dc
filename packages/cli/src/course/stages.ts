import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { IS_INSTALLED, SettingsError } from "@byhand/core";
import { findPlaces } from "@byhand/providers";

export interface Stage {
  readonly number: number;
  /** The name of its folder and package, such as `03-agent-loop`. */
  readonly id: string;
  readonly title: string;
  /** The file that carries the chapter's lesson, such as `src/agent.ts`. A diff opens on it. */
  readonly lesson: string;
  /** The package's absolute path. */
  readonly folder: string;
}

/** Every `packages/NN-*`, in order. */
export function listStages(): Stage[] {
  const packages = path.join(findPlaces().course, "packages");
  return readdirSync(packages)
    .filter((id) => /^\d\d-/.test(id))
    .sort()
    .flatMap((id) => {
      const folder = path.join(packages, id);
      const manifest = path.join(folder, "package.json");
      // Switching branches can leave a folder that holds only node_modules.
      if (!existsSync(manifest)) return [];
      const { description: title, lesson } = JSON.parse(readFileSync(manifest, "utf8"));
      return [{ number: Number.parseInt(id, 10), id, title, lesson, folder }];
    });
}

export const STAGE_HELP = "such as 3, 03 or 03-agent-loop";

/** `3`, `03` and `03-agent-loop` all name the same stage. */
export function findStage(name: string): Stage {
  const stages = listStages();
  const number = /^\d+$/.test(name) ? Number(name) : undefined;
  const stage = stages.find((stage) => stage.id === name || stage.number === number);
  if (stage) return stage;
  const choices = stages.map(({ id }) => id).join(", ");
  throw new SettingsError(
    `There is no stage "${name}".\nChoose one of ${choices}. The number alone will do.`,
  );
}

/** The program that runs a stage. An installed package holds it compiled, beside the source. */
export function mainOf({ folder }: Stage): string {
  return path.join(folder, IS_INSTALLED ? "main.js" : "src/main.ts");
}
