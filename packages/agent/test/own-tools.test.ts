import { existsSync, rmSync } from "node:fs";
import { makeFolder } from "@byhand/core/testing";
import { call, calls, type Step, say, use } from "@byhand/practice";
import { findPlaces } from "@byhand/providers";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { type AgentConfig, runTool, type Tool } from "../src/index.ts";
import { agentFor, outcomes } from "./support.ts";

const prompt = "Go";
const ping: Tool = {
  name: "ping",
  description: "Pings a server.",
  input: z.object({ times: z.int().default(1) }),
  needs: ["external"],
  run: async ({ times }) => ({ text: "pong ".repeat(Number(times)).trim(), data: { times } }),
};
const peek: Tool = { ...ping, run: (_input, workspace) => workspace.read("package.json") };

function agentWithoutFiles(script: Step[], config: AgentConfig = {}) {
  const base = { workspace: undefined, builtInTools: false, tools: [ping] };
  return agentFor(script, {}, { ...base, ...config });
}

describe("an agent with no workspace", () => {
  const permissions = { external: "allow", process: "allow" } as const;

  test("sends its own system prompt and tools, and stores nothing", async () => {
    const script = [use("ping"), use("run_command", { command: "ls" }), say("Up.")];
    const { run, server } = agentWithoutFiles(script, { systemPrompt: "Watch.", permissions });
    expect(outcomes(await run({ prompt }))).toEqual(["success", "UNKNOWN_TOOL"]);
    expect(server.requests[0]?.body).toMatchObject({
      messages: [
        { role: "system", content: "Watch." },
        { role: "user", content: prompt },
      ],
      tools: [{ function: { name: "ping" } }],
    });
    expect(existsSync(findPlaces().home)).toBe(false);
  });

  test("by default tells the model nothing of files, and may have no tools at all", async () => {
    const { run, sent, server } = agentWithoutFiles([say("Hi.")], { tools: undefined });
    expect((await run({ prompt })).answer).toBe("Hi.");
    expect(sent()).not.toMatch(/file|folder|project/);
    expect(server.requests[0]?.body).not.toHaveProperty("tools");
  });

  test("refuses a tool that reaches for a file without having said so", async () => {
    const { run } = agentWithoutFiles([use("ping"), say("No.")], { tools: [peek], permissions });
    expect((await run({ prompt })).tools[0]?.text).toBe(
      "Error (ACCESS_DENIED): There is no workspace, so no file can be reached.",
    );
  });

  test("still limits each result, and a reply's results together", async () => {
    const many = calls([1, 2, 3, 4, 5].map((n) => call("ping", { times: 500 + n })));
    const { run } = agentWithoutFiles([many, say("Loud.")], { permissions, maxToolOutput: 1000 });
    const { tools } = await run({ prompt });
    expect(tools[0]?.text).toContain("Only the first 1000 bytes");
    expect(tools[4]?.text).toContain("too long together");
  });

  test("may give a tool the name of one that it has left out", async () => {
    const tools = [{ ...ping, name: "read_file" }];
    const { run } = agentWithoutFiles([use("read_file"), say("Up.")], { tools, permissions });
    expect((await run({ prompt })).tools[0]?.text).toBe("pong");
  });

  test.each<[AgentConfig, object, string]>([
    [{ builtInTools: true }, {}, "Give a workspace"],
    [{}, { mode: "analyze" }, "The mode analyze scans a folder."],
    [{ tools: [{ ...ping, needs: ["write"] }] }, {}, "The tool ping needs to write files."],
  ])("says what needs one, before anything is sent (%#)", async (config, request, words) => {
    const { run, server } = agentWithoutFiles([], config);
    await expect(run({ prompt, ...request })).rejects.toThrow(words);
    expect(server.requests).toEqual([]);
  });

  test("can be given one by a request", async () => {
    const tools = [{ ...peek, needs: ["read" as const] }];
    const { run } = agentWithoutFiles([use("ping"), say("Read.")], { tools });
    const workspace = makeFolder({ "package.json": "quince" });
    expect((await run({ prompt, workspace })).tools[0]?.text).toBe("quince");
  });

  test("resumes its own sessions, and shares none with a folder", async () => {
    const script = [say("One."), say("Two."), say("Three.")];
    const { run, folder, sent } = agentWithoutFiles(script, { memory: true });
    const { session } = await run({ prompt: "First" });
    expect(await run({ prompt: "Second", resume: session })).toMatchObject({ session });
    expect(sent()).toMatch(/One\..*Second/);
    await expect(run({ prompt, resume: session, workspace: folder })).rejects.toThrow(
      `Session ${session} has no workspace.`,
    );

    const inFolder = await run({ prompt: "Third", workspace: folder });
    rmSync(folder, { recursive: true });
    await expect(run({ prompt, resume: inFolder.session })).rejects.toThrow("another folder");
  });
});

