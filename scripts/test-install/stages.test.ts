// Every stage stands alone: `byhand new --stage` writes it out, and it runs on a stock client.
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { listStages } from "../../packages/cli/src/course/stages.ts";
import { byhand } from "../../packages/cli/test/support.ts";
import { makeFolder } from "../../packages/core/src/testing.ts";
import {
  call,
  calls,
  createSimulator,
  hang,
  type Responder,
  respond,
  type Step,
  say,
  use,
} from "../../packages/practice/src/index.ts";
import { serve } from "../../packages/practice/src/serve.ts";
import {
  type Finished,
  openTerminal,
  type ProcessOptions,
  runFile,
  type Terminal,
} from "../../packages/terminal/src/testing.ts";
import { JARS_SERVER, mustRun, newFolder } from "./project.ts";

const STAGES = listStages().map(({ number }) => number);
const LAST = Math.max(...STAGES);
const KEY = "made-up-key-0123456789";
const top = newFolder();

const projectOf = (stage: number): string => path.join(top, `${stage}`, "own-agent");
const read = (...parts: string[]): string => readFileSync(path.join(...parts), "utf8");

beforeAll(async () => {
  for (const stage of STAGES) await byhand("new", projectOf(stage), "--stage", `${stage}`);
  mustRun(projectOf(LAST), "npm", ["install", "--no-audit", "--no-fund"]);
  for (const stage of STAGES.slice(0, -1)) shareInstall(projectOf(stage));
});

/** Links only the libraries that the project names, so that one which it forgot is missed. */
function shareInstall(project: string): void {
  const own = JSON.parse(read(project, "package.json"));
  const core = JSON.parse(read(project, "core/package.json"));
  const wanted = [
    [project, { ...own.dependencies, ...own.devDependencies }],
    [path.join(project, "core"), core.dependencies],
  ];
  for (const [owner, libraries] of wanted) {
    for (const name of Object.keys(libraries)) {
      const installed = path.join(projectOf(LAST), "node_modules", name);
      const link = path.join(owner, "node_modules", name);
      mkdirSync(path.dirname(link), { recursive: true });
      symlinkSync(
        name === "@byhand/core" ? path.join(project, "core") : installed,
        link,
        "junction",
      );
    }
  }
}

interface Bench {
  readonly workspace: string;
  readonly home: string;
  /** The body of each request so far, as JSON. */
  sent(): string[];
  run(args: string[], options?: ProcessOptions & { file?: string }): Promise<Finished>;
  open(args: string[]): Promise<Terminal>;
}

/** A stage's project, with a fresh workspace, a fresh home folder and a scripted server. */
async function bench(
  stage: number,
  script: Step[] | Responder,
  files: Record<string, string> = {},
): Promise<Bench> {
  const { fetch, requests } = createSimulator(script);
  const { url, close } = await serve(fetch);
  onTestFinished(close);
  const [workspace, home] = [makeFolder({ "a.txt": "marmalade\n", ...files }), makeFolder()];
  const model = { OPENAI_BASE_URL: url, OPENAI_API_KEY: KEY, OPENAI_MODEL: "scripted" };
  const env = { ...model, HOME: home, USERPROFILE: home, BYHAND_HOME: "", NODE_PATH: "" };
  const program = (file = "src/main.ts"): URL => pathToFileURL(path.join(projectOf(stage), file));
  return {
    workspace,
    home,
    sent: () => requests.map(({ body }) => JSON.stringify(body)),
    run: (args, options) =>
      runFile(program(options?.file), args, { env, cwd: workspace, ...options }),
    open: (args) => openTerminal(program(), args, { env, cwd: workspace }),
  };
}

const READ = use("read_file", { path: "a.txt" });
const WRITE = use("write_file", { path: "a.txt", content: "jam\n" });
const DONE = say("Done.");
const answered = { code: 0, stdout: "Done.\n" };

