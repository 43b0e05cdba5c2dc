// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is the config file's own syntax
import { homedir } from "node:os";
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
  ['{ // 1\n"mcpServers": {}\n"a": 1 }', "mcp.json is not valid JSON at line 3."],
  ["", "mcp.json is empty."],
  ['{ "a": {} }', 'mcp.json has no "mcpServers" object.'],
  ['{ "mcpServers": {}, "mcp": { "excluded": ["a"] } }', 'has "mcp", which byhand does not know'],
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

test.each([{ disabled: true }, { enabled: false }])(
  "a later %j leaves a server out",
  async (off) => {
    const files = [json({ a: { command: "a" }, b: { command: "b" } }), json({ a: off })];
    expect(await findServers({ files })).toMatchObject([{ name: "b" }]);
  },
);

test("another agent's field that forbids nothing is named, and the server starts", async () => {
  expect(await one({ command: "a", autoApprove: ["c"], timeout: 5 })).toMatchObject({
    entry: { notices: ["byhand does not use its autoApprove, timeout."] },
  });
});

test.each([
  [{ excludeTools: ["a"], disabledTools: ["b"] }, { excludeTools: ["b", "a"] }],
  [{ tools: ["a"] }, { includeTools: ["a"] }],
  [{ tools: ["*"] }, { includeTools: undefined }],
])("%j chooses tools", async (fields, entry) => {
  expect(await one({ command: "a", ...fields })).toMatchObject({ entry });
});

test.each([".vscode", ".cursor"])("%s/mcp.json is read as its editor reads it", async (editor) => {
  vi.stubEnv("TOKEN", "plum");
  const top = makeFolder({
    "vars.env": "A=file\nB=file\n",
    [`${editor}/mcp.json`]: `{
      "inputs": [], // None yet
      "servers": { /* "b": {}, */ "a": {
        "command": "node",
        "args": ["\${workspaceFolder}\${/}a.js", "\${userHome}", "a://b,]", 1.10, 7300112233445566771,],
        "envFile": "vars.env",
        "env": { "B": "\${env:TOKEN}" },
      }, },
    }`,
  });
  const args = [path.join(top, "a.js"), homedir(), "a://b,]", "1.10", "7300112233445566771"];
  expect(await findServers({ files: [path.join(top, editor, "mcp.json")] })).toEqual([
    { name: "a", entry: { command: "node", args, env: { A: "file", B: "plum" }, cwd: top } },
  ]);
});

test("an editor's file in the home folder works in the workspace, not in the home", async () => {
  const home = makeFolder({ ".cursor/mcp.json": json({ a: { command: "${workspaceFolder}" } }) });
  vi.stubEnv("HOME", home).stubEnv("USERPROFILE", home);
  const folder = makeFolder();
  const files = [path.join(home, ".cursor", "mcp.json")];
  expect(await findServers({ files, project: { folder } })).toMatchObject([
    { entry: { command: folder, cwd: folder } },
  ]);
});

test.each([
  [{ blockedTools: ["a"] }, "does not know its blockedTools"],
  [{ sandboxEnabled: true }, "does not know its sandboxEnabled"],
  [{ disabled: "true" }, "Its disabled must be true or false."],
  [{ excludeTools: "a" }, "Its excludeTools must be a list."],
  [{ args: ["${input:api-key}"] }, "cannot fill in ${input:api-key…}"],
  [{ args: ["${A:-${B}}"] }, "cannot fill in ${A…}"],
  [{ env: { KEY: "$TOKEN" } }, "Its KEY has a variable in a form"],
  [{ env: { KEY: "{env:TOKEN}" } }, "cannot fill in {env:TOKEN}"],
  [{ args: ["--key={env:TOKEN}"] }, "cannot fill in {env:TOKEN}"],
  [{ args: ["{file:~/key.txt}"] }, "cannot fill in {file:~/key.txt}"],
])("%j is not passed over", async (fields, words) => {
  const problem = expect.stringContaining(words);
  expect(await one({ command: "a", ...fields })).toEqual({ name: "a", problem });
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
