import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { noLinks } from "@byhand/core/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import { onWindows, open, reopen, treeOf } from "./support.ts";

const FILES = { "a.txt": "apples", "b.txt": "beans", "src/c.txt": "corn" };
const DAY_MS = 86_400_000;
const NEED_ROOM = ["writeFileSync", "writeSync", "symlinkSync"];
const OTHERS = ["mkdirSync", "renameSync", "chmodSync", "unlinkSync", "rmdirSync", "rmSync"];

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

async function changeAll(bench: ReturnType<typeof open>): Promise<void> {
  const { prompt, write, command, put, remove, at } = bench;
  await prompt(async () => {
    await write("a.txt", "pears");
    await command(() => {
      remove("src");
      put("src", "now a file");
      remove("b.txt");
      put("b.txt/d.txt", "dates");
      if (!noLinks()) fs.symlinkSync("a.txt", at("link"));
    });
  });
}

// After a kill nothing more reaches the disk, not even what a `finally` would do.
describe.each([
  ["a kill", "KILLED", [...NEED_ROOM, ...OTHERS]],
  ["a full disk", "ENOSPC", NEED_ROOM],
])("%s", (_, code, methods) => {
  /** From this step on, each change to the disk fails. Says whether one did. */
  async function failingFrom(step: number, work: () => Promise<unknown>): Promise<boolean> {
    let count = 0;
    for (const method of methods as "rmSync"[]) {
      const real = fs[method];
      vi.spyOn(fs, method).mockImplementation((...args) => {
        // A lock is empty, and that of a dead process does not count.
        const isLock = String(args[0]).endsWith(".lock");
        if (!isLock && ++count > step) throw Object.assign(new Error(code), { code });
        return real(...args);
      });
    }
    await work().catch(() => {});
    vi.restoreAllMocks();
    if (count <= step) expect(step).toBeGreaterThan(5);
    return count > step;
  }

  test("at each step of an undo leaves one that can be run again", async () => {
    for (let step = 0, failed = true; failed; step++) {
      const bench = open(FILES);
      const before = bench.tree();
      await changeAll(bench);
      failed = await failingFrom(step, bench.undo);
      if (failed) expect((await bench.undo()).left, `step ${step}`).toEqual([]);
      expect(bench.tree(), `step ${step}`).toEqual(before);
    }
  });

  test("at each step of a run leaves no change that cannot be undone", async () => {
    for (let step = 0, failed = true; failed; step++) {
      const { root, prompt, write, command, at, tree, stored } = open(FILES);
      const before = tree();
      // By calls that cannot fail here, since a command is another process.
      async function work(): Promise<void> {
        await fs.promises.rename(at("b.txt"), at("src/b.txt"));
        const ended = Date.now();
        const hasBeaten = () => fs.statSync(stored("1/before.json")).mtimeMs > ended;
        await vi.waitUntil(hasBeaten, { interval: 5, timeout: 45_000 });
      }
      failed = await failingFrom(step, () =>
        prompt(() => write("a.txt", "pears").then(() => command(work))),
      );
      const undoing = reopen(root).undo();
      await undoing.catch((error) => expect(error.message).toMatch(/^There is nothing/));
      expect(tree(), `step ${step}`).toEqual(before);
    }
  });
});

test("a call that cannot be saved is not run", async () => {
  const { run, remove, put, read } = open(FILES);
  put("../home", "a file, where the folder should be");
  await expect(run(() => remove("a.txt"))).rejects.toMatchObject({ code: "NOT_RUN" });
  expect(read("a.txt")).toBe("apples");
});

describe("two at once", () => {
  test("an undo is refused while the prompt runs", async () => {
    const { root, prompt, write, read } = open(FILES);
    await prompt(async () => {
      await write("a.txt", "pears");
      await expect(reopen(root).undo()).rejects.toThrow("in use by process");
    });
    expect(read("a.txt")).toBe("pears");
  });

  test("two runs each get a checkpoint", async () => {
    const one = open(FILES);
    const two = reopen(one.root);
    await one.prompt(async () => {
      await one.write("a.txt", "pears");
      await two.prompt(() => two.write("b.txt", "peas"));
      await one.write("src/c.txt", "cress");
    });
    expect((await one.undo()).restored).toEqual(["b.txt"]);
    expect((await one.undo()).restored).toEqual(["a.txt", "src/c.txt"]);
  });
});

