import fs from "node:fs";
import path from "node:path";
import type { Tool } from "@byhand/04-four-tools/tool.ts";
import { Workspace, type WorkspaceOptions } from "@byhand/core";
import { type Files, makeFolder } from "@byhand/core/testing";
import { z } from "zod";
import { createUndo, inCheckpoint, noteChanges, saveBefore } from "../src/undo/save.ts";
import { undoLast } from "../src/undo/take-back.ts";

export const onWindows = process.platform === "win32";

/** Does what a command might, with no process to wait for. */
export function commandTool(work: () => unknown): Tool {
  const run = async () => ({ text: String(await work()) });
  return { name: "command", description: "Does it.", input: z.object({}), needs: ["process"], run };
}

/** All that is in a folder: each path's kind, mode, and bytes or target. */
export function treeOf(root: string, folder = "", tree: Record<string, string> = {}) {
  for (const name of fs.readdirSync(path.join(root, folder))) {
    const file = path.posix.join(folder, name);
    const absolute = path.join(root, file);
    const stats = fs.lstatSync(absolute);
    const mode = stats.mode.toString(8);
    if (stats.isSymbolicLink()) tree[file] = `link ${fs.readlinkSync(absolute)}`;
    else tree[file] = `${mode} ${stats.isFile() ? fs.readFileSync(absolute, "latin1") : ""}`;
    if (stats.isDirectory()) treeOf(root, file, tree);
  }
  return tree;
}

/** A workspace, and calls that are saved as `runCall` saves them. */
export function open(files: Files = {}, options: WorkspaceOptions = {}, home = "../home") {
  return reopen(makeFolder(files), options, home);
}

export function reopen(root: string, options: WorkspaceOptions = {}, home = "../home") {
  const at = (file: string) => path.join(root, file);
  const workspace = new Workspace(root, options);
  const settings = { workspace, undoHome: at(home), onEvent: () => {} };
  const saving = createUndo(settings);

  async function call(tool: Tool): Promise<void> {
    try {
      const watched = await saveBefore(saving, tool, {}, workspace);
      await tool.run({}, watched, undefined, { id: "1", onEvent: settings.onEvent });
    } finally {
      await noteChanges(saving);
    }
  }
  const command = (work: () => unknown) => call(commandTool(work));
  const write = (file: string, text: string) =>
    call({
      ...commandTool(() => {}),
      needs: ["write"],
      preview: () => workspace.preview(file, text),
      run: async (_, watched) => ({ text: (await watched.write(file, text)).path }),
    });
  const prompt = (work: () => Promise<unknown>) => inCheckpoint(saving, "A prompt.", work);
  const shelves = at(`${home}/checkpoints`);
  return {
    root,
    at,
    call,
    command,
    write,
    prompt,
    /** A prompt of one command. */
    run: (work: () => unknown) => prompt(() => command(work)),
    undo: () => undoLast(settings),
    tree: () => treeOf(root),
    read: (file: string) => fs.readFileSync(at(file), "utf8"),
    put: (file: string, text: string | Uint8Array) => {
      fs.mkdirSync(path.dirname(at(file)), { recursive: true });
      fs.writeFileSync(at(file), text);
    },
    remove: (file: string) => fs.rmSync(at(file), { recursive: true }),
    move: (from: string, to: string) => fs.renameSync(at(from), at(to)),
    stored: (name = "") => path.join(shelves, fs.readdirSync(shelves)[0] ?? "", name),
  };
}
