// The packed command's main jobs, against a scripted server, on any Node.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Files, makeFolder } from "../../packages/core/src/testing.ts";
import {
  createSimulator,
  type Responder,
  type Step,
  say,
  use,
} from "../../packages/practice/src/index.ts";
import { serve } from "../../packages/practice/src/serve.ts";
import type { Node } from "./nodes.ts";
import { install, JARS_SERVER, newFolder, packHead, type Ran, userEnvironment } from "./project.ts";

const DONE = say("Done.");
const READ = use("read_file", { path: "a.txt" });
const ANSWERED = { status: 0, stdout: "Done.\n" };

// With no sandbox, a command needs a yes. There is no terminal here, but the library can give one.
const PROGRAM = `
import { createAgent } from "byhand";

const [baseUrl, seconds] = process.argv.slice(2);
const agent = createAgent({
  baseUrl,
  model: "scripted",
  workspace: ".",
  permissions: { write: "allow", process: "ask" },
  approve: async () => ({ choice: "yes" }),
  commandTimeout: Number(seconds),
});
const { answer, tools } = await agent.run({ prompt: "Go" });
console.log(JSON.stringify({ answer, told: tools.map((tool) => tool.text) }));
`;

const WAITS = `
setInterval(() => require("node:fs").existsSync("stop") && process.exit(), 100);
setTimeout(() => (console.log("ran to its end"), process.exit()), 60_000);
`;

interface Bench {
  readonly workspace: string;
  /** The body of each request so far, as JSON. */
  sent(): string[];
  byhand(...args: string[]): Promise<Ran>;
  /** The same, with the scripted server as its model. */
  scripted(...args: string[]): Promise<Ran>;
  /** Runs the library, and gives its answer and what each tool told the model. */
  library(commandTimeout?: number): Promise<{ answer: string; told: string[] }>;
}

