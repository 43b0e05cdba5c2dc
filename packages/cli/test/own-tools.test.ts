import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { type Step, say, use } from "@byhand/practice";
import { findPlaces } from "@byhand/providers";
import { bundle, openTerminal } from "@byhand/terminal/testing";
import { describe, expect, test } from "vitest";
import { byhand, jsonLines, MAIN, modelFlags, settingsError } from "./support.ts";

const { course } = findPlaces();
const IMPORTS = 'import { ToolError } from "byhand";\nimport { z } from "zod";\n';

/** A tool's source. What `more` holds replaces the defaults. */
const tool = (name: string, more = "") =>
  `{ name: "${name}", description: "A test.", input: z.object({}), needs: ["external"],
    run: async () => ({ text: "${name} ran" }), ${more} }`;

/** A file in a folder that has no package.json and no packages. */
function fileWith(source: string, name = "my tools.ts") {
  return path.join(makeFolder({ [name]: source }), name);
}
const exporting = (source: string) => fileWith(`${IMPORTS}export const mine = ${source};`);

async function ask(script: Step[], ...flags: string[]) {
  const model = await modelFlags(...script, say("Done."));
  const { stdout } = await byhand("ask", ...model, "--json", "--no-memory", ...flags, "Go");
  const ofType = (wanted: string) => jsonLines(stdout).filter(({ type }) => type === wanted);
  return {
    outcomes: ofType("tool_result").map(({ code, status }) => code ?? status),
    notices: ofType("notice").map(({ message }) => message),
  };
}

describe("tool --from", () => {
  test("runs a copy of the word_count example, under its old name or a new one", async () => {
    const example = path.join(course, "packages/04-four-tools/examples/word-count.ts");
    const rest = ['{"path": "a.txt"}', "-w", makeFolder({ "a.txt": "one two\n" })];
    for (const name of ["word_count", "last_lines"]) {
      const source = readFileSync(example, "utf8").replace("word_count", name);
      const file = fileWith(source.replace("characters.`", "letters.`"));
      const { stdout } = await byhand("tool", "--from", file, name, ...rest);
      expect(stdout).toBe("a.txt: 1 lines, 2 words, 8 letters.\n");
    }
  });

  test.each(["zod", "@byhand/core", "@byhand/agent", "@byhand/04-four-tools/tool.ts"])(
    "an editor or tsx finds %s from work/",
    (name) => {
      const found = createRequire(path.join(course, "work", "last-lines.ts")).resolve(name);
      expect(found.startsWith(course)).toBe(true);
    },
  );

  test.each([
    ["a.ts", `${IMPORTS}export const n: number = 1, s = z.string(), a = ${tool("ping")};`],
    ["a.mts", `${IMPORTS}export const a = ${tool("ping")}; export default [a, ${tool("b")}];`],
    ["a.js", `${IMPORTS}export default ${tool("ping")};`],
    ["a.mjs", `${IMPORTS}export const a = await Promise.resolve(${tool("ping")});`],
    ["a.cjs", `const { z } = require("zod"); module.exports = ${tool("ping")};`],
  ])("finds the tool in %s", async (name, source) => {
    const file = fileWith(source, name);
    const { stdout } = await byhand("tool", "--from", file, "--from", file, "ping");
    expect(stdout).toBe("ping ran\n");
  });

  test.each([
    ['run() { throw new ToolError("NOT_FOUND", "Gone."); }', "Error (NOT_FOUND): Gone."],
    ['run: () => "bare"', "ping ran, but did not return an object such as { text:"],
  ])("reports a tool with %s", async (run, words) => {
    const { stdout, code } = await byhand("tool", "--from", exporting(tool("ping", run)), "ping");
    expect(stdout).toContain(words);
    expect(code).toBe(1);
  });

  test.each([
    [() => path.join(makeFolder(), "gone.ts"), /There is no file .*gone\.ts\./],
    [() => makeFolder(), /is not a \.ts or \.js file/],
    [() => fileWith("{}", "a.json"), /is not a \.ts or \.js file/],
    [() => fileWith("\nconst a = ;"), /could not be loaded.*Unexpected token.*tools\.ts:2/s],
    [() => fileWith('import "./gone.ts";'), /could not be loaded.*\.\/gone\.ts/s],
    [() => fileWith(`${IMPORTS}const a = ${tool("a")};`), /exports no tool/],
    [
      () => exporting(tool("a", "run: undefined")),
      /mine is not a valid tool\.\ntool\.run must be a function/,
    ],
    [() => exporting(`[${tool("a", 'needs: ["net"]')}]`), /mine\[0\] is.*needs\[0\] must be one/s],
    [() => exporting(tool("a", "input: z.object({ d: z.date() })")), /not a valid tool.*Date/s],
    [() => exporting(tool("run_command")), /called run_command, and byhand already has one/],
    [() => exporting(tool("load_skill")), /called load_skill, and byhand already has one/],
    [() => exporting(tool("explore")), /called explore, and byhand already has one/],
  ])("names what is wrong with a file (%#)", async (file, words) => {
    await expect(byhand("tool", "--from", file(), "a")).rejects.toMatchObject(settingsError(words));
  });

  test("names both files when their tools clash", async () => {
    const [one, two] = [exporting(tool("ping")), exporting(tool("ping"))];
    await expect(byhand("tool", "--from", one, "--from", two, "ping")).rejects.toThrow(
      `${two} exports a tool called ping, and ${one} already has one.`,
    );
  });
});

