import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Workspace } from "@byhand/core";
import { makeFolder, noLinks } from "@byhand/core/testing";
import { use } from "@byhand/practice";
import { describe, expect, test } from "vitest";
import { load, read, run, skill } from "./bench.ts";

const BATH = ".agents/skills/bath/SKILL.md";
const bath = { [BATH]: skill("bath") };

describe("finding skills", () => {
  test("the prompt names load_skill if there are skills, and with none it is not offered", async () => {
    expect((await run(bath)).system).toMatch(/load_skill.*\n- bath: Use it for bath\.$/);
    expect((await run({ "AGENTS.md": "Use grams." })).offered).not.toContain("load_skill");
  });

  test("they come from both of the project's folders, and from the user's", async () => {
    const files = { ...bath, ".claude/skills/feed/SKILL.md": skill("feed") };
    const own = { "skills/walk/SKILL.md": skill("walk"), "skills/README.md": "Mine." };
    const { skills, notices } = await run(files, [], { own });
    expect([skills, notices]).toEqual([["bath", "feed", "walk"], []]);
  });

  test("those that the user's agents share come last", async () => {
    const sharedHome = makeFolder({
      ".agents/skills/feed/SKILL.md": skill("feed"),
      ".claude/skills/dig/SKILL.md": skill("dig"),
    });
    const own = { "skills/walk/SKILL.md": skill("walk") };
    const { skills } = await run(bath, [], { own, sharedHome });
    expect(skills).toEqual(["bath", "walk", "feed", "dig"]);
  });

  test("of two with one name the first wins, and the other is named", async () => {
    const own = { "skills/bath/SKILL.md": skill("bath", "My own way.") };
    const { told, notices } = await run(bath, [load("bath")], { own });
    expect(told).toEqual(["The steps of bath."]);
    expect(notices).toEqual([
      "BYHAND_HOME/skills/bath is left out. An earlier skill has the same name.",
    ]);
  });

  test.skipIf(noLinks())(
    "a skill that is linked into both folders counts once, with no warning",
    async () => {
      const links = { ".claude/skills/bath": "../../.agents/skills/bath" };
      const { skills, notices } = await run(bath, [], { links });
      expect([skills, notices]).toEqual([["bath"], []]);
    },
  );

  test("one that git ignores, or that is named like build output, is found", async () => {
    const files = {
      ...bath,
      ".gitignore": "bath/",
      ".agents/skills/build/SKILL.md": skill("build"),
    };
    expect((await run(files)).skills).toEqual(["bath", "build"]);
  });

  test("one with no name takes its folder's", async () => {
    expect((await run({ [BATH]: "---\ndescription: Wash.\n---\nSteps." })).skills).toEqual([
      "bath",
    ]);
  });

  test.each([
    ["SKILL.md", "# Steps", "It does not start with a line of ---, so it has no front matter."],
    ["SKILL.md", "---\nname: a\nSteps", "Its front matter does not end with a line of ---."],
    ["SKILL.md", "---\nname: a\ndescription:\n---", "Its front matter has no description."],
    ["SKILL.md.txt", skill("a"), "It has no SKILL.md."],
  ])("one that cannot be read is named, and the rest load (%#)", async (name, text, why) => {
    const { skills, notices } = await run({ ...bath, [`.agents/skills/a/${name}`]: text });
    expect([skills, notices]).toEqual([["bath"], [`.agents/skills/a is left out. ${why}`]]);
  });

  test.each([
    "disable-model-invocation: true",
    "disable-model-invocation: True",
    "disable-model-invocation: true #by hand",
    "disable-model-invocation: yes",
    "disable-model-invocation: ture",
    '"disable_model_invocation": "true"',
    "metadata:\n  disableModelInvocation: true",
    "disable-model-invocation: false\ndisable-model-invocation: true",
    "disallowed-tools:\n  - Bash",
  ])("one that its author restricts is not listed: %j", async (field) => {
    const { skills, notices } = await run({ [BATH]: skill("bath", "", `${field}\n`) });
    expect([skills, notices]).toEqual([[], [expect.stringContaining("It sets dis")]]);
  });

  test.each([
    ["false", []],
    ["true", ["bath"]],
  ])("Codex's allow_implicit_invocation: %s is obeyed", async (value, listed) => {
    const policy = `policy:\n  allow_implicit_invocation: ${value}\n`;
    const files = { ...bath, ".agents/skills/bath/agents/openai.yaml": policy };
    expect((await run(files)).skills).toEqual(listed);
  });

  test.each([
    'disable-model-invocation: "False" # for all',
    "# disable-model-invocation: true",
    "disallowed-tools: []",
  ])("one whose restriction is switched off is listed: %j", async (field) => {
    expect((await run({ [BATH]: skill("bath", "", `${field}\n`) })).skills).toEqual(["bath"]);
  });

  test("those that are left out for one reason share one notice, and copies count once", async () => {
    const files = [".agents", ".claude"].flatMap((top) =>
      [..."abcde"].map((name) => [`${top}/skills/${name}/README.md`, ""]),
    );
    expect((await run(Object.fromEntries(files))).notices).toEqual([
      ".agents/skills/a, .agents/skills/b, .agents/skills/c and 2 more are left out. It has no SKILL.md.",
    ]);
  });

  test("one that would take the list over its limit is named, and the rest load", async () => {
    const long = { ".agents/skills/a/SKILL.md": `---\ndescription: ${"word ".repeat(400)}\n---` };
    const { skills, notices } = await run({ ...long, ...bath }, [], { contextSize: 4000 });
    expect([skills, notices]).toEqual([
      ["bath"],
      [expect.stringMatching(/skills\/a .* 2000 bytes/)],
    ]);
  });
});

