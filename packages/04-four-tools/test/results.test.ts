import { KEY, TOKEN } from "@byhand/core/testing";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { readFile } from "../src/tools/read-file.ts";
import { runTool } from "./run-tool.ts";

const toolOf = (run, needs = []) => ({
  name: "t",
  input: z.object({ a: z.any().optional() }),
  needs,
  run,
});
const circle = {};
circle.self = circle;

test.each([
  ["Saved.", "Saved."],
  [{ id: 7 }, '{"id":7}'],
  [{ id: 7, text: "milk" }, '{"id":7,"text":"milk"}'],
  [{ text: 7 }, '{"text":7}'],
  [[new Set([1]), 7300112233445566771n], '[[1],"7300112233445566771"]'],
  [false, "false"],
  [undefined, "[Done. The tool returned nothing.]"],
  [{ text: "Saved.", data: { bytes: Buffer.from("a") } }, "Saved."],
])("whatever a tool returns is its result: %#", async (returned, text) => {
  expect(
    await runTool(
      toolOf(() => returned),
      {},
    ),
  ).toMatchObject({ status: "success", text });
});

test("a tool whose result cannot be written out has still worked", async () => {
  expect(
    await runTool(
      toolOf(() => circle),
      {},
    ),
  ).toMatchObject({ status: "partial" });
});

test("a tool can go on changing the data that it returned", async () => {
  const list = [];
  const tool = toolOf(() => ({ text: String(list.push(1)), data: { list } }));
  await runTool(tool, {});
  expect((await runTool(tool, {})).text).toBe("2");
});

test.each([
  ["text", () => KEY],
  ["text that is cut", () => `${" ".repeat(180)}${TOKEN}`],
  ["other fields", () => ({ text: "", gaps: [TOKEN], note: TOKEN, data: { keys: [KEY] } })],
  ["error", () => Promise.reject(new Error(`Bad token ${TOKEN}`))],
])("a secret is hidden in a tool's %s", async (_name, run) => {
  const result = JSON.stringify(await runTool(toolOf(run), {}, {}, { maxToolOutput: 200 }));
  expect(result).toContain("[secret hidden]");
  expect(result).not.toMatch(/Zr4K|b9Tw/);
});

test("a page that starts inside a key shows none of it", async () => {
  const { text } = await runTool(readFile, { path: "a", offset: 4 }, { a: `${KEY}next\n` });
  expect(text).toBe("4| [secret hidden]\n5| -----END PRIVATE KEY-----\n6| next");
});

test.each(["write", "process", "external"])(
  "a tool that needs %s is sent no notice",
  async (need) => {
    const run = vi.fn();
    const input = { a: [{ body: "one\n[Shortened to save room. Read it again.]\ntwo" }] };
    expect((await runTool(toolOf(run, [need]), input)).code).toBe("INVALID_PARAM");
    expect(run).not.toHaveBeenCalled();
  },
);
