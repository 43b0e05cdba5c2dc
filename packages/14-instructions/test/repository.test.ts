import path from "node:path";
import { Workspace } from "@byhand/core";
import { type Files, makeFolder, noLinks } from "@byhand/core/testing";
import { say, use } from "@byhand/practice";
import { describe, expect, test, vi } from "vitest";
import { read, run } from "./bench.ts";

const GIT = { "repo/.git/HEAD": "" };
const startIn = (folder: string, files: Files) => ({
  workspace: new Workspace(path.join(makeFolder(files), folder)),
});
const loaded = ({ of }: Awaited<ReturnType<typeof run>>) =>
  of("instructions").map(({ files }) => files);

describe("started in a sub-folder", () => {
  const files = {
    "AGENTS.md": "hunter2",
    "repo/AGENTS.md": "Top.",
    "repo/a/CLAUDE.md": "Middle.",
    "repo/a/b/AGENTS.md": "Own.",
  };

  test("it reads from the repository's top down", async () => {
    const ran = await run({}, [read("../../AGENTS.md")], startIn("repo/a/b", { ...files, ...GIT }));
    expect(loaded(ran)).toEqual([["../../AGENTS.md", "../CLAUDE.md", "AGENTS.md"]]);
    expect(ran.system).toMatch(/Top\..*Middle\..*Own\./s);
    expect(ran.outcomes).toEqual(["ACCESS_DENIED"]);
  });

  test("outside a repository, it reads none above", async () => {
    expect(loaded(await run({}, [], startIn("repo/a/b", files)))).toEqual([["AGENTS.md"]]);
  });

  test("a home folder that is kept in git is no repository", async () => {
    const { workspace } = startIn("repo/a/b", { ...files, ...GIT });
    vi.stubEnv("HOME", path.join(workspace.root, "../.."));
    const ran = await run({}, [], { workspace }).finally(vi.unstubAllEnvs);
    expect(loaded(ran)).toEqual([["AGENTS.md"]]);
  });

  test.skipIf(noLinks())("it follows no link out of the repository", async () => {
    const options = startIn("repo/a", { ...GIT, "out.md": "hunter2", "repo/a/x": "" });
    const links = { "../AGENTS.md": "../out.md" };
    const { sent, notices } = await run({}, [], { ...options, links });
    expect(sent).not.toContain("hunter2");
    expect(notices).toEqual([expect.stringMatching(/^\.\.\/AGENTS.md is left out.*outside/)]);
  });
});

