import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { createSecretFilter, hideSecrets, hideSecretsIn } from "../src/index.ts";
import { BODY, KEY, TOKEN } from "../src/testing.ts";
import { codeOf, open } from "./support.ts";

const [HEADER, FOOTER] = [KEY.split("\n")[0], KEY.split("\n").at(-2)];
const SHOWN = `${HEADER}\n${"[secret hidden]\n".repeat(BODY.length)}${FOOTER}\n`;
const LEAK = /Zr4K|b9Tw|Qx==/;
const eachLine = (write) => KEY.trimEnd().split("\n").map(write).join("\n");

const FORMS = Object.entries({
  "as it is saved": KEY,
  "with CRLF": KEY.replaceAll("\n", "\r\n"),
  "in JSON": JSON.stringify({ key: KEY }),
  "in JSON twice": JSON.stringify(JSON.stringify({ key: KEY })),
  "in JSON with more escapes": JSON.stringify(KEY)
    .replaceAll("/", "\\/")
    .replaceAll("+", "\\u002B"),
  "on one line": KEY.replaceAll("\n", " "),
  "in YAML": eachLine((line) => `    ${line}`),
  "in joined strings": eachLine((line) => `  "${line}\\n" +`),
  "in calls": eachLine((line) => `pem.append("${line}");`),
  "after line numbers": eachLine((line, index) => `app.yml:${index}:${line}`),
  "in a diff": eachLine((line) => `-${line}`),
  "with fields": KEY.replace("\n", "\nProc-Type: 4,ENCRYPTED\n\n"),
  "with no footer": KEY.replace(FOOTER, ""),
  "as a token": `curl -H "Authorization: Bearer ${TOKEN}"`,
  "as a token after an escape": JSON.stringify(`a\n${TOKEN}`),
});

test.each(FORMS)("a secret is hidden, and every line keeps its number: %s", (_name, text) => {
  const shown = hideSecrets(text);
  expect(shown).not.toMatch(LEAK);
  expect(shown.split("\n")).toHaveLength(text.split("\n").length);
  expect(hideSecrets(shown)).toBe(shown);
});

test.each(FORMS)("a stream hides the same, however it is split: %s", (_name, text) => {
  for (const size of [1, 7, 100]) {
    let shown = "";
    const filter = createSecretFilter((ready) => (shown += ready));
    for (let at = 0; at < text.length; at += size) filter.write(text.slice(at, at + size));
    filter.end();
    expect(shown).toBe(hideSecrets(text));
  }
});

test("a key whose start is cut off is known by its footer", () => {
  expect(hideSecrets(KEY.slice(-70))).toBe(`[secret hidden]\n[secret hidden]\n${FOOTER}\n`);
});

test.each(["sk-ant-", "sk-proj-", "sk-", "github_pat_", "glpat-", "AIza", "sk_live_", "npm_"])(
  "a token keeps only its prefix: %s",
  (prefix) => {
    expect(hideSecrets(`a=${prefix}${"b9Tw".repeat(10)};`)).toBe(`a=${prefix}[secret hidden];`);
  },
);

test.each([
  `const pem = "${HEADER}\\n" + base64EncodedPrivateKey + "\\n${FOOTER}";`,
  `text.replace("${HEADER}", "");\nnew PKCS8EncodedKeySpec(bytes);\n"${FOOTER}"`,
  `It starts with ${HEADER} and ends with ${FOOTER}.`,
  `${HEADER}\nYOUR_PRIVATE_KEY_HERE\n${FOOTER}`,
  KEY.replaceAll("PRIVATE KEY", "CERTIFICATE"),
  'token.startsWith("ghp_") || /sk-ant-[\\w-]{20,}/.test(token)',
  `KEY=sk-ant-your-own-key-goes-right-here or ghp_${"x".repeat(36)}`,
  `task-${"b9Tw".repeat(10)}`,
])("text about keys is ordinary: %s", (text) => {
  expect(hideSecrets(text)).toBe(text);
});

test("data is copied with its secrets hidden, even if it contains itself", () => {
  const data = { list: [{ token: TOKEN }], when: new Date(0) };
  data.self = data;
  const copy = hideSecretsIn(data);
  expect(copy).toMatchObject({ list: [{ token: "ghp_[secret hidden]" }], when: new Date(0) });
  expect(copy.self).toBe(copy);
  expect(data.list[0].token).toBe(TOKEN);
});

describe("a file with secrets", () => {
  const saved = `a = 1\n${KEY}b = 2\nt = ${TOKEN}\nc = 3\n`;
  const shown = `a = 1\n${SHOWN}b = 2\nt = ghp_[secret hidden]\nc = 3\n`;
  const EXACT = { exact: true };

  test("is read without them, wherever the read is cut", async () => {
    const { workspace } = open({ f: saved });
    expect((await workspace.read("f")).text).toBe(shown);
    for (let bytes = 0; bytes < saved.length; bytes++) {
      expect((await workspace.read("f", bytes)).text).not.toMatch(LEAK);
    }
  });

  test("is searched without them", async () => {
    const { workspace } = open({ f: saved });
    expect((await workspace.search("Zr4K", ".")).matches).toEqual([]);
    expect((await workspace.search(TOKEN, ".")).gaps).toEqual([expect.stringMatching(/hidden/)]);
    expect((await workspace.search("ghp_", ".")).matches).toEqual([
      { path: "f", line: 8, text: "t = ghp_[secret hidden]" },
    ]);
  });

  test.each(["a = 1", "b = 2", "c = 3"])("keeps them through an edit of %s", async (old) => {
    const { workspace, at } = open({ f: saved });
    const after = shown.replace(old, "new\nlines");
    expect(await workspace.preview("f", after, EXACT)).toEqual({ path: "f", before: shown, after });
    await workspace.write("f", after, EXACT);
    expect(fs.readFileSync(at("f"), "utf8")).toBe(saved.replace(old, "new\nlines"));
  });

  test.each([
    ["an overwrite", "a = 2\n", {}],
    ["an overwrite with what was shown", shown, {}],
    ["an edit that removes one", shown.replace("ghp_[secret hidden]", "env.T"), EXACT],
    ["an edit that would reveal one", shown.replace("ghp_", "gh_"), EXACT],
  ])("refuses %s", async (_name, text, options) => {
    const { workspace, at } = open({ f: saved });
    expect(await codeOf(workspace.write("f", text, options))).toBe("CONFLICT");
    expect(fs.readFileSync(at("f"), "utf8")).toBe(saved);
  });
});

test("a field called __proto__ is copied as a field", () => {
  const json = '{"__proto__":{"isAdmin":true}}';
  const copy = hideSecretsIn(JSON.parse(json));
  expect(JSON.stringify(copy)).toBe(json);
  expect(copy.isAdmin).toBeUndefined();
});