export function testMainJobs(findNode: () => Node): void {
  const project = newFolder();
  let node: Node;

  beforeAll(() => {
    node = findNode();
    install(project, packHead(), "--omit=optional");
    writeFileSync(path.join(project, "program.js"), PROGRAM);
  });
  afterAll(() => node?.close?.());

  const isWindows = (): boolean => node.system === "win32" || node.system === "wine";

  async function bench(script: Step[] | Responder, files: Files = {}): Promise<Bench> {
    const { fetch, requests } = createSimulator(script);
    const { url, close } = await serve(fetch);
    onTestFinished(close);
    const workspace = makeFolder({ "a.txt": "marmalade\n", ...files });
    const home = newFolder();
    const own = {
      HOME: home,
      USERPROFILE: home,
      BYHAND_HOME: node.spell(home),
      ANY_NAME: "made-up-secret",
    };
    const env = { ...userEnvironment(), ...node.env, ...own };

    const start = (file: string, args: string[]): Promise<Ran> =>
      runToFiles([...node.start, node.spell(path.join(project, file)), ...args], workspace, env);
    const byhand = (...args: string[]): Promise<Ran> =>
      start("node_modules/byhand/dist/cli/main.js", args);
    return {
      workspace,
      sent: () => requests.map(({ body }) => JSON.stringify(body)),
      byhand,
      scripted: (...args) => byhand(...args, "--base-url", url, "--model", "scripted"),
      async library(commandTimeout = 60): ReturnType<Bench["library"]> {
        const ran = await start("program.js", [url, `${commandTimeout}`]);
        expect(ran).toMatchObject({ status: 0, stderr: "" });
        return JSON.parse(ran.stdout);
      },
    };
  }

  /** What the model is told of a command. */
  async function resultOf(command: string, files?: Files): Promise<string | undefined> {
    const { library } = await bench([use("run_command", { command }), DONE], files);
    return (await library()).told[0];
  }

  test("ask reads a file, and neither a secret nor a file outside", async () => {
    const reads = ["a.txt", ".ENV", "..\\diary.txt"].map((path) => use("read_file", { path }));
    const files = { ".ENV": "hidden", "../diary.txt": "hidden" };
    const { scripted, sent } = await bench([...reads, DONE], files);
    expect(await scripted("ask", "Read")).toMatchObject(ANSWERED);
    expect(sent()[3]).toMatch(/marmalade.*ACCESS_DENIED.*ACCESS_DENIED/);
  });

  test("a search names a file with forward slashes", async () => {
    const script = [use("search_files", { pattern: "quince" }), DONE];
    const { scripted, sent } = await bench(script, { "deep down/café.txt": "Quince jelly" });
    expect(await scripted("ask", "Search")).toMatchObject(ANSWERED);
    expect(sent()[1]).toMatch(/deep down\/café\.txt.*Quince jelly/);
  });

  test("an edit keeps CRLF", async () => {
    const edit = use("edit_file", { path: "a.txt", old_text: "a\nb", new_text: "a\né\nb" });
    const { scripted, workspace } = await bench([READ, edit, DONE], { "a.txt": "a\r\nb\r\n" });
    expect(await scripted("ask", "--allow-write", "Edit")).toMatchObject(ANSWERED);
    expect(readFileSync(path.join(workspace, "a.txt"), "utf8")).toBe("a\r\né\r\nb\r\n");
  });

  test("a session is listed, and --continue goes on with it", async () => {
    const { scripted, byhand, sent } = await bench([say("Noted."), DONE]);
    await scripted("ask", "I am Ada");
    expect((await byhand("sessions")).stdout).toContain("I am Ada");
    expect(await scripted("ask", "--continue", "Who am I?")).toMatchObject(ANSWERED);
    expect(sent()[1]).toMatch(/I am Ada.*Noted.*Who am I/);
  });

  test("a long job is compacted, and keeps its prompt", async () => {
    const names = ["1", "2", "3", "4", "5", "6", "7", "8"];
    const pages = Object.fromEntries(names.map((n) => [n, `Page ${n} goes on.\n`.repeat(150)]));
    const reads = names.map((path) => use("read_file", { path }));
    const script: Responder = ({ tools }) => (tools.length > 0 && reads.shift()) || DONE;
    const { scripted, sent } = await bench(script, pages);
    const { status, stdout } = await scripted("ask", "--json", "--context-size=4000", "Read all");
    expect([status, stdout]).toEqual([0, expect.stringContaining('"type":"compacted"')]);
    expect(sent().at(-1)).toMatch(/Read all.*Page 8 goes on/);
  });

  test("a skill's body is sent only when it is asked for", async () => {
    const skill = "---\r\nname: jam\r\ndescription: Making jam\r\n---\r\nBoil it.";
    const files = { ".agents/skills/jam/SKILL.md": skill };
    const { scripted, sent } = await bench([use("load_skill", { name: "jam" }), DONE], files);
    expect(await scripted("ask", "Hi")).toMatchObject(ANSWERED);
    expect(sent().map((body) => body.includes("Boil it."))).toEqual([false, true]);
  });

  test("a stdio MCP server answers, and is ended though it outlives its input", async () => {
    const mcpServers = { jars: { command: "node", args: ["server.cjs"] } };
    const linger = 'setTimeout(() => require("node:fs").writeFileSync("outlived", ""), 60_000);';
    const files = {
      "servers.json": JSON.stringify({ mcpServers }),
      "server.cjs": JARS_SERVER + linger,
    };
    const { scripted, sent, workspace } = await bench([use("jars__count"), DONE], files);
    const flags = ["--mcp-config", "servers.json", "--allow-tool", "jars__count"];
    expect(await scripted("ask", ...flags, "Count")).toMatchObject(ANSWERED);
    expect(sent()[1]).toContain("Twelve jars.");
    expect(existsSync(path.join(workspace, "outlived"))).toBe(false);
  });

  test("undo restores a file, and removes one that was made", async () => {
    const writes = ["a.txt", "new/b.txt"].map((path) =>
      use("write_file", { path, content: "jam" }),
    );
    const { scripted, byhand, workspace } = await bench([READ, ...writes, DONE]);
    const state = (): unknown[] => [
      readFileSync(path.join(workspace, "a.txt"), "utf8"),
      existsSync(path.join(workspace, "new")),
    ];
    await scripted("ask", "--allow-write", "Write");
    expect(state()).toEqual(["jam", true]);
    expect(await byhand("undo")).toMatchObject({ status: 0 });
    expect(state()).toEqual(["marmalade\n", false]);
  });

  test("--output-schema sends a wrong value back, and prints the right one", async () => {
    const schema = { type: "object", properties: { day: { type: "string", format: "date" } } };
    const script = ["Monday", "2026-03-02"].map((day) => use("submit_answer", { day }));
    const { scripted } = await bench(script, { "schema.json": JSON.stringify(schema) });
    const ran = await scripted("ask", "--output-schema", "schema.json", "When?");
    expect(ran).toMatchObject({ status: 0, stdout: '{"day":"2026-03-02"}\n' });
  });

  test("a paused call runs when another process approves it", async () => {
    const write = use("write_file", { path: "b.txt", content: "jam" });
    const { scripted, workspace } = await bench([write, DONE]);
    const file = path.join(workspace, "b.txt");
    const { status, stdout } = await scripted("ask", "--pause", "--json", "Write");
    expect([status, existsSync(file)]).toEqual([3, false]);
    const { pending } = JSON.parse(stdout.trimEnd().split("\n").at(-1) ?? "");
    expect(await scripted("ask", "--continue", "--approve", pending[0].id)).toMatchObject(ANSWERED);
    expect(readFileSync(file, "utf8")).toBe("jam");
  });

  test.each(["3", "9", "16"])("run %s reads a file", async (stage) => {
    const { scripted, sent } = await bench([READ, DONE]);
    expect(await scripted("run", stage, "-w", ".", "Read")).toMatchObject(ANSWERED);
    expect(sent()[1]).toContain("marmalade");
  });

  test("new writes out a stage", async () => {
    const { byhand, workspace } = await bench([]);
    expect(await byhand("new", "own", "--stage", "9")).toMatchObject({ status: 0 });
    const stage = readFileSync(path.join(workspace, "own/src/stage.ts"), "utf8");
    expect(stage).toContain('from "./tools/read-file.ts"');
    expect(existsSync(path.join(workspace, "own/core/src/index.ts"))).toBe(true);
  });

  test("the library answers, and lists its calls", async () => {
    const { library } = await bench([READ, DONE]);
    const told = [expect.stringContaining("marmalade")];
    expect(await library()).toEqual({ answer: "Done.", told });
  });

  test("a command gives its output and its exit code", async () => {
    const command = `node -e "console.log('é 🐢'); process.exitCode = 3"`;
    expect(await resultOf(command)).toBe("é 🐢\n[Exit code 3]");
  });

  test("a command is stopped at its time limit, and survivors are owned up to", async () => {
    const script = [use("run_command", { command: "echo started&& node waits.cjs" }), DONE];
    const { library, workspace } = await bench(script, { "waits.cjs": WAITS });
    onTestFinished(() => writeFileSync(path.join(workspace, "stop"), ""));
    const [told = ""] = (await library(2)).told;
    expect(told).toMatch(/^Error \(TIMEOUT\).*\nstarted$/s);
    // Wine's taskkill cannot end a tree, so there it fails every time.
    expect(told.includes("may still be running")).toBe(node.system === "wine");
  });

  test("a command of several lines runs whole, or is refused whole", async () => {
    const refused = /^Error \(INVALID_PARAM\).*one line/s;
    expect(await resultOf("echo a\necho b")).toMatch(isWindows() ? refused : /^a\nb\n/);
    expect(await resultOf("\necho a\n")).toBe("a\n[Exit code 0]");
  });

  test("a command gets the system's variables, and no others", async () => {
    const told = await resultOf(`node -p "Object.keys(process.env).join(' ').toUpperCase()"`);
    const onWindows = ["PROGRAMDATA", "LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)", "TMP"];
    const names = told?.split(/\s/);
    expect(names).toEqual(expect.arrayContaining(["PATH", ...(isWindows() ? onWindows : [])]));
    expect(names).not.toContain("ANY_NAME");
  });

  test("the shell's own output and a program's are both read right", async () => {
    const command = `echo café&& node -p "'naïve 🐢'"&& echo über`;
    expect(await resultOf(command)).toMatch(/^café\r?\nnaïve 🐢\r?\nüber\n/);
  });

  test("--allow-command is advised only where it works", async () => {
    const run = use("run_command", { command: "node -p 6*7" });
    const { scripted, sent } = await bench([run, DONE, run, DONE]);
    const { stderr } = await scripted("ask", "--allow-process", "Run");
    expect(stderr).toContain("no terminal to ask in");
    await scripted("ask", "--allow-command", "node", "Run");
    expect(stderr.includes("--allow-command")).toBe(sent()[3]?.includes("42\\n[Exit code 0]"));
  });
}

/** Under Wine, Node cannot open a standard stream that is a pipe of ours. */
async function runToFiles(words: string[], cwd: string, env: NodeJS.ProcessEnv): Promise<Ran> {
  const [program = "", ...args] = words;
  const folder = newFolder();
  const stdio = ["in", "out", "err"].map((name) => openSync(path.join(folder, name), "w+"));
  const [status] = await once(spawn(program, args, { cwd, env, stdio }), "exit");
  for (const file of stdio) closeSync(file);
  const read = (name: string): string => readFileSync(path.join(folder, name), "utf8");
  return { status, stdout: read("out"), stderr: read("err") };
}
