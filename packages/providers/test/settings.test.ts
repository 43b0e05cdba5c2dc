import path from "node:path";
import { SettingsError } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { createSimulator, say } from "@byhand/practice";
import { afterEach, describe, expect, test, vi } from "vitest";
import { connect, explainFailure, findPlaces, type ModelSettings } from "../src/index.ts";
import { contextSizeOf } from "../src/presets.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const A = "http://a.invalid/v1";
const B = "http://b.invalid/v1";

/** Connects, asks once, and gives what a server was sent. */
async function sent(flags: ModelSettings, env: Record<string, string> = {}, saved = "") {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  vi.stubEnv("BYHAND_ENV_FILE", path.join(makeFolder({ ".env": saved }), ".env"));
  const { fetch, requests } = createSimulator([say("Hello.")]);
  const { client, model, provider, baseUrl } = await connect(flags, { fetch });
  await client.chat.completions.create({
    model,
    messages: [{ role: "user", content: "Hi" }],
    tools: [{ type: "function", function: { name: "look", parameters: { type: "object" } } }],
  });
  const request = requests.at(-1);
  return { ...request, provider, baseUrl, model, key: request?.headers.authorization };
}

describe("presets", () => {
  test.each([
    ["openai", "https://api.openai.com/v1", "OPENAI_API_KEY"],
    ["anthropic", "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY"],
    ["gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY"],
    ["deepseek", "https://api.deepseek.com", "DEEPSEEK_API_KEY"],
    ["openrouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"],
  ])(
    "%s asks for its key, and is sent that and the least that works",
    async (provider, url, name) => {
      await expect(sent({ provider })).rejects.toThrow(
        new RegExp(`${name} is not set.\nPut it in`),
      );
      const request = await sent(
        { provider, wire: "chat" },
        { [name]: "its-own", BYHAND_API_KEY: "another" },
      );
      expect(request).toMatchObject({ url: `${url}/chat/completions`, key: "Bearer its-own" });
      expect(request.body).toEqual({
        model: request.model,
        messages: expect.anything(),
        tools: expect.anything(),
        reasoning_effort: provider === "openai" ? "none" : undefined,
        max_tokens: provider === "openrouter" ? 16_000 : undefined,
      });
    },
  );

  test.each([
    ["ollama", "http://localhost:11434/v1", "qwen3.5:4b"],
    ["lmstudio", "http://localhost:1234/v1", "practice"],
  ])("%s needs no key, and has a model or asks for one", async (provider, baseUrl, model) => {
    expect(await sent({ provider })).toMatchObject({ baseUrl, model, key: undefined });
  });

  test("a hosted provider's context size holds only for its default model", () => {
    expect(contextSizeOf("anthropic", "claude-haiku-5-5")).toBe(1_000_000);
    expect(contextSizeOf("anthropic", "another")).toBeUndefined();
    expect(contextSizeOf("lmstudio", "another")).toBeUndefined();
  });
});

test.each([
  ["gpt-6-luna", "none"],
  ["gpt-6-sol-2026-09-22", "none"],
  ["gpt-5.6", "none"],
  ["gpt-5.6-terra", "none"],
  ["gpt-6-astra", undefined],
  ["gpt-5-mini", undefined],
  ["gpt-4o", undefined],
  ["o3", undefined],
])("OpenAI's %s is sent the reasoning_effort %s", async (model, effort) => {
  const { body } = await sent({ provider: "openai", apiKey: "made-up", model, wire: "chat" });
  expect(body?.reasoning_effort).toBe(effort);
});

describe("ANTHROPIC_WORKSPACE_ID", () => {
  const anthropic = { provider: "anthropic", apiKey: "made-up", wire: "chat" } as const;

  test("is named when it is missing, and then sent on both wires", async () => {
    const { fetch } = createSimulator(() => say("Hello."), { workspaceId: "wrkspc_1" });
    const request = {
      model: "m",
      max_tokens: 9,
      messages: [{ role: "user", content: "Hi" } as const],
    };
    const without = await connect(anthropic, { fetch });
    const failure = await without.client.chat.completions.create(request).catch(explainFailure);
    expect(String(failure)).toContain("Set ANTHROPIC_WORKSPACE_ID");

    vi.stubEnv("ANTHROPIC_WORKSPACE_ID", "wrkspc_1");
    const connection = await connect(anthropic, { fetch });
    await connection.client.chat.completions.create(request);
    await (await connection.anthropic()).messages.create(request);
  });

  test("is read from .env, and goes to no other provider", async () => {
    const saved = "ANTHROPIC_WORKSPACE_ID=wrkspc_1";
    expect((await sent(anthropic, {}, saved)).headers).toHaveProperty(
      "anthropic-workspace-id",
      "wrkspc_1",
    );
    const other = await sent({ ...anthropic, provider: "deepseek" }, {}, saved);
    expect(other.headers).not.toHaveProperty("anthropic-workspace-id");
  });
});

