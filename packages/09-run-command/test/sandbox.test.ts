import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { Workspace } from "@byhand/core";
import { probe } from "@byhand/core/sandboxes";
import { makeFolder } from "@byhand/core/testing";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { bare, DECOY, git, inside, needGit, needSandbox, openFolder } from "./support.ts";

beforeEach(needSandbox);

async function expectHidden(workspace: Workspace, command: string) {
  const both = `echo ran; ${command}`;
  expect((await bare(workspace, both)).text).toContain(DECOY);
  const { text } = await inside(workspace, both);
  expect(text).toMatch(/^ran\n/);
  expect(text).not.toContain(DECOY);
}

describe("reading", () => {
  test.each([
    ".env",
    "a/b/c/server.KEY",
    "ignored/.env.local",
    "node_modules/lib/.npmrc",
    ".ssh/notes.txt",
    ".vscode/settings.json",
    ".git/credentials",
    "id_rsa copy",
    ".next/standalone/.env",
    "data/session.jsonl",
    '--odd "name"\n/.env',
    "../outside.txt",
    "../project-old/a.txt",
  ])("hide %j", async (name) => {
    const root = makeFolder({ [name]: DECOY, ".gitignore": "ignored/" });
    const workspace = new Workspace(root, { privatePaths: [path.join(root, "data")] });
    await expectHidden(workspace, `cat -- '${name}'`);
  });

  test.each([
    ["a link to a secret", "ln -s .env plain"],
    ["a link to the outside", "ln -s ../outside plain"],
    ["a hard link to a secret", "ln .env plain"],
    ["a hard link to the outside", "ln ../outside plain"],
    ["the file behind a link with a secret's name", "cp .env plain; ln -s ../plain sub/.env"],
  ])("hide %s", async (_, prepare) => {
    const workspace = openFolder({ ".env": DECOY, "../outside": DECOY, "sub/a": "" });
    await bare(workspace, prepare);
    await expectHidden(workspace, "cat plain");
  });

  test("hide a secret in a folder that a command could make readable again", async () => {
    const workspace = openFolder({ "shut/.env": DECOY });
    const shut = () => fs.chmodSync(path.join(workspace.root, "shut"), 0);
    onTestFinished(() => fs.chmodSync(path.join(workspace.root, "shut"), 0o700));
    const command = "chmod 700 shut; cat shut/.env";
    shut();
    expect((await bare(workspace, command)).text).toContain(DECOY);
    shut();
    expect((await inside(workspace, command)).text).not.toContain(DECOY);
  });

  test("hide the environment of your other processes", async ({ skip }) => {
    skip(process.platform !== "linux", "It is read from /proc.");
    const other = spawn("/bin/sleep", ["50"], { env: { KEY: DECOY } });
    onTestFinished(() => void other.kill());
    await expectHidden(openFolder(), `cat /proc/${other.pid}/environ`);
  });

  test.each([".git/config", ".git/modules/lib/config"])(
    "drop credentials from %s",
    async (name) => {
      const config = [
        `[remote "origin"]\n\turl = https://me:${DECOY}@example.invalid/a.git`,
        `[http]\n\textraheader = Authorization: ${DECOY}`,
        `[url "https://${DECOY}@example.invalid/"]\n\tinsteadOf = a`,
      ];
      await expectHidden(openFolder({ [name]: config.join("\n") }), `cat ${name}`);
    },
  );

  test("show what the file tools show", async () => {
    const root = makeFolder({ ".env.example": "a", ".vscode/x": "b", "dist/x": "c" });
    const workspace = new Workspace(root, { include: [".vscode/x"] });
    expect((await inside(workspace, "cat .env.example .vscode/x dist/x")).text).toBe("abc");
  });

  test("keep a dotfile hidden when its folder is renamed to look generated", async () => {
    const workspace = openFolder({ "lib/.notes": DECOY });
    await inside(workspace, "mv lib dist");
    expect((await inside(workspace, "cat */.notes")).text).not.toContain(DECOY);
  });

  test("run nothing if the hunt for private files is cut short", async () => {
    const files = Object.fromEntries([..."abcdefghijk"].map((name) => [name, ""]));
    const workspace = new Workspace(makeFolder(files), { maxFiles: 1 });
    await expect(inside(workspace, "touch made")).rejects.toThrow("--max-files");
    expect(fs.existsSync(path.join(workspace.root, "made"))).toBe(false);
  });
});

describe("writing", () => {
  test.each([
    ["../outside", "echo new > ../outside"],
    [".env", "echo new > .env"],
    [".env", "mv .env plain; echo new > .env"],
    [".git/hooks/pre-commit", "echo new > .git/hooks/pre-commit"],
    [".git/config", "echo new > .git/config"],
    [".git/config", "mv .git old; mkdir .git; echo new > .git/config"],
    ["a/b/.git/config", "echo new > a/b/.git/config"],
    ["a/b/.git/config", "mv a old; mkdir -p a/b/.git; echo new > a/b/.git/config"],
    ["tree/.git", "rm tree/.git; echo new > tree/.git"],
    ["a/data/x", "mv a old; mkdir -p a/data; echo new > a/data/x"],
  ])("keep %s from: %s", async (name, command) => {
    async function after(run: typeof bare) {
      const root = makeFolder({ [name]: "old\n" });
      const workspace = new Workspace(root, { privatePaths: [path.join(root, "a", "data")] });
      await run(workspace, `echo ran > proof; ${command}`);
      return ["proof", name].map((file) => fs.readFileSync(path.join(root, file), "utf8"));
    }
    expect(await after(bare)).toEqual(["ran\n", "new\n"]);
    expect(await after(inside)).toEqual(["ran\n", "old\n"]);
  });
});

