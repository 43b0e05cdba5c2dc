import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { noLinks } from "@byhand/core/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { commandTool, onWindows, open, reopen, treeOf } from "./support.ts";

const FILES = { "a.txt": "apples", "src/b.txt": "beans" };

describe("an undo takes back", () => {
  test("a file tool's writes and the folders that they made, one prompt at a time", async () => {
    const { prompt, write, undo, tree } = open(FILES);
    const first = tree();
    await prompt(() => write("a.txt", "pears").then(() => write("x/y/c.txt", "corn")));
    const second = tree();
    await prompt(() => write("a.txt", "plums"));

    await undo();
    expect(tree()).toEqual(second);
    expect((await undo()).restored).toEqual(["a.txt", "x/", "x/y/", "x/y/c.txt"]);
    expect(tree()).toEqual(first);
    await expect(undo()).rejects.toThrow("nothing to undo");
  });

  test("what a command did before it failed", async () => {
    const { run, remove, undo, read } = open(FILES);
    await expect(run(() => [remove("src"), remove("missing")])).rejects.toThrow("ENOENT");
    expect(await undo()).toMatchObject({ left: [], partlyCovered: ["command"] });
    expect(read("src/b.txt")).toBe("beans");
  });

  test("what an MCP server did to the workspace", async () => {
    const { prompt, call, remove, undo, read } = open(FILES);
    await prompt(() => call({ ...commandTool(() => remove("a.txt")), needs: ["external"] }));
    await undo();
    expect(read("a.txt")).toBe("apples");
  });

  test("a file tool's write to an ignored file, even if a command then changed it", async () => {
    const ignored = { ".gitignore": "*.log", "a.log": "old", "dist/b.js": "old" };
    const { prompt, write, command, put, undo, tree } = open(ignored);
    const before = tree();
    await prompt(async () => {
      for (const file of ["a.log", "dist/b.js", "dist/c.js"]) await write(file, "new");
      await command(() => [put("a.log", "newer"), put("dist/b.js", "newer")]);
    });
    expect(await undo()).toMatchObject({ left: [], unsaved: [] });
    expect(tree()).toEqual(before);
  });

  test("the prompt before one whose only write was refused", async () => {
    const { prompt, write, undo, read } = open(FILES);
    await prompt(() => write("a.txt", "pears"));
    await expect(prompt(() => write("../out.txt", "x"))).rejects.toThrow("outside");
    await undo();
    expect(read("a.txt")).toBe("apples");
  });

  test("a change of a name's letter case", async () => {
    const { run, move, undo, tree } = open(FILES);
    const before = tree();
    await run(() => move("a.txt", "A.txt"));
    await undo();
    expect(tree()).toEqual(before);
  });

  test.skipIf(onWindows)("changes in read-only files and folders", async () => {
    // Root may write anywhere, so it takes the id of the user "nobody" for a while.
    const isRoot = process.geteuid?.() === 0;
    if (isRoot) process.seteuid?.(65534);
    const top = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "byhand-")));
    onTestFinished(() => {
      if (isRoot) process.seteuid?.(0);
      execFileSync("chmod", ["-R", "u+w", top]);
      fs.rmSync(top, { recursive: true });
    });
    const { at, run, put, remove, undo, tree } = reopen(top, {}, "home");
    const chmod = (mode: number, ...files: string[]) => {
      for (const file of files) fs.chmodSync(at(file), mode);
    };
    for (const file of ["a.txt", "gone/c.txt"]) put(file, "old");
    chmod(0o444, "a.txt");
    chmod(0o555, "gone");
    const project = () => Object.entries(tree()).filter(([file]) => !file.startsWith("home"));
    const before = project();
    await run(() => {
      chmod(0o755, "a.txt", "gone");
      for (const file of ["a.txt", "made/d.txt"]) put(file, "new");
      remove("gone");
      chmod(0o555, "a.txt", "made");
    });
    expect((await undo()).left).toEqual([]);
    expect(project()).toEqual(before);
  });
});

