import { createRequire } from "node:module";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { say, use } from "@byhand/practice";
import { bundle, runFile } from "@byhand/terminal/testing";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { entryFor, open } from "./support.ts";

const { resolve } = createRequire(import.meta.url);
const official = (name: string) => ({
  command: process.execPath,
  args: [resolve(`@modelcontextprotocol/server-${name}/dist/index.js`)],
});

describe("over stdio", () => {
  test("server-everything: text, an image, a link and a wrong argument", async () => {
    const stage = await open({ all: official("everything") }, [
      use("all__get-sum", { a: 1200, b: 15 }),
      use("all__get-tiny-image"),
      use("all__get-resource-links", { count: 1 }),
      use("all__get-sum", { a: "many" }),
      say("Done."),
    ]);
    await stage.ask("Go.");
    expect(stage.started()).toMatchObject([{ name: "all", revision: "2025-11-25" }]);
    expect(stage.outcomes()).toEqual(["success", "success", "success", "EXECUTION_ERROR"]);
    const [sum, image, link] = stage.told();
    expect(sum).toBe("The sum of 1200 and 15 is 1215.");
    expect(image).toMatch(/\[Not shown, as it is not text: image, image\/png, \d+ bytes\]/);
    expect(link).toContain("[A link to demo://");
  });

  test("server-memory keeps what it is told", async () => {
    const env = { MEMORY_FILE_PATH: path.join(makeFolder(), "memory.jsonl") };
    const entities = [{ name: "Thunderbolt", entityType: "tortoise", observations: ["Digs."] }];
    const stage = await open({ memory: { ...official("memory"), env } }, [
      use("memory__create_entities", { entities }),
      use("memory__search_nodes", { query: "tortoise" }),
      say("Done."),
    ]);
    await stage.ask("Go.");
    expect(JSON.parse(stage.told()[1] ?? "")).toMatchObject({ entities });
  });

  test("a server that speaks only 2026-07-28", async () => {
    const weigh = [use("scales__weigh", { pet: "Rex" }), say("Done.")];
    const stage = await open({ scales: await entryFor("official-server.ts", "--stdio") }, weigh);
    await stage.ask("Go.");
    expect(stage.started()).toMatchObject([{ revision: "2026-07-28" }]);
    expect(stage.told()).toEqual(["Rex weighs 1200 grams."]);
  });

  test("the official client can use the chapter's own server", async () => {
    const versionNegotiation = { mode: { pin: "2026-07-28" } };
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation });
    onTestFinished(() => client.close());
    await client.connect(new StdioClientTransport(await entryFor("../examples/vet-server.ts")));
    expect((await client.listTools()).tools).toMatchObject([{ name: "appointment" }]);
    const result = await client.callTool({
      name: "appointment",
      arguments: { pet: "thunderbolt" },
    });
    expect(result.content).toEqual([{ type: "text", text: "Tuesday at 10:40, in room 3." }]);
    const stranger = await client.callTool({ name: "appointment", arguments: { pet: "Rex" } });
    expect([result.isError ?? false, stranger.isError]).toEqual([false, true]);
  });

  test("the chapter's own server refuses a method that it does not know", async () => {
    const server = await bundle(new URL("../examples/vet-server.ts", import.meta.url));
    const input = '{"jsonrpc":"2.0","id":7,"method":"prompts/list"}\n';
    const { stdout } = await runFile(server, [], { input });
    expect(JSON.parse(stdout)).toMatchObject({ id: 7, error: { code: -32601 } });
  });
});
