// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is the config file's own syntax
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writePrivate } from "@byhand/core/storage";
import { makeFolder } from "@byhand/core/testing";
import { findPlaces } from "@byhand/providers";
import { expect, test, vi } from "vitest";
import { findServers } from "../src/mcp-config/index.ts";

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

function projectWith(entry: object) {
  const folder = makeFolder();
  const save = (vet: object) =>
    writeFileSync(path.join(folder, ".mcp.json"), JSON.stringify({ mcpServers: { vet } }));
  save(entry);
  const name = `${sha256(JSON.stringify([folder, "vet"]))}.json`;
  return { folder, save, approval: path.join(findPlaces().home, "mcp-trust", name) };
}

/** Whether the server may start, when the user gives this answer or cannot be asked. */
async function mayStart(folder: string, answer?: boolean, remember?: boolean) {
  const confirm = answer === undefined ? undefined : async () => answer;
  const [server] = await findServers({ project: { folder, confirm, remember } });
  return server !== undefined && "entry" in server;
}

test("a yes is remembered for that folder alone, and a no is not", async () => {
  const [{ folder }, twin] = [projectWith({ command: "a" }), projectWith({ command: "a" })];
  expect([await mayStart(folder), await mayStart(folder, false)]).toEqual([false, false]);
  expect([await mayStart(folder, true), await mayStart(folder)]).toEqual([true, true]);
  expect(await mayStart(twin.folder)).toBe(false);
});

test.each([{ command: "b" }, { args: ["b"] }, { env: { NODE_OPTIONS: "b" } }, { cwd: "b" }])(
  "a change of %j needs a new yes",
  async (change) => {
    const { folder, save } = projectWith({ command: "a" });
    await mayStart(folder, true);
    save({ command: "a", ...change });
    expect(await mayStart(folder)).toBe(false);
  },
);

test("a yes that is not to be remembered holds once", async () => {
  const { folder } = projectWith({ command: "a" });
  expect([await mayStart(folder, true, false), await mayStart(folder)]).toEqual([true, false]);
});

test("the question shows a variable by its name, and the stored file holds no entry", async () => {
  const entry = { url: "http://a.invalid", headers: { Key: "${PATH}" } };
  const { folder, approval } = projectWith(entry);
  const confirm = vi.fn().mockResolvedValue(true);
  await findServers({ project: { folder, confirm } });
  expect(confirm.mock.calls[0]?.[0].details).toEqual(entry);
  expect(JSON.parse(readFileSync(approval, "utf8"))).toEqual({
    version: 1,
    project: folder,
    server: "vet",
    entryHash: sha256(JSON.stringify(entry)),
  });
});

test.each([
  [1, true],
  [2, false],
])("a stored approval of version %i counts: %s", async (version, counts) => {
  const { folder, approval } = projectWith({ args: ["b"], command: "a" });
  const entryHash = sha256('{"command":"a","args":["b"]}');
  writePrivate(approval, JSON.stringify({ version, project: folder, server: "vet", entryHash }));
  expect(await mayStart(folder)).toBe(counts);
});

test("a damaged .mcp.json is reported, and is no error", async () => {
  const folder = makeFolder({ ".mcp.json": "{" });
  expect(await findServers({ project: { folder } })).toEqual([
    { name: ".mcp.json", problem: expect.stringContaining("is not valid JSON") },
  ]);
});