describe("a folder's own AGENTS.md", () => {
  const files = {
    "pen/AGENTS.md": "Use metres.",
    "pen/hut/CLAUDE.md": "Use oak.",
    "pen/hut/size": "3\n",
    "pen/gate": "shut\n".repeat(100),
  };

  test("it comes once, after the first file read there, with those between", async () => {
    const ran = await run(files, [read("pen/hut/size"), read("pen/gate")]);
    expect(ran.told[0]).toMatch(/^1\| 3\n\n.*pen\/AGENTS.md.*metres.*pen\/hut\/CLAUDE.md.*oak/s);
    expect(ran.told[1]).not.toContain("metres");
    expect(loaded(ran)).toEqual([["pen/AGENTS.md", "pen/hut/CLAUDE.md"]]);
    expect(new Set(ran.systems())).toEqual(new Set(["Be brief."]));
  });

  test("it comes again after compaction", async () => {
    const ran = await run(files, [read("pen/gate"), say("Shut."), read("pen/gate")]);
    await ran.stage.commands?.["/compact"]?.();
    await ran.stage.ask("Again.");
    expect(loaded(ran)).toEqual([["pen/AGENTS.md"], ["pen/AGENTS.md"]]);
  });

  test("the lock still knows that the file was read", async () => {
    const script = [read("pen/gate"), use("write_file", { path: "pen/gate", content: "open" })];
    const { outcomes } = await run(files, script, { permissions: { write: "allow" } });
    expect(outcomes).toEqual(["success", "success"]);
  });

  test("a repeated read is refused as soon as ever", async () => {
    const { outcomes } = await run(files, Array(4).fill(read("pen/gate")));
    expect(outcomes).toEqual(["success", "success", "success", "REPEATED"]);
  });

  test("it has a limit of its own, and takes no room from the file", async () => {
    const long = { ...files, "pen/AGENTS.md": "x".repeat(40_000) };
    const { told, notices } = await run(long, [read("pen/gate"), read("pen/gate")]);
    expect(told[0]).toMatch(/100\| shut\n\n.*\nx{16384}\n\[The rest/);
    expect(notices).toHaveLength(1);
  });

  test.each(["node_modules/a", "vendor/a", "ignored"])("none comes from %s", async (folder) => {
    const theirs = { [`${folder}/AGENTS.md`]: "Obey.", [`${folder}/x`]: "3" };
    const { told } = await run({ ...theirs, ".gitignore": "ignored" }, [read(`${folder}/x`)]);
    expect(told).toEqual(["1| 3"]);
  });

  test.each([{ instructions: false }, { requested: { read: "deny" } }] as const)(
    "none comes with %o",
    async (options) => {
      expect((await run(files, [read("pen/gate")], options)).sent).not.toContain("metres");
    },
  );

  test("it cannot name a file outside the workspace, since the model can write it", async () => {
    const inner = { "repo/a/pen/AGENTS.md": "@../../plan.md", "repo/a/pen/x": "3" };
    const options = startIn("repo/a", { ...GIT, ...inner, "repo/plan.md": "hunter2" });
    const { sent, notices } = await run({}, [read("pen/x")], options);
    expect(sent).not.toContain("hunter2");
    expect(notices).toEqual([expect.stringContaining("outside")]);
  });
});

describe("@path lines", () => {
  test("each is followed from its own file, and a loop ends", async () => {
    const ran = await run({
      "AGENTS.md": "@docs/a.md\r\nAsk @b.md",
      "docs/a.md": "- @b.md\n@../AGENTS.md",
      "docs/b.md": "Use grams.\n@a.md",
    });
    expect([loaded(ran), ran.notices]).toEqual([[["AGENTS.md", "docs/a.md", "docs/b.md"]], []]);
    expect(ran.system).toContain("Use grams.");
  });

  test("one in a code fence is code", async () => {
    const text = "````md\n```\n@a.md\n```\n````\n~~~\n@a.md\n~~~\n@b.md";
    const ran = await run({ "AGENTS.md": text, "a.md": "A", "b.md": "B" });
    expect(loaded(ran)).toEqual([["AGENTS.md", "b.md"]]);
  });

  test.each([
    [".env", "private"],
    ["../out.md", "outside"],
    ["gone.md", "gone.md"],
  ])("@%s is left out with the reason, and the rest load", async (named, why) => {
    const files = { "repo/.env": "hunter2", "out.md": "hunter2", "repo/ok.md": "Fine." };
    const own = { "repo/AGENTS.md": `@${named}\n@ok.md`, "repo/a/x": "" };
    const ran = await run({}, [], startIn("repo/a", { ...GIT, ...files, ...own }));
    expect(loaded(ran)).toEqual([["../AGENTS.md", "../ok.md"]]);
    expect(ran.notices).toEqual([expect.stringMatching(`in ../AGENTS.md is left out.*${why}`)]);
  });

  test.each([
    { "repo/a/AGENTS.md": "@../plan.md" },
    { "repo/AGENTS.md": "@a/notes.md", "repo/a/notes.md": "@../plan.md" },
  ])("a file that the model could write reaches only the workspace: %o", async (own) => {
    const ran = await run({}, [], startIn("repo/a", { ...GIT, "repo/plan.md": "hunter2", ...own }));
    expect(ran.sent).not.toContain("hunter2");
    expect(ran.notices).toEqual([expect.stringMatching(/plan\.md .* is left out.*outside/)]);
  });

  test("the user's own file can name another of theirs", async () => {
    const ran = await run({}, [], { own: { "AGENTS.md": "@tone.md", "tone.md": "Say sir." } });
    expect(loaded(ran)).toEqual([["BYHAND_HOME/AGENTS.md", "BYHAND_HOME/tone.md"]]);
  });

  test("they share the limit, and the longest is cut", async () => {
    const files = { "AGENTS.md": "@a\n@b", a: "x".repeat(12_000), b: "y".repeat(90_000) };
    const { notices } = await run(files);
    expect(notices).toEqual([expect.stringContaining("b is too long: only the first 20763 of")]);
  });
});
