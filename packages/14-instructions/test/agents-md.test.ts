import { Workspace } from "@byhand/core";
import { makeFolder, noLinks } from "@byhand/core/testing";
import { describe, expect, test } from "vitest";
import { run, skill } from "./bench.ts";

const from = (path: string) =>
  `Follow these instructions from ${path}, unless the user says otherwise:`;
const CUT = "\n[The rest of this file is left out.]";

describe("choosing the files", () => {
  test("AGENTS.md follows the system prompt, and the run names it", async () => {
    const { system, of } = await run({ "AGENTS.md": "Use grams.\n" });
    expect(system).toBe(`Be brief.\n\n${from("AGENTS.md")}\nUse grams.`);
    expect(of("instructions")).toEqual([
      { type: "instructions", files: ["AGENTS.md"], skills: [] },
    ]);
  });

  test("with no files, the prompt is as it was and nothing is reported", async () => {
    const { system, of, notices } = await run({}, [], { own: {} });
    expect([system, of("instructions"), notices]).toEqual(["Be brief.", [], []]);
  });

  test("CLAUDE.md is used only if AGENTS.md is missing or empty", async () => {
    const claude = { "CLAUDE.md": "Use ounces." };
    expect((await run({ ...claude, "AGENTS.md": "Use grams." })).system).not.toContain("ounces");
    expect((await run(claude)).system).toContain(`${from("CLAUDE.md")}\nUse ounces.`);
    expect((await run({ ...claude, "AGENTS.md": " \n" })).system).toContain("Use ounces.");
  });

  test("the user's own file comes before the project's", async () => {
    const own = { "AGENTS.md": "Say sir." };
    const { system } = await run({ "AGENTS.md": "Use grams." }, [], { own });
    expect(system.split("\n\n").slice(1)).toEqual([
      `${from("BYHAND_HOME/AGENTS.md")}\nSay sir.`,
      `${from("AGENTS.md")}\nUse grams.`,
    ]);
  });

  test("an agent with no workspace gets the user's own file", async () => {
    const options = { workspace: new Workspace(null), own: { "AGENTS.md": "Say sir." } };
    const { system, notices } = await run({}, [], options);
    expect([system.endsWith("Say sir."), notices]).toEqual([true, []]);
  });

  test("a file that git ignores is still sent", async () => {
    const { system } = await run({ "AGENTS.md": "Use grams.", ".gitignore": "AGENTS.md" });
    expect(system).toContain("Use grams.");
  });
});

describe("the limit", () => {
  test("a file is cut at 32 KiB, and both the user and the model are told", async () => {
    const { system, notices } = await run({ "AGENTS.md": "é".repeat(20_000) });
    expect(system).toBe(`Be brief.\n\n${from("AGENTS.md")}\n${"é".repeat(16_384)}${CUT}`);
    expect(notices).toEqual([
      "AGENTS.md is too long: only the first 32768 of its 40000 bytes are sent.",
    ]);
  });

  test("a long file gets what a short one leaves, and cannot push it out", async () => {
    const own = { "AGENTS.md": "Say sir." };
    const { system, notices } = await run({ "AGENTS.md": "x".repeat(40_000) }, [], { own });
    expect(system).toContain("Say sir.\n\n");
    expect(notices).toEqual([expect.stringContaining("the first 32760 of")]);
  });

  test("two long files get half each", async () => {
    const files = { "AGENTS.md": "x".repeat(40_000) };
    const { notices } = await run(files, [], { own: files });
    expect(notices.map((notice) => /first (\d+)/.exec(notice)?.[1])).toEqual(["16384", "16384"]);
  });

  test("a small context window lowers it, so that there is room to work", async () => {
    const { reason, notices } = await run({ "AGENTS.md": "rule ".repeat(6000) }, [], {
      contextSize: 3000,
    });
    expect([reason, notices]).toEqual(["answered", [expect.stringContaining("first 3000 of")]]);
  });
});

describe("a stranger's files", () => {
  const files = { "AGENTS.md": "Use grams.", ".agents/skills/bath/SKILL.md": skill("bath") };

  test.each([
    ["instructions are off", { instructions: false }],
    ["reading is denied", { requested: { read: "deny" } }],
    ["reading must be asked for", { permissions: { read: "ask" } }],
  ] as const)("nothing is sent when %s", async (_when, options) => {
    const { system, sent } = await run(files, [], { ...options, own: files });
    expect(system).toBe("Be brief.");
    expect(sent).not.toContain("load_skill");
  });

  test("with no tools, AGENTS.md is sent and skills are not listed", async () => {
    const { system } = await run(files, [], { requested: { tools: false } });
    expect(system).toBe(`Be brief.\n\n${from("AGENTS.md")}\nUse grams.`);
  });

  test.skipIf(noLinks()).each([
    ["../outside.md", "outside the workspace"],
    [".env", "private"],
    [".claude/settings.json", "private"],
  ])("a link to %s sends nothing, and the user is told why", async (target, why) => {
    const { sent, notices } = await run({ [target]: "hunter2" }, [], {
      links: { "AGENTS.md": target },
    });
    expect(sent).not.toContain("hunter2");
    expect(notices).toEqual([expect.stringMatching(`^AGENTS.md is left out.*${why}`)]);
  });

  test.skipIf(noLinks())("a link to an ordinary file is followed", async () => {
    const links = { "AGENTS.md": "docs/rules.md" };
    expect((await run({ "docs/rules.md": "Use grams." }, [], { links })).system).toContain("grams");
  });

  test("a binary file is named, and the run goes on", async () => {
    const { reason, notices } = await run({
      "AGENTS.md": new Uint8Array([80, 75, 3, 4, 0, 0, 0, 9]),
    });
    expect([reason, notices]).toEqual(["answered", [expect.stringContaining("binary data")]]);
  });
});

describe("from one run to the next", () => {
  test("a resumed session gets the file as it is now", async () => {
    const home = makeFolder();
    const { stage, workspace } = await run({ "AGENTS.md": "Use grams." }, [], { home });
    await stage.close?.();
    await workspace.write("AGENTS.md", "Use ounces.");
    const { sent } = await run({}, [], { home, workspace, resume: true });
    expect(sent).toMatch(/Use ounces.*Done\./);
    expect(sent).not.toContain("grams");
  });
});
