import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { say, use } from "@byhand/practice";
import { expect, test } from "vitest";
import { findStage } from "../src/course/stages.ts";
import { byhand, jsonLines, modelFlags } from "./support.ts";

const VET = ["--mcp-config", path.join(findStage("15").folder, "examples", "vet.json")];
const BROKEN = JSON.stringify({ mcpServers: { broken: { command: "no-such-program" } } });

test("ask reports the server, and calls its tool", async () => {
  const model = await modelFlags(use("vet__appointment", { pet: "Thunderbolt" }), say("Done."));
  const flags = [...model, "-w", makeFolder(), "--json", ...VET];
  const { stdout } = await byhand("ask", ...flags, "--allow-tool=vet__appointment", "Go");
  const events = jsonLines(stdout);
  expect(events.filter(({ type }) => type === "mcp" || type === "tool_result")).toMatchObject([
    { servers: [{ name: "vet", tools: ["vet__appointment"], tokens: 48 }] },
    { text: "Tuesday at 10:40, in room 3." },
  ]);
});

test("doctor lists each server's tools and their cost, or why it did not start", async () => {
  const { stdout } = await byhand("doctor", "--provider=practice", ...VET, "--mcp-config", BROKEN);
  expect(stdout).toContain(
    [
      "mcp        vet: revision 2026-07-28, about 48 tokens in each request",
      "               48  vet__appointment",
      "           broken: not started",
      '             There is no program "no-such-program". Is it on your PATH?',
    ].join("\n"),
  );
});

test("doctor does not start a workspace's server that was never approved", async () => {
  const folder = makeFolder({ ".mcp.json": BROKEN });
  const { stdout } = await byhand("doctor", "--provider=practice", "-w", folder);
  expect(stdout).toMatch(/broken: not started\s+You have not approved/);
});

test("analyze says nothing of a workspace's servers", async () => {
  const folder = makeFolder({ ".mcp.json": BROKEN });
  expect((await byhand("analyze", "--provider=practice", folder)).stderr).not.toContain("MCP");
});
