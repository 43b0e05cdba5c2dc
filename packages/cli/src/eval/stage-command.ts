import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { StageCommand } from "@byhand/07-evals/evals/as-process.ts";
import { IS_INSTALLED } from "@byhand/core";
import { findPlaces } from "@byhand/providers";
import type { Flags } from "@byhand/terminal";
import { mainOf, type Stage } from "../course/stages.ts";

/** How to start a stage on the model that these flags name. Keys stay in the environment. */
export function commandFor(stage: Stage, flags: Flags): StageCommand {
  const { home, envFile } = findPlaces();
  const { provider, model, baseUrl, timeout, wire, fault } = flags;
  const modelFlags = Object.entries({ provider, model, "base-url": baseUrl, timeout, wire, fault })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name}=${value}`);
  return {
    program: process.execPath,
    args: [...loaderFlags(), mainOf(stage), ...modelFlags],
    env: { ...process.env, BYHAND_ENV_FILE: envFile, BYHAND_SHARED_SKILLS: "off" },
    models: path.join(home, "models"),
  };
}

function loaderFlags(): string[] {
  if (IS_INSTALLED) return [];
  const tsx = createRequire(path.join(findPlaces().course, "package.json")).resolve("tsx");
  return ["--import", pathToFileURL(tsx).href];
}
