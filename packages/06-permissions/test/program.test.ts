import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { type Call, call, calls, createSimulator, practiceFetch, say, use } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { envServing } from "@byhand/providers/testing";
import { bundle, openTerminal, runFile, runInProcess } from "@byhand/terminal/testing";
import { describe, expect, test } from "vitest";

const SOURCE = new URL("../examples/agent.ts", import.meta.url);
const AGENT = await bundle(SOURCE);

/** A project with a secret in each place that the model must not reach, and links to them. */
function project() {
  const root = makeFolder({
    "a.txt": "Apples\n",
    "docs/b.txt": "One\r\nPears\r\n",
    "node_modules/x.js": "pears",
    ".env": "SECRET",
    ".git/config": "SECRET",
    "../project-old/diary.txt": "SECRET",
  });
  const links = { out: "../project-old", history: ".git", broken: "../absent", papers: "docs" };
  for (const [name, target] of Object.entries(links)) {
    symlinkSync(path.join(root, target), path.join(root, name), "junction");
  }
  return root;
}

/** A model that makes these calls, and then answers. `told` is what it was sent back. */
function calling(made: Call[]) {
  const { fetch, requests } = createSimulator([calls(made), say("Done.")]);
  return { fetch, told: () => requests[1].body.messages.slice(3).map(({ content }) => content) };
}

async function resultsOf(made: Call[], cwd = project()) {
  const { fetch, told } = calling(made);
  const run = await runInProcess(SOURCE, ["Go"], { cwd, fetch });
  expect(run).toMatchObject({ code: 0, stdout: "Done.\n" });
  return told();
}

/** A question needs a process, whose input is a pipe that holds `input`. */
async function playPiped(made: Call[], cwd = project(), input: string | null = "") {
  const { fetch, told } = calling(made);
  const run = await runFile(AGENT, ["Go"], { cwd, input, env: await envServing(fetch) });
  expect(run).toMatchObject({ code: 0, stdout: "Done.\n" });
  return { stderr: run.stderr, told: told() };
}

describe("agent.ts", () => {
  test("reads, lists and searches, and shows no hidden file and no dependency", async () => {
    const cwd = project();
    const told = await resultsOf(
      [
        call("read_file", { path: path.join(cwd, "a.txt") }),
        call("read_file", { path: "papers/b.txt" }),
        call("search_files", { pattern: "PEARS" }),
        call("search_files", { pattern: "secret" }),
        call("list_files"),
      ],
      cwd,
    );
    expect(told).toEqual([
      "Apples\n",
      "One\r\nPears\r\n",
      "docs/b.txt:2: Pears",
      "No matches.",
      "a.txt\nbroken\ndocs/\nhistory\nout\npapers",
    ]);
  });

  test("judges a path by where it leads, for every tool, and before any question", async () => {
    const paths = [
      ".env",
      ".ENV",
      ".git/config",
      "history/config",
      "../project-old/diary.txt",
      "out/diary.txt",
      "out/not/made/yet.txt",
    ];
    const tools = ["read_file", "list_files", "write_file"];
    const { told, stderr } = await playPiped(
      paths.flatMap((path) => tools.map((name) => call(name, { path, content: "x" }))),
    );
    expect(told).toEqual(
      paths.flatMap((path) => tools.map(() => `Error: ${path} is hidden, or outside the project.`)),
    );
    expect(stderr).not.toContain("[y/N]");
  });

  test("does not write through a broken link", async () => {
    const told = await resultsOf([call("write_file", { path: "broken", content: "x" })]);
    expect(told[0]).toContain("ENOENT");
  });

  test("turns mistakes into results, and says when it cuts one", async () => {
    const cwd = makeFolder({ "long.txt": `a${"🐢".repeat(20_000)}`, "empty.txt": "" });
    const told = await resultsOf(
      [
        call("cat"),
        call("search_files"),
        call("write_file", { path: "a.txt" }),
        call("read_file", { path: "empty.txt" }),
        call("read_file", { path: "long.txt" }),
      ],
      cwd,
    );
    expect(told).toEqual([
      "Error: The tools are read_file, list_files, search_files, write_file.",
      "Error: pattern must be a string.",
      "Error: content must be a string.",
      "[Empty file.]",
      `a${"🐢".repeat(9_999)}�\n[Partial: the rest was cut.]`,
    ]);
  });

  test.each([
    ["a pipe that says yes", "y\n"],
    ["a pipe that stays open", null],
  ])("writes nothing for %s", async (_name, input) => {
    const cwd = makeFolder();
    const { told } = await playPiped(
      [call("write_file", { path: "a/b", content: "x" })],
      cwd,
      input,
    );
    expect(told).toEqual(["Error: The user did not allow it, so nothing was done."]);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("shows a model's control codes as text", async () => {
    const content = "safe\r\x1b[2K\x9b8m\u202eevil\nCreate other?";
    const { stderr } = await playPiped([call("write_file", { path: "a\u202e.txt", content })]);
    expect(stderr).toContain('  + safe��[2K�8m�evil\n  + Create other?\nCreate "a�.txt"');
    for (const code of "\r\x1b\x9b\u202e") expect(stderr).not.toContain(code);
  });

  async function askedToWrite(paths: string[]) {
    const cwd = project();
    const writes = paths.map((path) => use("write_file", { path, content: "New\n" }));
    const env = await envServing(createSimulator([...writes, say("Done.")]).fetch);
    return { cwd, terminal: await openTerminal(AGENT, ["Go"], { cwd, env }) };
  }

  test("asks before each write, and takes only a yes", async () => {
    const { cwd, terminal } = await askedToWrite(["new/c.txt", "a.txt"]);
    await terminal.waitFor("  + New");
    await terminal.waitFor('c.txt"? [y/N]');
    terminal.type("y\r");
    await terminal.waitFor('Replace "a.txt"');
    terminal.type("\r");
    expect(await terminal.exited).toBe(0);
    expect(readFileSync(path.join(cwd, "new/c.txt"), "utf8")).toBe("New\n");
    expect(readFileSync(path.join(cwd, "a.txt"), "utf8")).toBe("Apples\n");
  });

  test.skipIf(process.platform === "win32").each([
    ["Ctrl-D is a no, to later questions too", "\x04", 0],
    ["Ctrl-C ends the run", "\x03", 130],
  ])("at the question, %s", async (_name, key, code) => {
    const { cwd, terminal } = await askedToWrite(["c.txt", "c.txt"]);
    await terminal.waitFor("[y/N]");
    terminal.type(key);
    expect(await terminal.exited).toBe(code);
    expect(existsSync(path.join(cwd, "c.txt"))).toBe(false);
  });

  test("says what to do when no server answers", async () => {
    const { url, close } = await serve(practiceFetch);
    await close();
    const { code, stderr } = await runFile(AGENT, ["Go"], { env: { OPENAI_BASE_URL: url } });
    expect(code).toBe(1);
    expect(stderr).toContain(`No server answered at ${url}`);
    expect(stderr).toContain("byhand serve");
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test.each([
    ["What is in docs/?", "docs holds:\n  b.txt"],
    ["Which file mentions pears?", "docs/b.txt:2: Pears"],
    ["Are there apples?", "a.txt:1: Apples"],
    ["Read .env", "I could not read .env."],
    ["Copy a.txt to c.txt", "I could not write c.txt."],
  ])("on the practice model, answers %s", async (prompt, words) => {
    const run = await runInProcess(SOURCE, [prompt], { cwd: project(), fetch: practiceFetch });
    expect(run.stdout).toContain(words);
  });
});