describe("the user's work", () => {
  test("a file that has changed since is left, with its old bytes on offer", async () => {
    const { run, put, undo, read } = open(FILES);
    await run(() => [put("a.txt", "pears"), put("src/b.txt", "peas")]);
    put("a.txt", "mine");
    const { left, restored, replaced = "" } = await undo();
    expect([read("a.txt"), restored]).toEqual(["mine", ["src/b.txt"]]);
    expect(left).toMatchObject([{ path: "a.txt", why: "it has changed since" }]);
    expect(fs.readFileSync(left[0].copy ?? "", "utf8")).toBe("apples");
    expect(fs.readFileSync(path.join(replaced, "src/b.txt"), "utf8")).toBe("peas");
  });

  test("what they did between two calls stays", async () => {
    const { prompt, command, put, undo, read } = open(FILES);
    await prompt(async () => {
      await command(() => put("a.txt", "pears"));
      for (const file of ["a.txt", "mine.txt"]) put(file, "mine");
      await command(() => put("a.txt", "plums"));
    });
    expect((await undo()).left).toMatchObject([{ path: "a.txt" }]);
    expect([read("a.txt"), read("mine.txt")]).toEqual(["mine", "mine"]);
  });

  test("a folder of the agent's stays if they have put a file in it", async () => {
    const { prompt, write, put, undo, tree } = open();
    await prompt(() => write("new/a.txt", "apples"));
    put("new/mine.txt", "mine");
    expect((await undo()).left).toEqual([]);
    expect(Object.keys(tree())).toEqual(["new", "new/mine.txt"]);
  });

  test("their repository, and one inside it, are not touched", async () => {
    const { root, at, run, put, undo, tree } = open(FILES);
    const env = { PATH: process.env.PATH, HOME: root };
    for (const cwd of [root, at("src")]) {
      execFileSync("git", ["init", "-q", "--template="], { cwd, env });
      execFileSync("git", ["add", "*.txt"], { cwd, env });
    }
    const times = () =>
      [".git", ".git/index", "src/.git"].map((each) => fs.statSync(at(each)).ctimeMs);
    const before = [tree(), times()];
    await run(() => [put("a.txt", "pears"), put("src/b.txt", "peas"), put("src/c.txt", "corn")]);
    await undo();
    expect([tree(), times()]).toEqual(before);
  });

  test.for(["", "a.txt\nsrc/\n", undefined])(
    "nothing is lost when .gitignore becomes %j",
    async (rules) => {
      const ignored = { ".gitignore": "*.log\ndata/\n", "x.log": "log", "data/deep/y.csv": "1,2" };
      const { run, put, remove, undo, tree } = open({ ...FILES, ...ignored });
      const before = tree();
      await run(() => {
        put("src/b.txt", "peas");
        return rules === undefined ? remove(".gitignore") : put(".gitignore", rules);
      });
      expect((await undo()).restored).toEqual([".gitignore", "src/b.txt"]);
      expect(tree()).toEqual(before);
    },
  );

  test("what was never saved is not removed from where a command moved it", async () => {
    const { run, move, undo, read } = open({ "dist/a.js": "built", ".env": "SECRET" });
    await run(() => [move("dist", "kept"), move(".env", "settings.txt")]);
    expect((await undo()).unsaved).toEqual([".env", "dist", "kept", "settings.txt"]);
    expect([read("kept/a.js"), read("settings.txt")]).toEqual(["built", "SECRET"]);
  });

  test.skipIf(noLinks()).for(["the command", "the user"])(
    "nothing outside changes when %s swaps a folder for a link",
    async (who) => {
      const { at, run, remove, undo } = open({
        ...FILES,
        "src/c.txt": "corn",
        "../out/c.txt": "far",
      });
      const outside = treeOf(at("../out"));
      const swap = () => [remove("src"), fs.symlinkSync(at("../out"), at("src"))];
      await run(() => [remove("src/b.txt"), who === "the command" && swap()]);
      if (who === "the user") swap();
      const left =
        who === "the user" ? [{ path: "src/b.txt", why: "src is no longer a folder" }] : [];
      expect((await undo()).left).toMatchObject(left);
      expect(treeOf(at("../out"))).toEqual(outside);
    },
  );
});