test.each(STAGES)("stage %i type-checks", (stage) => {
  expect(mustRun(projectOf(stage), process.execPath, ["node_modules/typescript/bin/tsc"])).toBe("");
});

test("the only package of ours that gets installed is the project's own core", () => {
  const lock = read(projectOf(LAST), "package-lock.json");
  expect(new Set(lock.match(/@byhand\/[\w-]+/g))).toEqual(new Set(["@byhand/core"]));
});

describe("each chapter's lesson", () => {
  test("01 sends the prompt and prints the reply, and an HTTP error is one line", async () => {
    const { run, sent } = await bench(1, [DONE, respond(500, { error: { message: "Down." } })]);
    expect(await run(["Hello"])).toEqual({ ...answered, stderr: "" });
    expect(sent()[0]).toContain('{"role":"user","content":"Hello"}');
    expect(await run(["Hello"])).toEqual({ code: 1, stdout: "", stderr: "500 Down.\n" });
  });

  test("02 reads a file, and none outside", async () => {
    const { run, sent } = await bench(2, [READ, DONE, use("read_file", { path: "../b" }), DONE]);
    const stderr = expect.stringContaining("read_file");
    expect(await run(["Read"])).toEqual({ ...answered, stderr });
    await run(["Read"]);
    expect(sent()[1]).toContain("marmalade");
    expect(sent()[3]).toContain("ACCESS_DENIED");
  });

  test("03 loops, and stops at the cap", async () => {
    const { run, sent } = await bench(3, [use("list_files"), READ, READ]);
    expect(await run(["--max-steps", "3", "Look"])).toMatchObject({ code: 3, stdout: "" });
    expect(sent()).toHaveLength(3);
    expect(sent()[2]).toContain("marmalade");
  });

  test.each([4, 5])("0%i searches and writes", async (stage) => {
    const script = [use("search_files", { pattern: "quince" }), WRITE, DONE];
    const { run, sent, workspace } = await bench(stage, script, { "deep/b.txt": "quince" });
    expect(await run(["--allow-write", "Go"])).toMatchObject(answered);
    expect(sent()[1]).toContain("deep/b.txt");
    expect(read(workspace, "a.txt")).toBe("jam\n");
  });

  test("06 writes nothing with nobody to ask, and --read-only offers no write", async () => {
    const { run, sent, workspace } = await bench(6, [WRITE, DONE, WRITE, DONE]);
    expect(await run(["Write"], { input: "y\n" })).toMatchObject(answered);
    await run(["--allow-write", "--read-only", "Write"]);
    expect(sent()[1]).toContain("PERMISSION_DENIED");
    expect(sent()[2]).not.toContain("write_file");
    expect(read(workspace, "a.txt")).toBe("marmalade\n");
  });

  test("07 scores the agent on the project's task", async () => {
    const script = [use("search_files", { pattern: "trowel" }), say("tools.txt"), say("No idea.")];
    const { run } = await bench(7, script);
    const { code, stdout } = await run(["--trials", "2"], { file: "src/eval.ts" });
    expect(stdout).toMatch(/\| find +\| 1 of 2/);
    expect(code).toBe(0);
  });

  test("08 edits a file only once it has been read", async () => {
    const edit = use("edit_file", { path: "a.txt", old_text: "marma", new_text: "remou" });
    const { run, sent, workspace } = await bench(8, [edit, READ, edit, DONE]);
    expect(await run(["--allow-write", "Edit"])).toMatchObject(answered);
    expect(sent()[1]).toContain("CONFLICT");
    expect(read(workspace, "a.txt")).toBe("remoulade\n");
  });

  // Whether it is asked about depends on this machine's sandbox, so here no program is allowed.
  test("09 shows a command, and runs it without the key", async () => {
    const command = `node -p "'key:' + process.env.OPENAI_API_KEY"`;
    const { open, sent } = await bench(9, [use("run_command", { command }), DONE]);
    const terminal = await open(["--allow-process", "Run"]);
    await terminal.waitFor(command);
    await terminal.waitFor("[y/n]");
    terminal.type("y\r");
    expect(await terminal.exited).toBe(0);
    expect(sent()[1]).toContain("key:undefined");
  });

  test("10 tries a 429 again after Retry-After, and a 401 never", async () => {
    const busy = respond(429, { error: { message: "Busy." } }, { "retry-after": "0.02" });
    const { run, sent } = await bench(10, [
      busy,
      DONE,
      respond(401, { error: { message: "No." } }),
    ]);
    const { code, stdout } = await run(["--json", "Hi"]);
    expect(stdout).toContain('{"type":"retry","cause":"429 Busy.","waitMs":20}');
    expect(code).toBe(0);
    expect(await run(["Hi"])).toEqual({ code: 1, stdout: "", stderr: "401 No.\n" });
    expect(sent()).toHaveLength(3);
  });

  test("11 joins a call from its pieces, and runs none of a stream that was cut", async () => {
    const { run, sent, workspace } = await bench(11, [
      calls([call("write_file", { path: "a.txt", content: "jam" })], {
        stream: { cut: [2], breakOff: { after: 6, by: "drop" } },
      }),
      calls([call("read_file", { path: "a.txt" })], { stream: { cut: [2] } }),
      say("Done 🐢", { stream: { cut: [1] } }),
    ]);
    expect(await run(["--allow-write", "Go"])).toMatchObject({ code: 0, stdout: "Done 🐢\n" });
    expect(sent()[1]).toBe(sent()[0]);
    expect(sent()[2]).toContain("marmalade");
    expect(read(workspace, "a.txt")).toBe("marmalade\n");
  });

  test("12 continues in a new process, and keeps its sessions from tools and the key from them", async () => {
    const peek = use("list_files", { path: ".my-agent/sessions" });
    const { run, sent, home } = await bench(12, [say("Noted."), peek, DONE]);
    await run(["-w", home, `I am Ada, and my key is ${KEY}`]);
    expect(await run(["-w", home, "--continue", "Who am I?"])).toMatchObject(answered);
    expect(sent()[1]).toMatch(/I am Ada.*Noted.*Who am I/);
    expect(sent()[2]).toContain("ACCESS_DENIED");
    const sessions = path.join(home, ".my-agent/sessions");
    const stored = readdirSync(sessions).map((name) => read(sessions, name));
    expect(stored).toEqual([expect.stringContaining("my key is [key]")]);
  });

  test("13 compacts a long job, and keeps its prompt", async () => {
    const names = ["1.txt", "2.txt", "3.txt", "4.txt", "5.txt", "6.txt"];
    const pages = Object.fromEntries(
      names.map((name) => [name, `Page ${name} goes on.\n`.repeat(90)]),
    );
    const reads = names.map((name) => use("read_file", { path: name }));
    const script: Responder = ({ tools }) => (tools.length > 0 && reads.shift()) || DONE;
    const { run, sent } = await bench(13, script, pages);
    const { stderr, ...ended } = await run(["--context-size", "3000", "Read every page"]);
    expect(ended).toEqual(answered);
    expect(stderr).toContain("Compacted");
    expect(sent().at(-1)).toMatch(/Read every page.*Page 6.txt goes on/);
    expect(sent().at(-1)).not.toContain("Page 1.txt goes on");
  });

  test("14 sends AGENTS.md, and a skill's body only when asked", async () => {
    const { run, sent } = await bench(14, [use("load_skill", { name: "jam" }), DONE], {
      "AGENTS.md": "Answer in rhyme.",
      ".agents/skills/jam/SKILL.md": "---\nname: jam\ndescription: Making jam\n---\nBoil it.",
    });
    expect(await run(["Hi"])).toMatchObject(answered);
    expect(sent()[0]).toMatch(/Answer in rhyme.*Making jam/);
    expect(sent().map((body) => body.includes("Boil it."))).toEqual([false, true]);
  });

  test("15 calls a stdio server's tool", async () => {
    const mcpServers = { jars: { command: process.execPath, args: ["server.cjs"] } };
    const files = {
      "mcp/config.json": JSON.stringify({ mcpServers }),
      "mcp/server.cjs": JARS_SERVER,
    };
    const { run, sent } = await bench(15, [use("jars__count"), DONE], files);
    const flags = ["--mcp-config", "mcp/config.json", "--allow-tool", "jars__count"];
    expect(await run([...flags, "Count"])).toMatchObject(answered);
    expect(sent()[1]).toContain("Twelve jars.");
  });

  test("16 explores, and only the subagent's answer reaches its parent", async () => {
    const script = [
      use("explore", { question: "What is in a.txt?" }),
      READ,
      say("A spread."),
      DONE,
    ];
    const { run, sent } = await bench(16, script);
    expect(await run(["Look"])).toMatchObject(answered);
    expect(sent()[2]).toContain("marmalade");
    expect(sent()[3]).toContain("A spread.");
    expect(sent()[3]).not.toContain("marmalade");
  });
});

