import { makeFolder } from "@byhand/core/testing";
import { hang } from "@byhand/practice";
import { runFile } from "@byhand/terminal/testing";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../src/commands.ts";
import { byhand, jsonLines, MAIN, modelFlags, settingsError, typeNpmStartIn } from "./support.ts";

describe("with no command", () => {
  test("it shows its prompt, the steps and where to go next, and asks nothing of a pipe", async () => {
    const { code, stdout, stderr } = await byhand();
    expect(code).toBe(0);
    expect(stdout).toContain("README.md");
    expect(stderr).toMatch(/What is this project about\?.*not a language model.*read_file/s);
    expect(stderr).toContain("npm start -- run 1");
  });

  test("it takes a stage's flags and a prompt, and -w starts where the user was", async () => {
    typeNpmStartIn(makeFolder({ "mine/a.txt": "quince" }));
    const { stdout } = await byhand("--json", "-w", "mine", "Read a.txt");
    const last = jsonLines(stdout).at(-1);
    expect(last).toMatchObject({ type: "done", answer: expect.stringContaining("quince") });
  });

  test.each(["lsit", "LIST", "dif 2 3", "--trace lsit"])("%s is no prompt", async (line) => {
    await expect(byhand(...line.split(" "))).rejects.toMatchObject(settingsError("no command"));
  });

  test("a command after a flag is no prompt either", async () => {
    await expect(byhand("--trace", "doctor")).rejects.toMatchObject(settingsError("before any"));
  });

  test("help names every command", async () => {
    const { stdout } = await byhand("help");
    for (const name of COMMANDS.keys()) expect(stdout).toContain(`\n  ${name} `);
  });
});

// `run` imports a stage, which runs only once in a process. So no two tests name the same one.
describe("run", () => {
  test("it hands the stage every argument, --help too", async () => {
    const { code, stdout } = await byhand("run", "3", "--help");
    expect(code).toBe(0);
    expect(stdout).toContain("--max-steps");
    expect(stdout).not.toContain("--max-files");
  });

  test("it ends with the stage's exit code", async () => {
    const { code } = await byhand("run", "04", "--max-steps", "1", "Read README.md");
    expect(code).toBe(3);
  });

  test.skipIf(process.platform === "win32")("Ctrl-C ends it with 130", async () => {
    let interrupt = () => false;
    const model = await modelFlags(() => {
      interrupt();
      return hang();
    });
    const args = ["run", "1", "--json", ...model, "Hi"];
    const { code, stdout } = await runFile(MAIN, args, {
      onStart: (child) => {
        interrupt = () => child.kill("SIGINT");
      },
    });
    expect(code).toBe(130);
    expect(stdout).toContain('"reason":"interrupted"');
  });
});