describe("systemPrompt", () => {
  test("works beside the built-in tools", async () => {
    const { run, sent } = agentFor([say("Arr.")], {}, { systemPrompt: "Be a pirate." });
    await run({ prompt });
    expect(sent()).toMatch(/"content":"Be a pirate\.".*read_file/);
  });

  test("is part of the cache's key", async () => {
    const answer = async (systemPrompt: string, text: string) =>
      (await agentWithoutFiles([say(text)], { systemPrompt, memory: true }).run({ prompt })).answer;
    expect(await answer("Speak French.", "Oui.")).toBe("Oui.");
    expect(await answer("Speak German.", "Ja.")).toBe("Ja.");
    expect(await answer("Speak French.", "Non.")).toBe("Oui.");
  });
});

describe("the need external", () => {
  test.each([
    [undefined, undefined, 1, "success"],
    [undefined, "allow", 1, "success"],
    ["allow", undefined, 0, "success"],
    ["allow", "ask", 1, "success"],
    ["allow", "deny", 0, "PERMISSION_DENIED"],
    ["deny", "allow", 0, "PERMISSION_DENIED"],
  ] as const)("config %s, request %s: %i questions, %s", async (own, asked, questions, outcome) => {
    const approve = vi.fn(() => ({ choice: "yes" }) as const);
    const config = { approve, permissions: { external: own } };
    const { run } = agentWithoutFiles([use("ping"), say("Done.")], config);
    expect(outcomes(await run({ prompt, permissions: { external: asked } }))).toEqual([outcome]);
    expect(approve).toHaveBeenCalledTimes(questions);
  });

  test("is refused with nobody to ask, whatever else is allowed", async () => {
    const permissions = { tools: true, read: "allow", write: "allow", process: "allow" } as const;
    const { run } = agentWithoutFiles([use("ping"), say("No.")], { permissions });
    expect(outcomes(await run({ prompt }))).toEqual(["PERMISSION_DENIED"]);
  });

  test('"always" covers one tool, for one run', async () => {
    const approve = vi.fn<NonNullable<AgentConfig["approve"]>>(() => ({ choice: "always" }));
    const script = [use("ping"), use("ping"), use("pang"), say("A."), use("ping"), say("B.")];
    const tools = [ping, { ...ping, name: "pang" }];
    const { run } = agentWithoutFiles(script, { approve, tools });
    await run({ prompt });
    await run({ prompt });
    const asked = approve.mock.calls.map(([{ tool, needs }]) => `${tool}: ${needs}`);
    expect(asked).toEqual(["ping: external", "pang: external", "ping: external"]);
  });

  test("is denied in an analysis", async () => {
    const config = { tools: [ping], permissions: { external: "allow" } } as const;
    const { run } = agentFor([use("ping"), say("No.")], {}, config);
    expect(outcomes(await run({ prompt, mode: "analyze" }))).toEqual(["PERMISSION_DENIED"]);
  });
});

describe("runTool", () => {
  test("gives the result that a model would get, and the tool's data", async () => {
    const result = { status: "success", text: "pong pong", data: { times: 2 } };
    expect(await runTool(ping, { times: 2 })).toEqual(result);
    expect(await runTool(ping, { time: 2 })).toMatchObject({ code: "INVALID_PARAM" });
  });

  test("reaches files only in a folder that it is given", async () => {
    const workspace = makeFolder({ "package.json": "quince" });
    expect((await runTool(peek, {}, { workspace })).text).toBe("quince");
    expect((await runTool(peek)).code).toBe("ACCESS_DENIED");
  });

  test("throws for a wrong tool or option, and once it is stopped", async () => {
    await expect(runTool({ ...ping, name: "" })).rejects.toThrow("tool.name must be");
    await expect(runTool(ping, {}, { workspace: "" })).rejects.toThrow("options.workspace cannot");
    await expect(runTool(ping, {}, { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
  });
});
