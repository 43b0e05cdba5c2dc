import { readFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { runArticle } from "../src/checks/article.ts";
import { commandsIn, wordsOf } from "../src/checks/fences.ts";
import { deadReadmeLinks, deadSiteLinks } from "../src/checks/links.ts";
import { filesUnder } from "../src/checks/pages.ts";
import { planFor, sceneThatPlays } from "../src/checks/plan.ts";
import { COURSE, DOCS } from "../src/folders.ts";
import { BYHAND_MAIN } from "../src/recorder/process.ts";

const fence = (info: string, ...lines: string[]) => `\`\`\`${info}\n${lines.join("\n")}\n\`\`\`\n`;

test("commands come from sh fences that are not manual, with their lines and exit codes", () => {
  const page = fence("sh manual", "a") + fence("ts", "b") + fence("sh exit=3", "# c", "d");
  expect(commandsIn(page)).toEqual([{ text: "d", line: 9, exitCode: 3 }]);
});

test("a command is split as a shell would split it", () => {
  const words = wordsOf(`tool '{"a": "#"}' --b="c d" "" # why`);
  expect(words).toEqual(["tool", '{"a": "#"}', "--b=c d", ""]);
});

test.each([
  ["pnpm byhand list | head", "every shell"],
  ['pnpm byhand ask "$HOME"', "every shell"],
  ['pnpm byhand ask "open', "every shell"],
  ["NO_COLOR=1 pnpm byhand list", "not one of the course's commands"],
  ["pnpm byhand --provider local", "unattended"],
  ["npm run absent", "no script"],
  ["pnpm --filter @byhand/absent test", "no package"],
])("%s is refused", (command, cause) => {
  expect(() => planFor(command)).toThrow(cause);
});

test.each([
  "npm test",
  "npm start",
  "npm run docs",
  "npm install -g pnpm",
  "ollama serve",
  "pnpm byhand serve",
  "pnpm byhand new ../mine",
])("%s is not run", (command) => expect(planFor(command)).toHaveProperty("skipped"));

test.each(["byhand", "pnpm byhand", "npm start --"])("%s runs the command's source", (start) => {
  expect(planFor(`${start} diff 2`)).toEqual({ file: BYHAND_MAIN, args: ["diff", "2"] });
});

test("a command fails unless it ends as its fence says, and a crash always fails", async () => {
  const page =
    fence("sh exit=2", "npm start -- diff 99") +
    fence("sh exit=2", "pnpm tsx docs/scenes/scene.ts") +
    fence("sh exit=1", "pnpm tsx absent.ts");
  expect(await runArticle(page)).toMatchObject([
    { status: "ran" },
    { status: "failed", why: expect.stringContaining("exit code was 0, not 2") },
    { status: "failed", why: expect.stringContaining("It crashed") },
  ]);
});

test("a command is left to the recorder only if a scene is the very same, and ends the same", () => {
  const scan = { file: BYHAND_MAIN, args: ["scan", "work/sample"] };
  expect(sceneThatPlays(scan, 0)).toBe("library-scan");
  expect(sceneThatPlays(scan, 3)).toBeUndefined();
  expect(sceneThatPlays({ ...scan, args: ["scan"] }, 0)).toBeUndefined();
  // Its scenes run other commands first.
  const undo = { file: "packages/17-undo/src/main.ts", args: ["--undo"] };
  expect(sceneThatPlays(undo, 0)).toBeUndefined();
});

test("a page's programs have a practice server, and run in the folder that cd has left", async () => {
  const program = "npx tsx ../../packages/02-read-file/examples/one-call.ts";
  const page =
    fence("sh", "cd work/sample") +
    fence("sh exit=3", `${program} "Read care/../README.md, then the file it names"`) +
    fence("sh", "pnpm byhand list", "cd absent", "cd ../../", "npm test");
  expect((await runArticle(page)).map(({ status, why }) => why ?? status)).toEqual([
    "ran",
    "ran",
    "Only npx tsx works in work/sample. Go back first, with cd.",
    "There is no folder work/sample/absent.",
    "ran",
    "it is a whole script of package.json",
  ]);
});

test("a site's link is dead without its file, its anchor or the base path", () => {
  const alive = ["/b/logo.svg", "/b/", "a/p.html?q#here", "https://example.com/x"];
  const dead = ["gone.html", "a/p.html#gone", "/a/p.html", "#gone"];
  const dist = makeFolder({
    "index.html": [...alive, ...dead].map((link) => `<a class="x" href="${link}">`).join(""),
    "a/p.html": '<h2 id="here"><a href="../index.html">',
    "logo.svg": "",
  });
  expect(deadSiteLinks(dist)).toEqual(dead.map((link) => `index.html: ${link}`));
});

test("a README's anchors are spelt as GitHub spells them", () => {
  const folder = makeFolder({
    "README.md": "# Top\n[a](d) [b](d/p.md#llamacpp) [c](#top) [d](d/p.md#llama-cpp) ![e](e.png)",
    "d/p.md": "## `llama.cpp`",
  });
  expect(deadReadmeLinks(path.join(folder, "README.md"))).toEqual(["d/p.md#llama-cpp", "e.png"]);
});

test("each message on the troubleshooting page is in the source", () => {
  const packages = path.join(COURSE, "packages");
  const source = filesUnder(packages)
    .filter((file) => file.includes("/src/"))
    .map((file) => readFileSync(path.join(packages, file), "utf8"))
    .join("\n");
  const page = readFileSync(path.join(DOCS, "troubleshooting.md"), "utf8");
  const phrases = [...page.matchAll(/^\| (?!Message|---)(.+?) \|/gm)].flatMap(([, cell = ""]) =>
    cell.split("…").map((phrase) => phrase.trim()),
  );
  expect(phrases.length).toBeGreaterThan(30);
  expect(phrases.filter((phrase) => !source.includes(phrase))).toEqual([]);
});
