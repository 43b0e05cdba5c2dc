import { makeFolder } from "@byhand/core/testing";
import { say, use } from "@byhand/practice";
import { expect, test, vi } from "vitest";
import { agentFor } from "./support.ts";

const files = {
  "AGENTS.md": "Use grams.",
  ".agents/skills/bath/SKILL.md": "---\ndescription: Wash him.\n---\nUse warm water.",
};

test("no instructions or skills are sent unless the config asks", async () => {
  vi.stubEnv("BYHAND_HOME", makeFolder({ "AGENTS.md": "Say sir." }));
  const { run, sent } = agentFor([say("Done.")], files);
  await run({ prompt: "Go." });
  expect(sent()).not.toMatch(/grams|Say sir|load_skill/);
});

test("instructions: true sends the user's and the workspace's, and offers skills", async () => {
  vi.stubEnv("BYHAND_HOME", makeFolder({ "AGENTS.md": "Say sir." }));
  const script = [use("load_skill", { name: "bath" }), say("Done.")];
  const { run, sent } = agentFor(script, files, { instructions: true });
  const { tools } = await run({ prompt: "Go." });
  expect(sent()).toMatch(/Say sir.*Use grams/);
  expect(tools.map(({ text }) => text)).toEqual(["Use warm water."]);
});

test("an analysis takes no instructions from the project that it describes", async () => {
  const { run, sent } = agentFor([say("Done.")], files, { instructions: true });
  await run({ prompt: "Go.", mode: "analyze" });
  expect(sent()).not.toMatch(/grams|load_skill/);
});
