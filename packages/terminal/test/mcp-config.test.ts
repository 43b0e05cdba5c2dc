// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is the config file's own syntax
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { afterEach, expect, test, vi } from "vitest";
import { findServers } from "../src/mcp-config/index.ts";

afterEach(() => void vi.unstubAllEnvs());

const json = (mcpServers: object) => JSON.stringify({ mcpServers }, null, 2);
const CLEAN = json({ café: { command: "npx", args: ["-y", "crème"], env: { PORT: 80 } } });

function read(content: string | Uint8Array) {
  const folder = makeFolder({ "mcp.json": content });
  return { folder, found: findServers({ files: [path.join(folder, "mcp.json")] }) };
}

const one = async (entry: unknown) => (await findServers({ servers: { a: entry } }))[0];

test.each([
  ["UTF-8", CLEAN],
  ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(CLEAN, "latin1")],
])("a config in %s gives its entries, which start in its folder", async (_how, content) => {
  const { folder, found } = read(content);
  const entry = { command: "npx", args: ["-y", "crème"], env: { PORT: "80" }, cwd: folder };
  expect(await found).toEqual([{ name: "café", entry }]);
});

test.each([
  ['{\n"mcpServers": {},\n}', "mcp.json is not valid JSON at line 3."],
  ["", "mcp.json is empty."],
  ['{ "servers": {} }', 'mcp.json has no "mcpServers" object.'],
  [" ".repeat(2 ** 20 + 1), "is not an ordinary file of at most 1 MiB."],
])("a file that cannot be used is an error that says why: %#", async (content, why) => {
  const message = expect.stringContaining(why);
  await expect(read(content).found).rejects.toMatchObject({ name: "SettingsError", message });
});

test("a missing file is an error", async () => {
  await expect(findServers({ files: ["absent.json"] })).rejects.toThrow("no file absent.json");
});

test("a config may be the JSON itself, and the later of two servers with one name wins", async () => {
  const files = ["one", "two"].map((command) => json({ a: { command } }));
  expect(await findServers({ files })).toMatchObject([{ name: "a", entry: { command: "two" } }]);
});

test("a disabled server is left out, and another agent's settings are ignored", async () => {
  const servers = { a: { command: "a", disabled: true }, b: { command: "b", autoApprove: ["c"] } };
  expect(await findServers({ servers })).toMatchObject([{ name: "b", entry: { command: "b" } }]);
});

test("variables are filled in once, with their fallbacks", async () => {
  vi.stubEnv("TOKEN", "$& ${HOME}");
  const entry = { url: "${NO_SUCH:-http://a.invalid}/mcp", headers: { Key: "Bearer ${TOKEN}" } };
  expect(await one(entry)).toEqual({
    name: "a",
    entry: { url: "http://a.invalid/mcp", headers: { Key: "Bearer $& ${HOME}" } },
  });
});

test.each([
  [{ command: "a", args: "-y b" }, "Its args must be a list."],
  [{ command: "a", env: { KEY: "${NO_SUCH}" } }, "Its entry needs the variable NO_SUCH. Set it."],
  [{ command: "a", url: "b" }, 'Its entry needs either a "command" or a "url".'],
  [{}, 'Its entry needs either a "command" or a "url".'],
  [{ type: "sse", url: "b" }, "Its type must be stdio or http."],
  ["npx", "Its entry must be an object."],
])("the entry %j has the problem: %s", async (entry, problem) => {
  expect(await one(entry)).toEqual({ name: "a", problem });
});
