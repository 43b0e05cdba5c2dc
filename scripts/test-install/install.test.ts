// `pnpm test:install`. It installs the last commit, so it does not see uncommitted changes.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { ROOT } from "../build/folders.ts";
import { testMainJobs } from "./jobs.ts";
import { node24, nodeAt } from "./nodes.ts";
import {
  gitUrl,
  HEAD,
  hashes,
  install,
  libraries,
  mustRun,
  newFolder,
  packHead,
  run,
  SCALES,
  servePractice,
  serveScales,
  snapshot,
} from "./project.ts";

const { REAL_WEIGHTS, TEST_NODE = process.execPath } = process.env;

const STAGES = mustRun(ROOT, "git", ["ls-tree", "--name-only", `${HEAD}:packages`])
  .split("\n")
  .filter((name) => /^\d\d-/.test(name));

const UNWANTED = /-cuda|-vulkan|hasInstallScript/;

const PROGRAM = `
import { createAgent, type Tool } from "byhand";
import { z } from "zod";

const input = z.object({ path: z.string().describe("The file to weigh") });
const weigh: Tool<typeof input> = {
  name: "weigh",
  description: "Weighs a file.",
  input,
  needs: ["read"],
  run: async ({ path }, workspace) => ({ text: String((await workspace.read(path)).text.length) }),
};

const sent: string[] = [];
const call = { id: "1", type: "function", function: { name: "weigh", arguments: '{"path":"a.txt"}' } };
const agent = createAgent({
  workspace: ".",
  tools: [weigh],
  baseUrl: "http://127.0.0.1/v1",
  model: "scripted",
  stream: false,
  async fetch(url, init) {
    const choice =
      sent.push(await new Request(url, init).text()) === 1
        ? { message: { role: "assistant", tool_calls: [call] }, finish_reason: "tool_calls" }
        : { message: { role: "assistant", content: "Done." }, finish_reason: "stop" };
    return Response.json({ choices: [{ index: 0, ...choice }] });
  },
});
const result = await agent.run({ prompt: "Weigh a.txt" });
console.log(result.reason, result.tools[0]?.text, sent[0]?.includes("The file to weigh"));

sent.length = 0;
call.function = { name: "submit_answer", arguments: '{"word":"jam"}' };
const output = z.object({ word: z.string().transform((word) => word.length) });
const letters: number | undefined = (await agent.run({ prompt: "A word?", output })).output?.word;
console.log(letters);

// @ts-expect-error This would pass if the types had come out as any.
export const wrong: Parameters<typeof createAgent>[0] = { permissions: { write: "maybe" } };
`;

const OWN_TOOL = `
import { type Tool, ToolError } from "byhand";
import { z } from "zod";

const input = z.object({ jar: z.int().describe("The jar's number") });
export const findJar: Tool<typeof input> = {
  name: "find_jar",
  description: "Finds a jar.",
  input,
  needs: ["external"],
  async run({ jar }) {
    throw new ToolError("NOT_FOUND", "There is no jar " + jar);
  },
};
`;