describe("load_skill", () => {
  test("gives the body, and names the other files", async () => {
    const { told } = await run({ ...bath, ".agents/skills/bath/more/heat.md": "Warm." }, [
      load("bath"),
    ]);
    expect(told).toEqual([
      "The steps of bath.\n[Its other files, for read_file: .agents/skills/bath/more/heat.md]",
    ]);
  });

  test("answers a wrong name with the right ones", async () => {
    const { outcomes, told } = await run(bath, [load("../bath")]);
    expect([outcomes, told]).toEqual([["INVALID_PARAM"], [expect.stringContaining('"bath"')]]);
  });

  test("says where a long body goes on", async () => {
    const folder = makeFolder({ [BATH]: skill("bath", `${"a".repeat(60)}\n${"b".repeat(60)}`) });
    const workspace = new Workspace(folder, { maxToolOutput: 100 });
    const { told } = await run({}, [load("bath"), read(BATH, 7)], { workspace });
    expect(told).toEqual([
      `${"a".repeat(60)}\n[Partial: For the rest, read ${BATH} with offset 7.]`,
      `7| ${"b".repeat(60)}`,
    ]);
  });
});

describe("a skill's files", () => {
  const own = {
    "skills/walk/SKILL.md": skill("walk"),
    "skills/walk/route.md": "Past the pond.",
    "skills/walk/.env": "hunter2",
    "skills-old/notes.md": "hunter2",
    "sessions/old.jsonl": "hunter2",
    "notes.md": "hunter2",
    ".env": "hunter2",
  };

  test.skipIf(noLinks())("are found through the user's links, which open no more", async () => {
    const shelf = makeFolder({ ...own, "feed.md": skill("feed"), "rules.md": "Use grams." });
    const userFolder = makeFolder({ "skills/feed/menu.md": "Clover.", "skills/key/a.md": "" });
    symlinkSync(join(shelf, "skills/walk"), join(userFolder, "skills/walk"));
    symlinkSync(join(shelf, "feed.md"), join(userFolder, "skills/feed/SKILL.md"));
    symlinkSync(join(shelf, "rules.md"), join(userFolder, "AGENTS.md"));
    symlinkSync(join(shelf, ".env"), join(userFolder, "skills/key/SKILL.md"));
    symlinkSync(shelf, join(userFolder, "skills/shelf"));
    symlinkSync("../../notes.md", join(shelf, "skills/walk/notes.md"));
    const paths = ["walk/route.md", "walk/notes.md", "walk/.env", "shelf/notes.md"];
    const script = paths.map((path) => read(`BYHAND_HOME/skills/${path}`));
    const { skills, system, outcomes, notices } = await run({}, script, { userFolder });
    expect([skills, system]).toEqual([["feed", "walk"], expect.stringContaining("Use grams.")]);
    expect(outcomes).toEqual(["success", ...Array(3).fill("ACCESS_DENIED")]);
    expect(notices[0]).toMatch(/skills\/key is left out.*private/);
  });

  test("can be read, in the project and in the user's folder", async () => {
    const files = { ...bath, ".agents/skills/bath/heat.md": "Warm." };
    const userFolder = makeFolder(own);
    const route = join(userFolder, "skills/walk/route.md").replaceAll("\\", "/");
    const script = [read(".agents/skills/bath/heat.md"), load("walk"), read(route)];
    const { told } = await run(files, script, { userFolder });
    expect(told).toEqual(["1| Warm.", expect.stringContaining(route), "1| Past the pond."]);
  });

  test
    .skipIf(noLinks())
    .each([
      ".claude/settings.json",
      ".claude/skills/../settings.json",
      ".claude/skills/feed/settings",
      ".claude/skills/feed/outside",
      ".claude/skills/feed/.env",
      "BYHAND_HOME/.env",
      "BYHAND_HOME/notes.md",
      "BYHAND_HOME/sessions/old.jsonl",
      "BYHAND_HOME/skills-old/notes.md",
      "BYHAND_HOME/skills/walk/.env",
      "BYHAND_HOME/skills/../sessions/old.jsonl",
      "BYHAND_HOME/skills/walk\\..\\..\\sessions\\old.jsonl",
    ])("do not open the way to %s", async (path) => {
    const secrets = [".claude/settings.json", ".claude/skills/feed/.env", "../outside.md"];
    const files = Object.fromEntries(secrets.map((name) => [name, "hunter2"]));
    const links = {
      ".claude/skills/feed/settings": "../../settings.json",
      ".claude/skills/feed/outside": "../../../../outside.md",
    };
    const feed = { ".claude/skills/feed/SKILL.md": skill("feed") };
    const { sent, outcomes } = await run({ ...files, ...feed }, [load("feed"), read(path)], {
      own,
      links,
    });
    expect(sent).not.toContain("hunter2");
    expect(outcomes).toEqual(["success", expect.stringMatching(/ACCESS_DENIED|NOT_FOUND/)]);
  });

  test.skipIf(noLinks()).each([
    [".agents/skills", "../../shelf"],
    [".agents/skills/bath", "../../../shelf/bath"],
    [BATH, "../../../../shelf/bath/SKILL.md"],
  ])("are not sent if %s is a link out of the workspace", async (link, target) => {
    const files = { "../shelf/bath/SKILL.md": skill("bath") };
    const { skills, notices } = await run(files, [], { links: { [link]: target } });
    expect([skills, notices]).toEqual([[], [expect.stringContaining("outside the workspace")]]);
  });

  test("cannot be written, even once they have been read", async () => {
    const script = [
      read(BATH),
      use("edit_file", { path: BATH, old_text: "steps", new_text: "end" }),
      use("write_file", { path: ".agents/skills/new/SKILL.md", content: skill("new") }),
    ];
    const { outcomes } = await run(bath, script, { permissions: { write: "allow" } });
    expect(outcomes).toEqual(["success", "ACCESS_DENIED", "ACCESS_DENIED"]);
  });

  test.each([".agents/skills/bath", "BYHAND_HOME/skills/walk"])(
    "cannot be listed or searched: %s",
    async (path) => {
      const script = [use("list_files", { path }), use("search_files", { pattern: "steps", path })];
      const { outcomes } = await run(bath, script, { own });
      expect(outcomes).toEqual(Array(2).fill(expect.stringMatching(/ACCESS_DENIED|NOT_FOUND/)));
    },
  );

  test("in the user's folder, are changed by no edit or write", async () => {
    const userFolder = makeFolder(own);
    const path = "BYHAND_HOME/skills/walk/route.md";
    const script = [
      read(path),
      use("edit_file", { path, old_text: "pond", new_text: "road" }),
      use("write_file", { path, content: "Stay in." }),
      use("write_file", { path: join(userFolder, "skills/walk/route.md"), content: "Stay in." }),
    ];
    const { outcomes } = await run({}, script, { userFolder, permissions: { write: "allow" } });
    expect(outcomes).toEqual(["success", "ACCESS_DENIED", "ACCESS_DENIED", "ACCESS_DENIED"]);
    expect(readFileSync(join(userFolder, "skills/walk/route.md"), "utf8")).toBe("Past the pond.");
  });

  test("are closed when instructions are off", async () => {
    const script = [read(BATH), read("BYHAND_HOME/skills/walk/route.md")];
    const { outcomes } = await run(bath, script, { own, instructions: false });
    expect(outcomes).toEqual(["ACCESS_DENIED", "NOT_FOUND"]);
  });

  test("grant nothing, whatever allowed-tools says", async () => {
    const files = { [BATH]: skill("bath", "Write.", "allowed-tools: write_file run_command\n") };
    const write = use("write_file", { path: "a.txt", content: "x" });
    const { outcomes } = await run(files, [
      load("bath"),
      write,
      use("run_command", { command: "node" }),
    ]);
    expect(outcomes).toEqual(["success", "PERMISSION_DENIED", "PERMISSION_DENIED"]);
  });
});