describe("what is not saved", () => {
  test("a private file is never copied, under any name", async () => {
    const secrets = {
      ".env": "SECRET",
      "src/id_rsa": "SECRET",
      ".ssh/x": "SECRET",
      ".mine": "SECRET",
    };
    const { at, run, put, undo, stored } = open({ ...FILES, ...secrets });
    fs.linkSync(at(".env"), at("alias.txt"));
    await run(() => put(".env", "SECRET too"));
    expect((await undo()).unsaved).toEqual([".env", "alias.txt"]);
    const all = JSON.stringify(treeOf(stored()));
    expect(all).toContain("apples");
    expect(all).not.toContain("SECRET");
  });

  test("a large file is named, but a small one that grew large is restored", async () => {
    const large = "x".repeat(2000);
    const { run, put, undo, read } = open({ ...FILES, "big.bin": large }, { maxFileSize: 1000 });
    await run(() => [put("big.bin", "cut"), put("a.txt", large), put("new.bin", large)]);
    expect(await undo()).toMatchObject({ restored: ["a.txt"], unsaved: ["big.bin", "new.bin"] });
    expect([read("a.txt"), read("big.bin"), read("new.bin")]).toEqual(["apples", "cut", large]);
  });

  test("the checkpoints themselves, if the workspace contains them", async () => {
    const { run, put, undo } = open(FILES, {}, "data");
    for (const text of ["pears", "plums"]) await run(() => put("a.txt", text));
    for (const _ of [1, 2]) {
      expect(await undo()).toMatchObject({ restored: ["a.txt"], left: [], unsaved: [] });
    }
  });
});

test.skipIf(onWindows).for([...Array(20).keys()])(
  "any run of calls, and then an undo, gives the bytes that were there (seed %i)",
  async (seed) => {
    let state = (seed + 1) * 7919;
    const below = (limit: number) => {
      state = (state * 48271) % 2147483647;
      return state % limit;
    };
    const pick = <Item>(items: Item[]) => items[below(items.length)];
    const names = ["a", "a b", "é\n.txt", "-[*]\\", "constructor"];
    const anyPath = () => Array.from({ length: 1 + below(2) }, () => pick(names)).join("/");
    const { at, put, remove, move, prompt, command, write, undo, tree } = open();
    const changes = [
      (file: string) =>
        put(
          file,
          Uint8Array.from({ length: below(9) }, () => below(256)),
        ),
      (file: string) => put(`${file}/${pick(names)}`, "text"),
      (file: string) => remove(file),
      (file: string) => move(file, anyPath()),
      (file: string) => fs.mkdirSync(at(file)),
      (file: string) => fs.symlinkSync(anyPath(), at(file)),
      (file: string) => [remove(file), put(file, "now a file")],
      (file: string) => fs.chmodSync(at(file), pick([0o700, 0o755, 0o777])),
    ];
    function changeSome(count: number): void {
      for (let done = 0; done < count; done++) {
        try {
          pick(changes)(anyPath());
        } catch {
          // As with a real command, some of it fails.
        }
      }
    }

    changeSome(15);
    const trees = [];
    for (const _ of [1, 2]) {
      trees.push(tree());
      await prompt(async () => {
        await command(() => changeSome(8));
        for (let calls = below(5); calls > 0; calls--) {
          if (below(2)) await command(() => changeSome(5));
          else await write(anyPath(), `text ${below(3)}`).catch(() => {});
        }
      });
    }
    expect(tree()).not.toEqual(trees[0]);
    for (const before of trees.reverse()) {
      expect((await undo()).left).toEqual([]);
      expect(tree()).toEqual(before);
    }
  },
);
