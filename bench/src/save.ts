// What undo adds to a prompt of one command, in a new process. The command changes one file.
import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { readFile } from "@byhand/04-four-tools/tools/read-file.ts";
import { createUndo, inCheckpoint, noteChanges, saveBefore } from "@byhand/17-undo/undo/save.ts";
import { Workspace } from "@byhand/core";

const [undoHome, changed = ""] = process.argv.slice(2);
const workspace = new Workspace(".");
const undo = createUndo({ undoHome, workspace, onEvent: console.error });

const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
await inCheckpoint(undo, "Run it.", async () => {
  // Only a tool's needs matter here, so any tool can stand for run_command.
  await saveBefore(undo, { ...readFile, needs: ["process"] }, {}, workspace);
  appendFileSync(changed, "// More.\n");
  await noteChanges(undo);
  assert.equal(undo?.checkpoint?.read().changes.length, 1, "The change was missed.");
});
const { user, system } = process.cpuUsage(cpuAtStart);
console.log(performance.now() - start, (user + system) / 1000);
