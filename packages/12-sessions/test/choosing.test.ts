import fs from "node:fs";
import path from "node:path";
import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { say } from "@byhand/practice";
import { describe, expect, test } from "vitest";
import { makeDesk, withSession } from "./desk.ts";

const resume = true;

describe("choosing a session", () => {
  test("the latest is this workspace's, and another's is refused even by id", async () => {
    const desk = await withSession();
    const workspace = new Workspace(makeFolder());
    await expect(desk.open([], { workspace, resume })).rejects.toThrow("no session to continue");
    const byId = desk.open([], { workspace, resume: desk.latest().id });
    await expect(byId).rejects.toThrow(`another folder: ${desk.workspace.root}`);

    fs.utimesSync(desk.latest().path, 2, 2);
    await desk.ask("Older", [say("Hi.")]);
    fs.utimesSync(desk.latest().path, 1, 1);
    await desk.ask("Elsewhere", [say("Hi.")], { workspace });
    expect((await desk.open([], { resume })).events).toMatchObject([{ prompt: "Read a.txt" }]);
  });

  test("after its folder is renamed, it resumes by id, and is that folder's from then on", async () => {
    const desk = await withSession();
    fs.renameSync(desk.workspace.root, `${desk.workspace.root}-new`);
    const workspace = new Workspace(`${desk.workspace.root}-new`);
    await expect(desk.open([], { workspace, resume })).rejects.toThrow(/renamed, use --resume/);
    const byId = await desk.ask("Again", [say("Yes.")], { workspace, resume: desk.latest().id });
    expect(byId.notices()).toEqual([expect.stringContaining("no longer there")]);
    expect((await desk.ask("More", [say("No.")], { workspace, resume })).sent()).toMatch(
      /Fruit.*Yes/,
    );
  });

  test("a placeholder key that is also in the folder's path does not lose the session", async () => {
    const desk = makeDesk();
    const hideKey = (text: string) => text.replaceAll("project", "[key]");
    await desk.ask("Hello", [say("Hi.")], { hideKey });
    expect((await desk.open([], { hideKey, resume })).events).toMatchObject([{ answer: "Hi." }]);
  });

  test("the start of an id will do if it is unique, and a path never will", async () => {
    const desk = await withSession();
    const { path: file } = desk.latest();
    for (const id of ["abc00000", "abc11111"])
      fs.copyFileSync(file, path.join(file, `../${id}.jsonl`));
    expect((await desk.open([], { resume: "abc1" })).events).toMatchObject([{ id: "abc11111" }]);
    await expect(desk.open([], { resume: "abc" })).rejects.toThrow("several ids");
    for (const name of [file, "../sessions/abc00000", ""]) {
      await expect(desk.open([], { resume: name })).rejects.toThrow("No session's id");
    }
  });

  test("a session that is open is refused until it is closed", async () => {
    const desk = await withSession();
    const first = await desk.open([], { resume });
    await expect(desk.open([], { resume })).rejects.toThrow("is in use");
    first.close();
    expect((await desk.ask("Again", [say("Yes.")], { resume })).answer).toBe("Yes.");
    expect(fs.readdirSync(path.join(desk.home, "sessions"))).toHaveLength(1);
  });

  test("a claim from before a restart is ignored, though its process id is in use", async () => {
    const desk = await withSession();
    const lock = desk.latest().path.replace(/jsonl$/, `${process.ppid}.lock`);
    fs.writeFileSync(lock, "");
    await expect(desk.open([], { resume })).rejects.toThrow(`process ${process.ppid}`);
    fs.utimesSync(lock, 1, 1);
    await desk.open([], { resume });
    expect(fs.existsSync(lock)).toBe(false);
  });
});