describe("installed from a tarball", () => {
  const project = newFolder();
  const home = newFolder();
  const installed = path.join(project, "node_modules/byhand");
  const bin = path.join("node_modules", ".bin", "byhand");
  const byhand = (...args: string[]): string => mustRun(project, bin, args);
  let asInstalled: Record<string, number>;

  beforeAll(() => {
    install(project, packHead());
    asInstalled = snapshot(installed);
    process.env.BYHAND_HOME = home;
    writeFileSync(path.join(project, "a.txt"), "marmalade");
    writeFileSync(path.join(project, "README.md"), "# Preserves\n");
  });

  test("the package holds the build and its licences, and no tests but those it hands out", () => {
    expect(readdirSync(installed).sort()).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
    expect(
      Object.keys(asInstalled)
        .filter((file) => /\.test\.|\.map$|\/\.[^/]*$/.test(file))
        .sort(),
    ).toEqual([
      "dist/course/packages/07-evals/examples/scoring.test.ts",
      "dist/course/packages/14-instructions/examples/project/.agents",
      "dist/course/packages/cli/template/agent.test.ts",
      "dist/course/sample/test/ration.test.js",
    ]);
    const licences = readFileSync(path.join(installed, "dist/THIRD-PARTY-LICENSES.txt"), "utf8");
    for (const name of ["openai", "commander", "jiti", "node-llama-cpp"]) {
      expect(licences).toMatch(new RegExp(`^${name} \\d`, "m"));
    }
  });

  test("it brings no GPU build and no install script", () => {
    const lock = readFileSync(path.join(project, "package-lock.json"), "utf8");
    expect(lock).toContain("@node-llama-cpp/");
    expect(lock).not.toMatch(UNWANTED);
  });

  // So all that holds of the one holds of the other.
  test("an install from git has the same files and the same libraries, and runs", () => {
    const fromGit = newFolder();
    install(fromGit, gitUrl());
    expect(hashes(path.join(fromGit, "node_modules/byhand"))).toEqual(hashes(installed));
    expect(libraries(fromGit)).toEqual(libraries(project));
    expect(readFileSync(path.join(fromGit, "package-lock.json"), "utf8")).not.toMatch(UNWANTED);
    expect(mustRun(fromGit, bin, ["run", "3", "Read README.md"])).toContain("tortoise");
  });

  test("the bare command works on a copy of the sample, and suggests what can be typed", () => {
    const { stdout, stderr } = run(project, bin, []);
    expect(stdout).toContain("tortoise");
    expect(stderr).toContain("`byhand setup`");
    expect(stderr).not.toContain("npm start");
    expect(existsSync(path.join(home, "work/sample/README.md"))).toBe(true);
    expect(run(project, "npx", ["--no", "byhand", "list"]).stderr).toContain("npx byhand run 2");
  });

  test("list names every stage, and diff shows source", () => {
    expect(byhand("list").match(/^\S+/gm)).toEqual(STAGES);
    expect(byhand("diff", "2", "3")).toContain("+++ b/src/agent.ts");
  });

  test.each(STAGES)("run %s answers", (stage) => {
    const answer = stage === "01-chat" ? /"reason":"answered"/ : /"type":"done".*tortoise/;
    expect(byhand("run", stage, "--json", "Read README.md")).toMatch(answer);
  });

  test.each(["openai", "anthropic", "ai-sdk"])("the %s runner answers", (runner) => {
    expect(byhand("run", "5", "--runner", runner, "Read README.md")).toContain("tortoise");
  });

  test("ask and analyze work on the current folder", () => {
    expect(byhand("ask", "Read a.txt")).toContain("marmalade");
    expect(byhand("ask", "--wire", "messages", "Read a.txt")).toContain("marmalade");
    expect(byhand("analyze")).toContain("Preserves");
  });

  test("the libraries that are loaded late work: writing, old code pages and skills", () => {
    byhand("ask", "--allow-write", "Write 'quince' to b.txt");
    expect(readFileSync(path.join(project, "b.txt"), "utf8")).toContain("quince");
    writeFileSync(path.join(project, "old.txt"), "caf\xe9 au lait", "latin1");
    expect(byhand("ask", "Read old.txt")).toContain("café");
    const withSkill = path.join(ROOT, "packages/14-instructions/examples/project");
    expect(byhand("ask", "-w", withSkill, "--json", "Hello")).toContain('"skills":["weighing"]');
  });

  test("--from loads TypeScript from a folder that has no packages", () => {
    const [own, copy] = [path.join(newFolder(), "jar.ts"), path.join(newFolder(), "copy.ts")];
    writeFileSync(own, OWN_TOOL);
    copyFileSync(path.join(ROOT, "packages/04-four-tools/examples/word-count.ts"), copy);
    const from = ["--from", own, "--from", copy];

    expect(byhand("ask", ...from, "Count the words in a.txt")).toContain("1 words");
    const events = byhand(
      "ask",
      ...from,
      "--allow-tool=find_jar",
      "--json",
      "--trace",
      "Find jar 7",
    );
    expect(events).toContain("The jar's number");
    expect(events).toContain("Error (NOT_FOUND): There is no jar 7");
    expect(run(project, bin, ["tool", ...from, "find_jar"]).stdout).toContain("takes: jar");
  });

  test("MCP servers work: a program, and one over HTTP", async () => {
    const config = path.join(newFolder(), "mcp.json");
    const web = { url: await serveScales() };
    const local = { command: "node", args: [...SCALES, "--stdio"], cwd: ROOT };
    writeFileSync(config, JSON.stringify({ mcpServers: { local, web } }));

    for (const tool of ["local__weigh", "web__weigh"]) {
      const flags = ["--mcp-config", config, "--allow-tool", tool];
      expect(byhand("ask", ...flags, `Use ${tool} on Rex`)).toContain("Rex weighs 1200 grams.");
    }
    expect(byhand("doctor", "--mcp-config", config)).toContain("web: revision 2026-07-28");
  });

  test("eval grades a trial", () => {
    expect(byhand("eval", "search", "--trials", "1")).toContain("Saved in");
    expect(readdirSync(path.join(home, "work/evals"))).toHaveLength(1);
  });

  test("experiment says that it needs a clone", () => {
    const { status, stderr } = run(project, bin, ["experiment", "3"]);
    expect(stderr).toContain("need a clone");
    expect(status).toBe(2);
  });

  test("an exercise is laid out, installed, checked and hinted at", () => {
    expect(byhand("exercise", "14")).toContain("src/instructions/load.ts:");
    const { status, stdout } = run(project, bin, ["check", "14"]);
    expect(stdout).toContain("✗ 14.instructions");
    expect(status).toBe(1);
    expect(byhand("check", "14", "--only", "2.read")).toContain("1 of 1 hold");
    expect(byhand("hint", "14")).toContain("Hint 1 of");
  });

  test("new makes a project that installs, passes its checks and runs on byhand serve", async () => {
    const own = newFolder();
    byhand("new", own);
    expect(readFileSync(path.join(own, ".gitignore"), "utf8")).toContain("node_modules");
    mustRun(own, "npm", ["install", "--no-audit", "--no-fund"]);
    mustRun(own, "npm", ["run", "typecheck"]);
    expect(mustRun(own, "npm", ["test"])).toMatch(/ pass 4\b/);
    vi.stubEnv("OPENAI_BASE_URL", await servePractice(installed));
    expect(mustRun(own, "npm", ["start", "--", "Read package.json"])).toContain('tsx agent.ts",');
  });

  test("new --stage makes a project that installs, type-checks and runs on byhand serve", async () => {
    const own = newFolder();
    byhand("new", own, "--stage", "16");
    mustRun(own, "npm", ["install", "--no-audit", "--no-fund"]);
    mustRun(own, "npm", ["run", "typecheck"]);
    vi.stubEnv("OPENAI_BASE_URL", await servePractice(installed));
    const answer = mustRun(own, "npm", ["start", "--", "--no-memory", "Read package.json"]);
    expect(answer).toContain("tsx src/main.ts");
  });

  test("setup saves its choice in BYHAND_HOME", () => {
    byhand("setup", "--provider", "practice");
    expect(readFileSync(path.join(home, ".env"), "utf8")).toContain("practice");
  });

  test("a strict program type-checks, and runs a tool that is written with its own zod", () => {
    const compilerOptions = { strict: true, module: "nodenext", skipLibCheck: false, types: [] };
    writeFileSync(path.join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    writeFileSync(path.join(project, "program.ts"), PROGRAM);
    mustRun(project, process.execPath, [path.join(ROOT, "node_modules/typescript/bin/tsc")]);
    expect(mustRun(project, process.execPath, ["program.js"])).toBe("answered 9 true\n3\n");
  });

  test("llama.cpp starts, and refuses a file that is no model", () => {
    writeFileSync(path.join(project, "empty.gguf"), "GGUF".padEnd(64, "\0"));
    for (const command of [["run", "1"], ["ask"]]) {
      const args = [...command, "--provider=local", "--model=empty.gguf", "Hi"];
      expect(run(project, bin, args).stderr).toContain("Could not load");
    }
  });

  test("a real model answers", ({ skip }) => {
    if (!REAL_WEIGHTS) return skip("REAL_WEIGHTS does not name a .gguf file");
    const model = ["--provider=local", `--model=${path.resolve(REAL_WEIGHTS)}`];
    const prompt = "What is the capital of France? Answer in one word.";
    expect(byhand("run", "1", ...model, prompt)).toContain("Paris");
  });

  test("none of that wrote into the package", () => {
    expect(snapshot(installed)).toEqual(asInstalled);
  });
});

describe(`the main jobs, on ${TEST_NODE}`, () => testMainJobs(() => nodeAt(TEST_NODE)));
describe("the main jobs, on Node 24", () => testMainJobs(node24));
