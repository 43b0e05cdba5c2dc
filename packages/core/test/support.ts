import fs from "node:fs";
import path from "node:path";
import { ToolError, Workspace, type WorkspaceOptions } from "../src/index.ts";
import { type Files, makeFolder } from "../src/testing.ts";

export function open(files: Files = {}, options: WorkspaceOptions = {}) {
  const root = makeFolder(files);
  const at = (name: string) => path.join(root, name);
  const link = (name: string, target: string) => fs.symlinkSync(target, at(name));
  return { workspace: new Workspace(root, options), root, at, link };
}

/** The error that `call` must fail with. */
export async function failure(call: Promise<unknown>) {
  const outcome = await call.catch((thrown: unknown) => thrown);
  if (outcome instanceof ToolError) return outcome;
  throw new Error(`Expected a ToolError, got ${JSON.stringify(outcome)}`);
}

export const codeOf = async (call: Promise<unknown>) => (await failure(call)).code;

export const onWindows = process.platform === "win32";