describe.each([6, LAST])("stage %i's main.ts", (stage) => {
  test("prints the control codes of a model or a file as text", async () => {
    const { run } = await bench(stage, [READ, say("\x1b[2J")], { "a.txt": "\x1b[2J" });
    const { stdout, stderr } = await run(["Hi"]);
    expect(stdout).toBe("\\u001b[2J\n");
    expect(stderr).toContain("\\u001b[2J");
  });

  test("chats in a terminal, and shows each write before a yes or no", async () => {
    const write = use("write_file", { path: "b.txt", content: "jam" });
    const { open, workspace } = await bench(stage, [write, DONE, write, DONE]);
    const terminal = await open([]);
    for (const answer of ["n", "y"]) {
      await terminal.waitFor("> ");
      expect(readdirSync(workspace)).toEqual(["a.txt"]);
      terminal.type("Write\r");
      await terminal.waitFor("│ jam");
      await terminal.waitFor("[y/n]");
      terminal.type(`${answer}\r`);
      await terminal.waitFor("Done.");
    }
    await terminal.waitFor("> ");
    terminal.type("\r");
    expect(await terminal.exited).toBe(0);
    expect(read(workspace, "b.txt")).toBe("jam");
  });

  test.each([
    ["a question", use("write_file", { path: "b.txt", content: "" }), "[y/n]"],
    ["a request", READ, "← "],
  ])("ends at Ctrl-C during %s", async (_name, step, shown) => {
    const { open, workspace } = await bench(stage, [step, hang()]);
    const terminal = await open(["Go"]);
    await terminal.waitFor(shown);
    terminal.type("\x03");
    expect(await terminal.exited).toBe(130);
    expect(readdirSync(workspace)).toEqual(["a.txt"]);
  });
});

test("git apply takes a project of any name from each stage to the next, and back", async () => {
  // In a sub-folder of a repository, where git passes over a patch in its own format.
  const repository = newFolder();
  mustRun(repository, "git", ["init", "--quiet"]);
  const project = path.join(repository, "own-agent");
  await byhand("new", project, "--stage", "1");

  let from = 1;
  for (const to of [...STAGES.slice(1), 1]) {
    const patch = path.join(repository, "next.patch");
    writeFileSync(patch, (await byhand("diff", `${from}`, `${to}`, "--patch")).stdout);
    mustRun(project, "git", ["-c", "core.autocrlf=false", "apply", patch]);
    expect(textsIn(project), `stage ${to}`).toEqual(textsIn(projectOf(to)));
    from = to;
  }
});

/** Each file's text by its path, without what an install adds. */
function textsIn(project: string, folder = ""): [file: string, text: string][] {
  return readdirSync(path.join(project, folder), { withFileTypes: true })
    .filter(({ name }) => !["node_modules", "package-lock.json"].includes(name))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? textsIn(project, file) : [[file, read(project, file)]];
    });
}