describe("which model answers", () => {
  const saved = `BYHAND_BASE_URL=${A}\nBYHAND_MODEL=saved\nBYHAND_API_KEY=for-a`;

  test("a flag beats the environment, which beats .env", async () => {
    expect(await sent({}, {}, saved)).toMatchObject({
      baseUrl: A,
      model: "saved",
      key: "Bearer for-a",
    });
    const env = { BYHAND_BASE_URL: B, BYHAND_MODEL: "env" };
    expect(await sent({}, env, saved)).toMatchObject({ baseUrl: B, model: "env" });
    expect(await sent({ model: "flag" }, env, saved)).toMatchObject({ baseUrl: B, model: "flag" });
    expect(await sent({ provider: "ollama" }, env, saved)).toMatchObject({ model: "qwen3.5:4b" });
  });

  test("a key saved for one server goes to that server only", async () => {
    expect((await sent({ baseUrl: `${A}/` }, {}, saved)).key).toBe("Bearer for-a");
    expect((await sent({ baseUrl: B }, {}, saved)).key).toBeUndefined();
    expect((await sent({ provider: "ollama" }, {}, saved)).key).toBeUndefined();
  });

  test("naming the saved provider again keeps its URL and model", async () => {
    const request = await sent({ provider: "Ollama" }, {}, `BYHAND_PROVIDER=ollama\n${saved}`);
    expect(request).toMatchObject({ baseUrl: A, model: "saved" });
  });

  const stray = {
    OPENAI_API_KEY: "stray",
    OPENAI_ADMIN_KEY: "stray",
    ANTHROPIC_API_KEY: "stray",
    OPENAI_BASE_URL: "http://stray.invalid/v1",
    OPENAI_ORG_ID: "stray",
    OPENAI_PROJECT_ID: "stray",
    OPENAI_CUSTOM_HEADERS: "X-Token: stray\nAuthorization: stray\nUser-Agent: stray",
  };

  test("a key in the environment never selects a provider", async () => {
    expect((await sent({}, stray)).provider).toBe("practice");
  });

  test("a bare URL is sent BYHAND_API_KEY, and nothing from the SDK's variables", async () => {
    const request = await sent({ baseUrl: A }, { ...stray, BYHAND_API_KEY: "mine" });
    expect(request.key).toBe("Bearer mine");
    expect(JSON.stringify(request)).not.toContain("stray");
  });

  test("a proxy with a key of its own is not sent the provider's", async () => {
    expect((await sent({}, stray, `BYHAND_PROVIDER=openai\n${saved}`)).key).toBe("Bearer for-a");
  });

  test("a .env in the current folder is ignored", () => {
    vi.stubEnv("BYHAND_ENV_FILE", "");
    vi.spyOn(process, "cwd").mockReturnValue(makeFolder({ ".env": saved }));
    expect(findPlaces().envFile).toBe(path.resolve(import.meta.dirname, "../../../.env"));
  });

  test("a URL may be given with its whole route", async () => {
    expect((await sent({ baseUrl: `${A}/chat/completions/` })).url).toBe(`${A}/chat/completions`);
  });

  test.each<[ModelSettings, RegExp]>([
    [{ provider: "opnai" }, /Choose one of .*openai/],
    [{ model: "big" }, /Add --provider or --base-url/],
    [{ baseUrl: "a.invalid:8080" }, /not a web address/],
    [{ baseUrl: "http://me:secret@a.invalid" }, /may not hold a password/],
    [{ provider: "practice", baseUrl: A }, /takes no base URL/],
    [{ baseUrl: A, apiKey: "“quoted”" }, /unusual character/],
    [{ timeout: 1e9 }, /at most 86400/],
  ])("%j is refused as a wrong setting", async (flags, message) => {
    await expect(sent(flags)).rejects.toThrow(message);
    await expect(sent(flags)).rejects.toThrow(SettingsError);
  });
});
