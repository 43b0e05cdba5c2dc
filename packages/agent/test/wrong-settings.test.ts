import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { createAgent, SettingsError } from "../src/index.ts";
import { agentFor, tool } from "./support.ts";

const prompt = "Go";
const missing = path.join(makeFolder(), "missing");

test.each([
  [{ maxSteps: -1 }, "config.maxSteps must be a whole number above 0."],
  [{ maxFileSize: 1.5 }, "config.maxFileSize must be a whole"],
  [{ maxContextChars: "9" }, "config.maxContextChars must be a whole"],
  [{ systemPrompt: " " }, "config.systemPrompt cannot be empty."],
  [{ workspace: missing }, /workspace .* does not exist/],
  [{ permissions: { write: "yes" } }, "config.permissions.write must be one of allow, ask, deny."],
  [{ permissions: { writes: "deny" } }, 'config.permissions has no setting "writes"'],
  [{ permission: {} }, 'config has no setting "permission"'],
  [{ tools: [{ ...tool("a"), needs: ["net"] }] }, "config.tools[0].needs[0] must be"],
  [{ tools: [tool("read_file")] }, "a second tool called read_file"],
])("config %# is refused at once, by name", (config, words) => {
  expect(() => createAgent(config)).toThrow(SettingsError);
  expect(() => createAgent(config)).toThrow(words);
});

test.each([
  [{ prompt: " \n" }, "request.prompt cannot be empty."],
  [{ prompt, timeout: -1 }, "request.timeout must be a number of seconds"],
  [{ prompt, mode: "write" }, "request.mode must be one of ask, analyze."],
  [{ prompt, workspace: missing }, /workspace .* does not exist/],
  [{ prompt, maxSteps: 2 }, 'request has no setting "maxSteps"'],
  ["Hi", "request must be an object."],
])("request %# is refused before anything is sent", async (request, words) => {
  const { run, server } = agentFor([], {}, { model: undefined });
  await expect(run(request)).rejects.toThrow(SettingsError);
  await expect(run(request)).rejects.toThrow(words);
  expect(server.requests).toEqual([]);
});

test.each([
  [{}, "", "No language model is chosen"],
  [{ apiKey: "made-up" }, "", "An apiKey is given, but not who it is for"],
  [{ apiKey: "made-up" }, "practice", "An apiKey is given, but not who it is for"],
  [{ apiKey: "made-up" }, "local", "An apiKey is given, but not who it is for"],
  [{ model: "big" }, "practice", "No language model is chosen"],
])("with %j and BYHAND_PROVIDER=%s, no stand-in answers", async (config, provider, words) => {
  vi.stubEnv("BYHAND_PROVIDER", provider);
  onTestFinished(() => void vi.unstubAllEnvs());
  const running = createAgent({ ...config, builtInTools: false }).run({ prompt });
  await expect(running).rejects.toThrow(SettingsError);
  await expect(running).rejects.toThrow(words);
});

test("the practice model answers when the environment names it", async () => {
  vi.stubEnv("BYHAND_PROVIDER", "practice");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await createAgent({ builtInTools: false }).run({ prompt })).reason).toBe("answered");
});

test("a workspace is never guessed", async () => {
  await expect(createAgent().run({ prompt })).rejects.toThrow("Give a workspace");
});

test.each([
  ["load_skill", { instructions: true }],
  ["explore", { subagents: true }],
])("the name %s is taken only with %j", (name, config) => {
  const tools = [tool(name)];
  expect(() => createAgent({ tools })).not.toThrow();
  expect(() => createAgent({ tools, ...config })).toThrow(`second tool called ${name}`);
});
