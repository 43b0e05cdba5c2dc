// A made-up .env in a throwaway folder. The calls are made by this file: no model is involved.
import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { readFile } from "@byhand/04-four-tools/tools/read-file.ts";
import { messageOf, Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { execute, findSandbox } from "../src/commands/sandbox.ts";

const workspace = new Workspace(
  makeFolder({
    ".env": "VET_PASSWORD=made-up-lettuce\n",
    "../diary.txt": "This file is outside the workspace.\n",
  }),
);
const cat = process.platform === "win32" ? "type" : "cat";
const outside = process.platform === "win32" ? "..\\diary.txt" : "../diary.txt";

function show(call: string, result: string): void {
  console.log(`● ${call}\n${result.trimEnd().replace(/^/gm, "  │ ")}`);
}

const { sandbox, problem } = process.argv.includes("--sandbox") ? findSandbox() : {};
if (problem) console.log(`No sandbox: ${problem}`);

for (const path of [".env", outside]) {
  const read = readFile.run({ path }, workspace);
  show(`read_file ${path}`, await read.then(({ text }) => text, messageOf));

  const command = `${cat} ${path}`;
  const { text } = await execute(command, { workspace, sandbox, writable: false, seconds: 20 });
  show(`run_command ${command}`, text);
}
rmSync(dirname(workspace.root), { recursive: true });
