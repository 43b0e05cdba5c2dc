import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import type { Workspace } from "@byhand/core";
import { keepCopy } from "@byhand/core/storage";
import { findPlaces, guardedWorkspace } from "@byhand/providers";
import type { Flags } from "./flags.ts";
import { createPrinter } from "./print.ts";

/** The learner's copy of the sample project, made at first use so the original stays intact. */
export function sampleFolder(): string {
  const { course, work } = findPlaces();
  const folder = path.join(work, "sample");
  if (existsSync(folder)) return folder;

  // Copied to a draft folder and then renamed, so that a crash cannot leave half a copy.
  mkdirSync(work, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    cpSync(path.join(course, "sample"), draft, { recursive: true });
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** With `keepsCopies`, each file is copied to the agent's own folder before it is overwritten. */
export function openWorkspace(flags: Flags, keepsCopies = false): Workspace {
  function keep(file: string, bytes: Uint8Array): void {
    const message = keepCopy(findPlaces().home, file, bytes);
    createPrinter(flags.json === true)({ type: "notice", message });
  }
  return guardedWorkspace(flags.workspace ?? sampleFolder(), flags, keepsCopies ? keep : undefined);
}
