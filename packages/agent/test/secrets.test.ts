import { KEY, makeFolder } from "@byhand/core/testing";
import { say, use } from "@byhand/practice";
import { expect, test, vi } from "vitest";
import { agentFor } from "./support.ts";

const LEAK = /Zr4K|b9Tw|Qx==/;
const HIDDEN_KEY = /PRIVATE KEY-----\\+n\[secret hidden\]/g;

test("an analysis sends no key from a README or a manifest", async () => {
  const files = { "README.md": KEY, "package.json": JSON.stringify({ key: KEY }) };
  const { run, sent } = agentFor([say("Done.")], files);
  await run({ prompt: "Go.", mode: "analyze" });
  expect(sent().match(HIDDEN_KEY)).toHaveLength(2);
  expect(sent()).not.toMatch(LEAK);
});

test("no key is sent from an AGENTS.md or a skill, the user's or the project's", async () => {
  const skill = `---\ndescription: Sign it.\n---\n${KEY}`;
  vi.stubEnv("BYHAND_HOME", makeFolder({ "AGENTS.md": KEY, "skills/mine/SKILL.md": skill }));
  const files = { "AGENTS.md": `Ours:\n${KEY}`, ".agents/skills/ours/SKILL.md": skill };
  const loads = ["mine", "ours"].map((name) => use("load_skill", { name }));
  const { run, sent, server } = agentFor([...loads, say("Done.")], files, { instructions: true });
  await run({ prompt: "Go." });
  expect(JSON.stringify(server.requests.at(-1)).match(HIDDEN_KEY)).toHaveLength(4);
  expect(sent()).not.toMatch(LEAK);
});
