import { cpSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { oneFileProject, writeFiles } from "@byhand/cli/course";
import { findPlaces } from "@byhand/providers";
import { COURSE } from "../folders.ts";

/** A temporary folder to run in, which holds `work/sample` as a learner's checkout does. */
export function makeScratch(files: Readonly<Record<string, string>> = {}): string {
  const scratch = realpathSync.native(mkdtempSync(path.join(tmpdir(), "byhand-scratch-")));
  const sample = path.join(scratch, "work", "sample");
  cpSync(path.join(COURSE, "sample"), sample, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(sample, name)), { recursive: true });
    writeFileSync(path.join(sample, name), content);
  }
  return scratch;
}

/** Writes the reader's project as it is after a step, with links in place of an install. */
export function addAgent(scratch: string, step: string): void {
  const project = path.join(scratch, "work", "my-agent");
  writeFiles(project, oneFileProject(step));
  mkdirSync(path.join(project, "node_modules"));
  const owners = { openai: "packages/06-permissions", tsx: ".", ".bin": "." };
  for (const [name, owner] of Object.entries(owners)) {
    const installed = path.join(COURSE, owner, "node_modules", name);
    symlinkSync(installed, path.join(project, "node_modules", name), "junction");
  }
}

/** Lets the local model use your saved states, so that not every take starts cold. */
export function shareModels(scratch: string): void {
  const models = path.join(findPlaces().home, "models");
  mkdirSync(models, { recursive: true });
  mkdirSync(path.join(scratch, "home"), { recursive: true });
  symlinkSync(models, path.join(scratch, "home", "models"), "junction");
}