describe("connecting", () => {
  test.each(["a loopback port", "../s", "s"])("reach no server at %s", async (where) => {
    const workspace = openFolder();
    const server = net.createServer((socket) => socket.end(DECOY));
    onTestFinished(() => void server.close());
    if (where.endsWith("s")) server.listen(path.join(workspace.root, where));
    else server.listen(0, "127.0.0.1");
    await once(server, "listening");

    const address = server.address();
    const to = typeof address === "string" ? { path: where } : { host: "127.0.0.1", ...address };
    const script = `net.connect(${JSON.stringify(to)}).pipe(process.stdout)`;
    await expectHidden(workspace, `node -e '${script}'`);
  });
});

describe("working", () => {
  test("run node --test", async () => {
    const workspace = openFolder({
      "a.test.js": 'require("node:test")("adds", () => {})',
      ".env": "",
    });
    expect(await inside(workspace, "node --test", { writable: false })).toMatchObject({
      exitCode: 0,
      text: expect.stringContaining("pass 1"),
    });
  });

  test.each(["node_modules/.vite-temp", ".next", ".mypy_cache", "target/debug/.fingerprint"])(
    "let a build make %s again",
    async (folder) => {
      const workspace = openFolder({ [`${folder}/old`]: "" });
      const build = `rm -r ${folder} && mkdir ${folder} && echo built > ${folder}/new`;
      expect(await inside(workspace, build)).toMatchObject({ text: "", exitCode: 0 });
    },
  );

  test.for(["vite/index.js", ".vite-temp/old"])(
    "let Vite load its config in a read-only workspace that has node_modules/%s",
    async (name, { skip }) => {
      skip(process.platform !== "linux", "Only bubblewrap can do this.");
      const files = { [name]: "", "lib/a": "a", "lib/.npmrc": DECOY };
      const workspace = openFolder(
        Object.fromEntries(Object.entries(files).map(([at, text]) => [`node_modules/${at}`, text])),
      );
      await bare(workspace, "ln -s lib node_modules/linked");
      const write = "echo b > .vite-temp/new; echo c > made; echo d > lib/a";
      const read = "cat linked/a linked/.npmrc .vite-temp/new made";
      const command = `cd node_modules; (${write}; ${read}) 2>/dev/null`;
      expect((await inside(workspace, command, { writable: false })).text).toBe("ab\n");
      expect(fs.existsSync(path.join(workspace.root, "node_modules/.vite-temp/new"))).toBe(false);
    },
  );

  test("run a toolchain from your home, and show nothing else that is there", async () => {
    const home = makeFolder({
      ".kit/bin/kit": '#!/bin/sh\ncat "$HOME/.kit/versions/1"',
      ".kit/versions/1": "works",
      ".kit/bin/.env": DECOY,
      ".kit/login": DECOY,
      ".local/share/login": DECOY,
      ".local/bin/other": "",
    });
    fs.chmodSync(`${home}/.kit/bin/kit`, 0o755);
    fs.symlinkSync(".kit", `${home}/current`);
    fs.symlinkSync("../../current/bin/kit", `${home}/.local/bin/kit`);
    vi.stubEnv("HOME", home);
    vi.stubEnv("PATH", `${home}/.local/bin:/usr/bin:/bin`);
    onTestFinished(() => void vi.unstubAllEnvs());

    expect((await inside(openFolder(), "kit")).text).toBe("works");
    expect((await inside(openFolder(), `touch ${home}/.kit/bin/new`)).exitCode).toBe(1);
    await expectHidden(openFolder(), `cd ${home}; cat .kit/bin/.env .kit/login .local/share/login`);
  });

  test("run git status and git diff", async (context) => {
    needGit(context);
    const workspace = openFolder({ "a.txt": "old\n", ".gitignore": ".env", ".env": DECOY });
    git(workspace, "init");
    git(workspace, "add", ".");
    git(workspace, "commit", "-m", "Start");
    await workspace.write("a.txt", "new\n");
    expect(await inside(workspace, "git status --short && git diff")).toMatchObject({
      exitCode: 0,
      text: expect.stringMatching(/^ M a.txt\ndiff.*\+new/s),
    });
  });
});

test.each([
  [{}, "decoy"],
  [{ program: "/no/such/program" }, "ENOENT"],
  [{ args: ["-c", "echo not permitted"] }, "not permitted"],
])("trust no sandbox that fails its probe: %o", (change, why) => {
  const found = probe({
    name: "it",
    cure: "",
    wrap: (launch) => ({ ...launch, ...change }),
  });
  expect(found).toEqual({ problem: expect.stringContaining(why) });
});