describe("ask --from", () => {
  const both = () => ["--from", exporting(tool("ping")), "--from", exporting(tool("pang"))];
  const DENIED = "PERMISSION_DENIED";

  test.each([
    [[], [DENIED, DENIED]],
    [["--allow-write"], [DENIED, DENIED]],
    [["--allow-tool=ping"], ["success", DENIED]],
    [
      ["--allow-tool=ping", "--allow-tool=pang", "--no-file-read"],
      ["success", "success"],
    ],
    [
      ["--allow-tool=ping", "--read-only"],
      [DENIED, DENIED],
    ],
    [
      ["--allow-tool=ping", "--no-tools"],
      [DENIED, DENIED],
    ],
  ])("with %j, two external tools give %j", async (flags, expected) => {
    const { outcomes } = await ask([use("ping"), use("pang")], ...both(), ...flags);
    expect(outcomes).toEqual(expected);
  });

  test("with no terminal, it names the flag that would allow the tool", async () => {
    expect((await ask([use("ping")], ...both())).notices).toEqual([
      "ping needs your permission, and there is no terminal to ask in. Add --allow-tool ping to allow it.",
    ]);
  });

  test("--allow-tool takes only an external tool, and does not let it write", async () => {
    await expect(ask([], ...both(), "--allow-tool=write_file")).rejects.toMatchObject(
      settingsError(/no tool "write_file" that needs external\.\nChoose from: ping, pang\./),
    );
    const file = exporting(tool("sync", 'needs: ["external", "write"]'));
    const { outcomes } = await ask([use("sync")], "--from", file, "--allow-tool=sync");
    expect(outcomes).toEqual([DENIED]);
  });

  test("a tool that writes must wait until the file has been read", async () => {
    const writes = `needs: ["write"], input: z.object({ path: z.string() }),
      async run({ path }, workspace) { await workspace.write(path, "wiped"); return { text: "" }; }`;
    const folder = makeFolder({ "a.txt": "quince" });
    const script = ["wipe", "read_file", "wipe"].map((name) => use(name, { path: "a.txt" }));
    const flags = ["--from", exporting(tool("wipe", writes)), "-w", folder, "--allow-write"];
    expect((await ask(script, ...flags)).outcomes).toEqual(["CONFLICT", "success", "success"]);
    expect(readFileSync(path.join(folder, "a.txt"), "utf8")).toBe("wiped");
  });

  test("a file that was not named is never loaded", async () => {
    const folder = path.dirname(exporting(tool("ping")));
    expect((await ask([use("ping")], "-w", folder)).outcomes).toEqual(["UNKNOWN_TOOL"]);
  });
});

test("chat --from asks before an external tool runs", async () => {
  const model = await modelFlags(use("ping"), say("It is up."));
  const flags = [...model, "--from", exporting(tool("ping"))];
  const terminal = await openTerminal(await bundle(MAIN), ["chat", "-w", makeFolder(), ...flags]);
  await terminal.waitFor("›");
  terminal.type("Go\r");
  await terminal.waitFor("Run ping with these arguments? It acts outside the workspace.");
  await terminal.waitFor("or no and a reason: ");
  terminal.type("y\r");
  await terminal.waitFor("ping ran");
  await terminal.waitFor("It is up.");
});
