import fs from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeLeftOut, Workspace } from "../src/index.ts";
import { codeOf, onWindows, open } from "./support.ts";

test.each([
  ".env",
  ".ENV.local",
  ".envrc",
  "prod.env",
  "a/.git/config",
  ".npmrc",
  "id_ed25519",
  "tls/Server.KEY",
  "credentials.json",
  "secrets.yaml.bak",
  "#.env#",
  "credentials (1).json",
  ".next/standalone/.env",
  "GIT~1/config",
  ".g\u200cit/config",
  ".github/.env",
  "token.json",
  "gmail_token.json",
  "api-key.txt",
  "db_password.txt",
  "local.settings.json",
  "secrets/db.txt",
  "deploy/Secrets/prod/db",
])("%s stays private, whatever is included", async (name) => {
  const { workspace } = open({ [name]: "secret" }, { include: ["*", "**/.*"] });
  expect(await codeOf(workspace.read(name))).toBe("ACCESS_DENIED");
  expect(await codeOf(workspace.write(name, ""))).toBe("ACCESS_DENIED");
  expect((await workspace.walk(".")).files).toEqual([]);
});

test.skipIf(onWindows)(
  "Windows spellings of a secret are private on other systems too",
  async () => {
    for (const name of ["a.pem.", "a.pem ", "a.pem::$DATA", "host:443.key", "a\\.git\\config"]) {
      expect(await codeOf(open().workspace.write(name, ""))).toBe("ACCESS_DENIED");
    }
  },
);

test.each([
  ".env.example",
  ".gitignore",
  ".github/workflows/ci.yml",
  ".eslintrc.json",
  "credentials.ts",
  "keys.md",
  "src/credentials/index.ts",
  "id_rsa.pub",
  "env.ts",
  "token.ts",
  "secrets.py",
  "design/tokens.json",
  "packages/secrets/package.json",
  "secrets/README.md",
])("%s is ordinary", async (name) => {
  const { workspace } = open({ [name]: "x" });
  expect((await workspace.read(name)).text).toBe("x");
  expect((await workspace.walk(".")).files).toEqual([name]);
});

test("include opens the hidden files that it names, and not their neighbours", async () => {
  const files = {
    ".vscode/settings.json": "",
    ".vscode/launch.json": "",
    ".notes/a/b": "",
    ".x": "",
  };
  expect((await open(files).workspace.walk(".")).files).toEqual([]);
  const { workspace } = open(files, { include: [".vscode/settings.json", ".notes"] });
  expect((await workspace.walk(".")).files).toEqual([".notes/a/b", ".vscode/settings.json"]);
  expect(await codeOf(workspace.read(".vscode/launch.json"))).toBe("ACCESS_DENIED");
});

test("the dotfiles of dependencies and builds are noise, but settings among them are not", async () => {
  const noise = [".next/a", ".pytest_cache/a", ".eslintcache", "node_modules/.x/a", "dist/.x"];
  const hidden = [".notes/dist/a", "dist/.vscode/a"];
  const { workspace } = open(Object.fromEntries([...noise, ...hidden].map((name) => [name, "x"])));
  expect((await workspace.walk(".")).files).toEqual([]);
  for (const name of noise) expect((await workspace.read(name)).text).toBe("x");
  for (const name of hidden) expect(await codeOf(workspace.read(name))).toBe("ACCESS_DENIED");
});

test("the .cache in your home folder is no build's", async () => {
  const { workspace, root } = open({ ".cache/tool/token": "x" });
  vi.stubEnv("HOME", root);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await codeOf(workspace.read(".cache/tool/token"))).toBe("ACCESS_DENIED");
});

test("the agent's own data is private, even before it exists", async () => {
  const { root, at } = open({ "data/a": "", "database/a": "" });
  const workspace = new Workspace(root, { privatePaths: [at("data"), at("later/settings")] });
  expect((await workspace.walk(".")).files).toEqual(["database/a"]);
  expect(await codeOf(workspace.read("data/a"))).toBe("ACCESS_DENIED");
  expect(await codeOf(workspace.write("later/Settings", ""))).toBe("ACCESS_DENIED");
});

test("a workspace may lie inside a hidden, ignored or private folder", async () => {
  const { at } = open({ ".gitignore": "*", ".home/work/a": "" });
  const workspace = new Workspace(at(".home/work"), { privatePaths: [at(".home")] });
  expect((await workspace.walk(".")).files).toEqual(["a"]);
});

test("a hard link is read only when all its names are ordinary", async () => {
  const { workspace, at } = open({ ".env": "x", "../out": "x", a: "x", "node_modules/b": "" });
  fs.linkSync(at("a"), at("twin"));
  for (const [name, target] of [
    ["one", ".env"],
    ["two", "../out"],
    ["node_modules/c", ".env"],
  ] as const) {
    fs.linkSync(at(target), at(name));
    expect(await codeOf(workspace.read(name))).toBe("ACCESS_DENIED");
  }
  const { matches, gaps } = await workspace.search("x", ".");
  expect(matches.map((match) => match.path)).toEqual(["a", "twin"]);
  expect(gaps).toEqual([expect.stringContaining("Hard-linked files (2)")]);
});

test.skipIf(onWindows)("an outside file that only you may read is no package's", async () => {
  const { workspace, at } = open({ "../diary": "x", "node_modules/x/a": "" });
  fs.linkSync(at("../diary"), at("node_modules/x/b"));
  fs.chmodSync(at("../diary"), 0o600);
  fs.chmodSync(at("node_modules/x"), 0o755);
  expect(await codeOf(workspace.read("node_modules/x/b"))).toBe("ACCESS_DENIED");
  // As a package is installed under a umask of 077.
  fs.chmodSync(at("node_modules/x"), 0o700);
  expect((await workspace.read("node_modules/x/b")).text).toBe("x");
});

test.each([
  ["sub/.env", "config.txt", "sub/config.txt"],
  ["apps/web/.env.local", "../../shared/live", "shared/live"],
  [".devcontainer/.env", "../live", "live"],
  ["secrets/db", "../live", "live"],
  ["sub/.ssh", "../keys", "keys/work"],
])("the file behind the link %s is private", async (name, target, file) => {
  const { workspace, at, link } = open({ [file]: "hunter2", plain: "hunter2" });
  expect((await workspace.read(file)).text).toBe("hunter2");
  fs.mkdirSync(at(`${name}/..`), { recursive: true });
  link(name, target);
  expect(await codeOf(workspace.read(file))).toBe("ACCESS_DENIED");
  expect(await codeOf(workspace.write(file, ""))).toBe("ACCESS_DENIED");
  expect((await workspace.search("hunter2", ".")).matches).toMatchObject([{ path: "plain" }]);
});

test("noise is named to the model, and private files are only counted", async () => {
  const { leftOut } = await open({ ".env": "", "a.pem": "", "dist/a": "" }).workspace.list(".");
  expect(describeLeftOut(leftOut)).toBe(
    'Left out: "dist" (ignored or generated; name one as the path to see it); 2 private.',
  );
  expect(describeLeftOut([])).toBeUndefined();
});
