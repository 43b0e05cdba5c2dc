import { makeFolder } from "@byhand/core/testing";
import { createSimulator, type Step, say, use } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { bundle, openTerminal, runFile, runInProcess } from "@byhand/terminal/testing";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { byhand, jsonLines, MAIN, settingsError } from "./support.ts";

const main = await bundle(MAIN);
beforeEach(() => void vi.stubEnv("BYHAND_HOME", makeFolder()));

async function model(...script: Step[]) {
  const { fetch, requests } = createSimulator(script);
  const { url, close } = await serve(fetch);
  onTestFinished(close);
  const folder = makeFolder({ "a.txt": "apples", "b.txt": "beans" });
  const flags = ["--base-url", url, "--model", "first", "-w", folder];
  const sent = (at: number) => requests[at].body.messages.slice(1).map(({ content }) => content);
  return { requests, flags, sent };
}

async function chat(...flags: string[]) {
  const terminal = await openTerminal(main, ["chat", ...flags]);
  async function exchange(line: string, shown: string) {
    await terminal.waitFor("›");
    terminal.type(`${line}\r`);
    await terminal.waitFor(shown);
  }
  return { ...terminal, exchange };
}

test("--version prints the package's version", async () => {
  expect(await runFile(main, ["--version"])).toMatchObject({
    code: 0,
    stdout: `${manifest.version}\n`,
  });
});

test("ask attaches a file that the prompt names, and none that piped text names", async () => {
  const { flags, sent } = await model(say("Yes."));
  await runInProcess(MAIN, ["ask", ...flags, "See @a.txt"], { input: "and @b.txt" });
  expect(sent(0)).toEqual(['See @a.txt\n\nand @b.txt\n\n<file path="a.txt">\napples\n</file>']);
  await expect(byhand("ask", ...flags, "--no-file-read", "See @a.txt")).rejects.toMatchObject(
    settingsError("Cannot attach a.txt"),
  );
});

test("--temperature and --max-tokens are sent", async () => {
  const { flags, requests } = await model(say("Yes."));
  await byhand("ask", ...flags, "--temperature", "0", "--max-tokens", "300", "Hi");
  expect(requests[0].body).toMatchObject({ temperature: 0, max_tokens: 300 });
});

test("a call that nobody could be asked about is listed last, and in done", async () => {
  const script = [use("write_file", { path: "c.txt", content: "" }), say("Done.")];
  const { flags } = await model(...script, ...script);
  const { stderr } = await byhand("ask", ...flags, "Write");
  expect(stderr).toMatch(/Not done: 1 call .*nobody could be asked.\n {2}write_file .*c\.txt.*\n$/);
  const { stdout } = await byhand("ask", ...flags, "--json", "Write");
  expect(jsonLines(stdout).at(-1).refused).toEqual([
    { id: expect.any(String), name: "write_file", arguments: expect.stringContaining("c.txt") },
  ]);
});

test("/model goes on in the same conversation, and /cost counts until /new", async () => {
  const { flags, requests, sent } = await model(say("One."), say("Two."));
  const { exchange, waitFor } = await chat(...flags, "--context-size", "50000");
  await exchange("/help", "@path");
  await exchange("Hi", "One.");
  await exchange("/model second", "second (custom)");
  await exchange("See @a.txt", "Two.");
  expect(requests.map(({ body }) => body.model)).toEqual(["first", "second"]);
  expect(sent(1)).toEqual(["Hi", "One.", expect.stringContaining("apples")]);
  await exchange("/cost", "in 2 requests");
  await waitFor("of 50000");
  await exchange("/new", "empty again");
  await exchange("/cost", "in 0 requests");
  await exchange("/model", "model    second");
});

test("/model never drops a conversation that is not saved", async () => {
  const { flags } = await model(say("One."));
  const { exchange } = await chat(...flags, "--no-memory");
  await exchange("Hi", "One.");
  await exchange("/model second", "only go on from a saved session");
  await exchange("/model", "model    first");
});

test("--resume with no id offers this folder's sessions, and needs a terminal", async () => {
  const { flags, sent } = await model(say("One."), say("Two."), say("Other."), say("Three."));
  for (const prompt of ["Older", "Newer"]) await byhand("ask", ...flags, prompt);
  await byhand("ask", ...flags, "-w", makeFolder(), "Elsewhere");
  await expect(byhand("ask", "Hi", ...flags, "--resume")).rejects.toMatchObject(
    settingsError("no terminal"),
  );

  const { exchange, waitFor, type, output } = await chat(...flags, "--resume");
  await waitFor("Older");
  type("\x1b[B\r");
  await exchange("More", "Three.");
  expect(sent(3)).toEqual(["Older", "One.", "More"]);
  expect(output()).not.toContain("Elsewhere");
});