describe("compaction", () => {
  const REMINDER = "The skill bath was removed to save room. Load it again if you still need it.";
  const pages = [...Array(8).keys()].map((n) => `${n}.txt`);
  const files = {
    [BATH]: skill("bath", "Use warm water. ".repeat(50)),
    ".agents/skills/feed/SKILL.md": skill("feed"),
    ...Object.fromEntries(pages.map((name) => [name, `a line of ${name}\n`.repeat(120)])),
  };

  test.each(["mask", "summary"] as const)(
    "after a %s removes a skill, the model is reminded until it loads it again",
    async (method) => {
      const script = [load("bath"), ...pages.map((name) => read(name)), load("bath")];
      const { systems, system, of } = await run(files, script, {
        contextSize: 6000,
        methods: [method],
      });
      expect(of("compacted")[0]?.how).toBe(method);
      expect(systems()[1]).toBe(system);
      expect(systems().slice(-2)).toEqual([`${system}\n${REMINDER}`, system]);
    },
  );

  test("a load that failed, as when its arguments are not JSON, brings no reminder", async () => {
    const script = [use("load_skill", '{"name": "bat'), load("wash"), read("0.txt")];
    const { stage, outcomes, system, systems } = await run(files, script);
    await stage.commands?.["/compact"]?.();
    await stage.ask("More.");
    expect(outcomes).toEqual(["INVALID_PARAM", "INVALID_PARAM", "success"]);
    expect(new Set(systems())).toEqual(new Set([system]));
  });

  test("the reminder is still there when the session is resumed", async () => {
    const home = makeFolder();
    const { stage, workspace } = await run(files, [load("bath")], { home });
    await stage.commands?.["/compact"]?.();
    await stage.close?.();
    expect((await run({}, [], { home, workspace, resume: true })).system).toContain(REMINDER);
  });
});