describe("what is stored", () => {
  test.skipIf(onWindows)("only its owner can open", async () => {
    const bench = open(FILES);
    await changeAll(bench);
    await bench.undo();
    const modes = Object.values(treeOf(bench.at("../home"))).map((each) => each.split(" ")[0]);
    expect(new Set(modes)).toEqual(new Set(["40700", "100600"]));
  });

  test("a file that has not changed is not read again, even by a new process", async () => {
    const { root, at, run } = open(FILES);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 5000 });
    await run(() => {});
    const read = vi.spyOn(fs, "readFileSync");
    await reopen(root).run(() => {});
    expect(read).toHaveBeenCalled();
    expect(read.mock.calls.map(([file]) => file)).not.toContain(at("a.txt"));
  });

  test("a change that keeps a file's size and time is still seen", async () => {
    const { at, run, put, undo, read } = open(FILES);
    const setTime = () => fs.utimesSync(at("a.txt"), 1000, 1000);
    setTime();
    await sleep(20);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 5000 });
    await run(() => [put("a.txt", "APPLES"), setTime()]);
    await undo();
    expect(read("a.txt")).toBe("apples");
  });

  test("a checkpoint of version 1 opens", async () => {
    const { run, stored, undo, read, tree } = open({ "a.txt": "pears", "new/b.txt": "beans" });
    await run(() => {});
    fs.cpSync(path.join(import.meta.dirname, "version-1"), stored(), { recursive: true });
    expect(await undo()).toMatchObject({ prompt: "Tidy up.", left: [], unsaved: ["dist"] });
    expect([read("a.txt"), Object.keys(tree())]).toEqual(["apples", ["a.txt"]]);
  });

  test("a newer version is refused, and stays as it is", async () => {
    const { run, put, stored, undo, read } = open(FILES);
    await run(() => put("a.txt", "pears"));
    const log = fs.readFileSync(stored("1/log.jsonl"), "utf8");
    fs.writeFileSync(stored("1/log.jsonl"), log.replace('"version":1', '"version":2'));
    const before = treeOf(stored());
    await expect(undo()).rejects.toThrow("needs a newer byhand");
    expect([read("a.txt"), treeOf(stored())]).toEqual(["pears", before]);
  });

  test("a damaged copy or line is reported, and half a last line is not", async () => {
    const { prompt, write, stored, undo, read } = open(FILES);
    await prompt(() => write("a.txt", "pears"));
    for (const name of fs.readdirSync(stored("copies")))
      fs.writeFileSync(stored(`copies/${name}`), "");
    fs.appendFileSync(stored("1/log.jsonl"), '{"chan');
    expect((await undo()).left).toMatchObject([{ why: "its copy is missing or damaged" }]);
    expect(read("a.txt")).toBe("pears");

    await prompt(() => write("b.txt", "peas"));
    fs.appendFileSync(stored("2/log.jsonl"), "\0\0\n");
    expect(await undo()).toMatchObject({ restored: ["b.txt"], left: [{ path: "." }] });
  });

  test("a workspace keeps 50 checkpoints, and only the copies that they need", async () => {
    const { prompt, write, stored, undo, read } = open({ "a.txt": "text 0" });
    for (let n = 1; n <= 51; n++) await prompt(() => write("a.txt", `text ${n}`));
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * DAY_MS });
    await prompt(() => write("a.txt", "text 52"));
    const copies = Object.values(treeOf(stored("copies"))).filter((each) => each.includes("text"));
    expect(copies).toHaveLength(50);
    for (let n = 0; n < 50; n++) await undo();
    expect(read("a.txt")).toBe("text 2");
    await expect(undo()).rejects.toThrow("nothing to undo");
  });

  test.for([29, 31])("another workspace's go after 30 idle days: day %i", async (days) => {
    const idle = open({ ...FILES, "../other/a.txt": "" });
    await idle.prompt(() => idle.write("a.txt", "pears"));
    const shelf = idle.stored();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + days * DAY_MS });
    await reopen(idle.at("../other")).run(() => {});
    expect(fs.existsSync(shelf)).toBe(days < 30);
  });
});
