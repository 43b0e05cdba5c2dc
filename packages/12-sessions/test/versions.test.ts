// Earlier releases wrote the files in fixtures/. They stand for the sessions that users have.
import fs from "node:fs";
import { searchFiles } from "@byhand/04-four-tools/tools/search-files.ts";
import { call, calls, respond, say } from "@byhand/practice";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { readSession } from "../src/sessions/folder.ts";
import { TOOLS } from "../src/stage.ts";
import { makeDesk, WIRES, withSession } from "./desk.ts";

const resume = true;

/** A desk whose latest session is this fixture. */
async function withFixture(name: string, start = "") {
  const desk = await withSession();
  const fixture = fs.readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), "utf8");
  const old = fixture.replace('"/home/you/sample"', () => JSON.stringify(desk.workspace.root));
  fs.writeFileSync(desk.latest().path, start + old);
  return { ...desk, old };
}

describe("a file from version 1", () => {
  test.each(WIRES)("opens, and goes on over %s", async (wire) => {
    const { old, ...desk } = await withFixture("version-1", "\ufeff");
    const { sent } = await desk.ask("Go on", [say("Yes.")], { wire, model: "practice", resume });
    expect(sent()).toMatch(/Read summary\.txt.*fed\.txt.*may or may not have happened.*Go on/);
    expect(desk.text()).toContain(old.slice(old.indexOf("\n")));
    expect(JSON.parse(desk.text().split("\n")[0])).toMatchObject({ version: 4, id: "3e732344" });
  });

  test.each([
    ["scripted", true],
    ["other", false],
  ])("sends reasoning only to the model that it names: %s", async (model, isSent) => {
    const desk = makeDesk();
    const look = calls([call("read_file", { path: "a.txt" })], { reasoning: "Private" });
    await desk.ask("Go", [look, say("Fine.")]);
    const old = desk.text().replace('"version":4', '"version":1');
    fs.writeFileSync(desk.latest().path, old.replace(/,"writtenBy":"\w+"/g, ""));
    const { sent } = await desk.ask("Sure?", [say("Yes.")], { model, resume });
    expect(sent().includes("Private")).toBe(isSent);
  });
});

test.each([1, 2])(
  "a prompt that was replaced in version %i stays so, and no later one is",
  async (version) => {
    const desk = makeDesk();
    const failed = respond(401, { error: { message: "No." } });
    await desk.ask("Replaced", [failed]).catch(() => {});
    await desk.ask("Answered", [say("Yes.")], { resume });
    await desk.ask("Waiting", [failed], { resume }).catch(() => {});
    fs.writeFileSync(
      desk.latest().path,
      desk.text().replace('"version":4', `"version":${version}`),
    );

    await desk.ask("Newer", [failed], { resume }).catch(() => {});
    const { sent } = await desk.ask("Newest", [say("Yes.")], { resume });
    expect(sent()).toMatch(/Answered.*Waiting.*Newer.*Newest/);
    expect(sent()).not.toContain("Replaced");
  },
);

describe.each(WIRES)("a file from version 2, made on %s", (from) => {
  const IN_ORDER = [
    "a.txt lists fruit",
    "beans.*Read it again",
    "apples.*Call the tool again",
    "NOT_FOUND",
    "One is gone",
    "kale",
    "may or may not have happened",
    "NOT_RUN",
    "Go on",
  ];

  test("opens whole", async () => {
    const { old, latest } = await withFixture(`version-2-${from}`);
    const [header, ...entries] = old.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
    expect(readSession(latest())).toEqual({
      header: { ...header, olderEntries: entries.length },
      entries,
      damaged: [],
      length: Buffer.byteLength(old),
    });
  });

  test.each(WIRES)("goes on over %s, from where it stopped", async (wire) => {
    const { old, ...desk } = await withFixture(`version-2-${from}`);
    const { sent, server, answer } = await desk.ask("Go on", [say("Yes.")], { wire, resume });
    expect([answer, server.refusals]).toEqual(["Yes.", []]);
    expect(sent()).toMatch(new RegExp(IN_ORDER.join(".*")));
    // The ends of what was compacted or shortened, and the fields that are ours alone.
    expect(sent()).not.toMatch(/pear|leek|isError|native|writtenBy/);
    expect(desk.text()).toContain(old.slice(old.indexOf("\n")));
    expect((await desk.ask("More", [say("No.")], { wire, resume })).server.refusals).toEqual([]);
  });

  test("gives its reasoning back to the model that wrote it, and to no other", async () => {
    const desk = await withFixture(`version-2-${from}`);
    // Signed thinking goes back only with the tools that it was made with, so these are as they were.
    const { pattern, path } = searchFiles.input.shape;
    const plain = pattern.describe("Plain text to find, not a regular expression");
    const input = z.object({ pattern: plain, path });
    const tools = TOOLS.map((tool) => (tool === searchFiles ? { ...tool, input } : tool));
    const same = await desk.ask("Go on", [say("Yes.")], { wire: from, resume, tools });
    expect(same.sent()).toContain("Cress next.");
    const asOther = { wire: from, resume, tools, model: "other" };
    const other = await desk.ask("More", [say("No.")], asOther);
    expect(other.sent()).not.toContain("Cress next.");
  });

  test("has its errors marked as such on Messages", async () => {
    const desk = await withFixture(`version-2-${from}`);
    const { sent } = await desk.ask("Go on", [say("Yes.")], { wire: "messages", resume });
    expect(sent().match(/"is_error":true/g)).toHaveLength(3);
  });
});
