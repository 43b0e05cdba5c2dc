import { readFileSync } from "node:fs";
import path from "node:path";
import { findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import { makeFolder } from "@byhand/core/testing";
import { createSimulator, type Step, say } from "@byhand/practice";
import { envServing } from "@byhand/providers/testing";
import { bundle, openTerminal, runInProcess } from "@byhand/terminal/testing";
import { describe, expect, test } from "vitest";

const MAIN = new URL("../src/main.ts", import.meta.url);
const FILES = {
  "one.mjs": "export const one = 2;\n",
  "test.mjs": 'import { one } from "./one.mjs";\nprocess.exit(one - 1);\n',
};

async function open(script: Step[]) {
  const folder = makeFolder(FILES);
  const server = createSimulator(script);
  const { OPENAI_BASE_URL: url = "" } = await envServing(server.fetch);
  const args = ["--base-url", url, "--model", "scripted", "-w", folder, "--allow-command", "node"];
  const disk = () => readFileSync(path.join(folder, "one.mjs"), "utf8");
  return { server, args, disk, env: { BYHAND_HOME: makeFolder() } };
}

describe.skipIf(!findSandbox().sandbox)("on the command line", () => {
  test("with nobody to allow a write, it names the flag and sends no request", async () => {
    const { server, args, env } = await open([]);
    const { code, stdout } = await runInProcess(MAIN, [...args, "--fix", "node test.mjs"], { env });
    expect([code, server.requests]).toEqual([3, []]);
    expect(stdout).toContain("--allow-write");
  });

  test("a second /fix is not answered from the cache, and /undo takes it back", async () => {
    const script = [say("No idea."), say("```\nexport const one = 1;\n```")];
    const { args, env, disk } = await open(script);
    const flags = [...args, "--allow-write", "--tries", "1"];
    const terminal = await openTerminal(await bundle(MAIN), flags, { env });
    for (const [line, shown] of [
      ["/fix node test.mjs", "nothing was fixed"],
      ["/fix node test.mjs", "+ export const one = 1;"],
      ["/undo", "taken back"],
    ]) {
      await terminal.waitFor("›");
      terminal.type(`${line}\r`);
      await terminal.waitFor(shown);
    }
    expect(disk()).toBe(FILES["one.mjs"]);
  });
});
