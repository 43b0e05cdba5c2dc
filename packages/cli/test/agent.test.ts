import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { LAST_STAGE } from "@byhand/agent/internal/last-stage.ts";
import { makeFolder } from "@byhand/core/testing";
import { type Responder, say, use } from "@byhand/practice";
import { findPlaces } from "@byhand/providers";
import { runInProcess } from "@byhand/terminal/testing";
import { describe, expect, test, vi } from "vitest";
import { listStages } from "../src/course/index.ts";
import { byhand, MAIN, modelFlags, settingsError, typeNpmStartIn } from "./support.ts";

const packages = path.join(findPlaces().course, "packages");
const files = { "README.md": "quince", "src/a.ts": "" };
const echo: Responder = (conversation) => say(JSON.stringify(conversation));

test("the finished agent is the last stage, with all its flags", () => {
  const last = listStages().at(-1);
  const source = (...parts: string[]) => readFileSync(path.join(packages, ...parts), "utf8");
  expect(source("agent", "src", "last-stage.ts")).toContain(`@byhand/${last?.id}/stage.ts`);
  expect(LAST_STAGE).toBe(last?.number);
});

describe("ask and chat", () => {
  test("ask works where the user was, and a relative -w starts there", async () => {
    typeNpmStartIn(makeFolder({ ...files, "src/README.md": "medlar" }));
    expect((await byhand("ask", "Read README.md")).stdout).toContain("quince");
    expect((await byhand("ask", "-w", "src", "Read README.md")).stdout).toContain("medlar");
  });

  test("the folder in which somebody else's script was started does not count", async () => {
    typeNpmStartIn(makeFolder());
    vi.stubEnv("npm_package_name", "theirs");
    expect(JSON.parse((await byhand("scan", "--json")).stdout).workspace).toBe(process.cwd());
  });

  test("with no terminal, ask writes only with --allow-write", async () => {
    const folder = makeFolder();
    await byhand("ask", "-w", folder, 'Write "a" to a.txt');
    await byhand("ask", "-w", folder, "--allow-write", 'Write "b" to b.txt');
    expect(readdirSync(folder)).toEqual(["b.txt"]);
  });

  test.for([
    [["ask", "Review this"], "Review this\n\n+ quince"],
    [["Review this"], "Review this\n\n+ quince"],
    [[], "+ quince"],
    [["analyze", ".", "Review this"], "Review this\n\n+ quince"],
  ] as const)("byhand %j sends what is piped in as well", async ([args, sent]) => {
    typeNpmStartIn(makeFolder());
    const model = [...(await modelFlags(echo)), "--no-cache"];
    const { stdout } = await runInProcess(MAIN, [...args, ...model], { input: "+ quince\n" });
    expect(stdout).toContain(JSON.stringify(sent).slice(1));
  });

  test.for([["ask"], ["run", "6"], []])("a flag that npm kept stops byhand %s", async (args) => {
    typeNpmStartIn(makeFolder());
    vi.stubEnv("npm_config_read_only", "true");
    const run = await runInProcess(MAIN, [...args, "Say hello"]);
    expect(run).toMatchObject({ code: 2, stdout: "" });
    expect(run.stderr).toMatch(/npm kept --read-only.*npm start "--"/s);
  });

  test("with no terminal, chat points to ask", async () => {
    await expect(byhand("chat")).rejects.toMatchObject(settingsError("npm start -- ask"));
  });
});

describe("analyze", () => {
  test("it starts from the scan, and --allow-write allows nothing", async () => {
    const folder = makeFolder(files);
    const flags = await modelFlags(use("write_file", { path: "new.txt", content: "" }), echo);
    const { stdout } = await byhand("analyze", folder, "--allow-write", ...flags);
    expect(stdout).toMatch(/src\/a\.ts.*quince.*PERMISSION_DENIED/);
    expect(readdirSync(folder)).not.toContain("new.txt");
  });

  test("with --no-file-read nothing of the project is sent", async () => {
    const folder = path.join(
      makeFolder({ "medlar/damson.txt": "", "medlar/README": "quince" }),
      "medlar",
    );
    const { stdout } = await byhand(
      "analyze",
      folder,
      "--no-file-read",
      ...(await modelFlags(echo)),
    );
    expect(stdout).toContain("Describe this project");
    expect(stdout).not.toMatch(/medlar|damson|quince/);
  });

  test("--max-context-chars cuts the scan, and says so", async () => {
    const folder = makeFolder({ "README.md": "quince ".repeat(200) });
    const { stderr } = await byhand("analyze", folder, "--max-context-chars", "500");
    expect(stderr).toContain("README.md (cut");
    await expect(byhand("analyze", folder, "--max-context-chars", "-1")).rejects.toThrow("above 0");
  });
});
