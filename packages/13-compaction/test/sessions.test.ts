import { readFileSync, writeFileSync } from "node:fs";
import { listSessions } from "@byhand/12-sessions/sessions/folder.ts";
import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { say } from "@byhand/practice";
import { bundle, runFile } from "@byhand/terminal/testing";
import { expect, test } from "vitest";
import { newHome, open, PAGES, read, write } from "./bench.ts";

const WHOLE = "120| page 0 of the diary";
const fileIn = (home: string) => listSessions(home)[0]?.path ?? "";

async function compacted() {
  const home = newHome();
  const first = await open([read(0), read(1), say("Fine.")], { home });
  await first.ask("Read two pages.");
  await first.compactNow();
  await first.close?.();
  return { home, workspace: first.workspace, resume: true } as const;
}

test.for(["chat", "responses", "messages"] as const)(
  "a session resumes compacted, on %s, and its file still holds everything",
  async (wire) => {
    const desk = await compacted();
    const second = await open([], { ...desk, wire });
    await second.ask("And now?");
    expect(second.last()).toContain("Pages were read.");
    expect(second.last()).not.toContain(WHOLE);
    expect(readFileSync(fileIn(desk.home), "utf8")).toContain(WHOLE);
  },
);

test.for(["chat", "responses", "messages"] as const)(
  "a masked call is sent masked on %s, and resumes so",
  async (wire) => {
    const options = { home: newHome(), methods: ["mask"], wire } as const;
    const first = await open([write(0), say("Written.")], options);
    await first.ask("Write a page.");
    await first.compactNow();
    await first.close?.();

    const second = await open([], { ...options, workspace: first.workspace, resume: true });
    await second.ask("And now?");
    expect(second.last().match(/page 0 of the diary/g)).toHaveLength(5);
    expect(second.refused()).toBe(0);
  },
);

test("a compaction that was only half written is left out, and nothing is lost", async () => {
  const desk = await compacted();
  writeFileSync(fileIn(desk.home), readFileSync(fileIn(desk.home)).subarray(0, -40));
  const second = await open([], desk);
  await second.ask("And now?");
  expect(second.last()).toContain(WHOLE);
  expect(second.last()).not.toContain("Pages were read.");
});

test.for([
  ["before", WHOLE],
  ["after", "Pages were read."],
] as const)("killed just %s the summary comes, it resumes", async ([when, sent]) => {
  const [home, workspace] = [newHome(), new Workspace(makeFolder(PAGES))];
  const victim = await bundle(new URL("victim.ts", import.meta.url));
  const ended = await runFile(victim, [home, workspace.root, when]);
  expect(ended.stderr).toBe("");
  expect(ended.code).not.toBe(0);

  const second = await open([], { home, workspace, resume: true });
  expect((await second.ask("Go on reading.")).reason).toBe("answered");
  expect(second.last()).toContain("Read every page.");
  expect(second.last()).toContain(sent);
  expect(readFileSync(fileIn(home), "utf8")).toContain(WHOLE);
});
