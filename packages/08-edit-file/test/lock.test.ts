import fs from "node:fs";
import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { call } from "@byhand/practice";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { edit, openStage, read, write } from "./open-stage.ts";

const firstLine = call("read_file", { path: "a.txt", limit: 1 });
const changes = [
  ["an edit", edit("one", "1")],
  ["an overwrite", write()],
] as const;

describe("the lock must", () => {
  test("lose no edit when two runs change one file at once", async () => {
    const workspace = new Workspace(makeFolder({ "a.txt": "one\ntwo\n" }));
    const [first, second] = [
      await openStage({}, { workspace }),
      await openStage({}, { workspace }),
    ];
    await Promise.all([first.run(read()), second.run(read())]);
    const ends = await Promise.all([first.run(edit("one", "1")), second.run(edit("two", "2"))]);
    expect(ends.flat().sort()).toEqual(["CONFLICT", "success"]);
    const kept = ends[0][0] === "success" ? "1\ntwo\n" : "one\n2\n";
    expect((await workspace.read("a.txt")).text).toBe(kept);
  });

  test.each(changes)("refuse %s of a changed file until it is read again", async (_, change) => {
    const stage = await openStage();
    fs.utimesSync(stage.at(), 1000, 1000);
    await stage.run(read());
    // The size and the time stamp stay the same.
    fs.writeFileSync(stage.at(), "one\nTWO\n");
    fs.utimesSync(stage.at(), 1000, 1000);
    expect(await stage.run(change, change)).toEqual(["CONFLICT", "CONFLICT"]);
    expect(stage.told()).toMatch(/changed/);
    expect(stage.onDisk()).toBe("one\nTWO\n");
    expect(await stage.steps(read(), change)).toEqual(["success", "success"]);
  });

  test.each(changes)("refuse %s of a file saved while the question was open", async (_, change) => {
    const approve = async () => {
      fs.writeFileSync(stage.at(), "one\nmine\n");
      return { choice: "yes" } as const;
    };
    const stage = await openStage(undefined, { permissions: {}, approve });
    expect(await stage.steps(read(), change)).toEqual(["success", "CONFLICT"]);
    expect(stage.onDisk()).toBe("one\nmine\n");
  });

  test.each(changes)(
    "refuse %s of a file that was not read, with no question",
    async (_, change) => {
      const approve = vi.fn();
      const stage = await openStage(undefined, { permissions: {}, approve });
      expect(await stage.run(change)).toEqual(["CONFLICT"]);
      expect(stage.told()).toMatch(/not been read/);
      expect(approve).not.toHaveBeenCalled();
    },
  );

  test("let a new file be written, and then edited, unread", async () => {
    const stage = await openStage({});
    expect(await stage.run(write(), edit("new", "newer"))).toEqual(["success", "success"]);
  });

  test("allow two edits in one reply", async () => {
    const stage = await openStage();
    await stage.run(read());
    expect(await stage.run(edit("one", "1"), edit("two", "2"))).toEqual(["success", "success"]);
    expect(stage.onDisk()).toBe("1\n2\n");
  });

  test("not mind a save that changed no byte", async () => {
    const stage = await openStage();
    await stage.run(read());
    fs.utimesSync(stage.at(), 1000, 1000);
    expect(await stage.run(write())).toEqual(["success"]);
  });

  test("let one page do for an edit, even in the same reply", async () => {
    const stage = await openStage();
    expect(await stage.run(firstLine, edit("two", "2"))).toEqual(["partial", "success"]);
  });

  test("refuse an overwrite in the same reply as the read, and allow it in the next", async () => {
    const stage = await openStage();
    expect(await stage.run(read(), write())).toEqual(["success", "CONFLICT"]);
    expect(stage.told()).toMatch(/not seen line 1 /);
    expect(await stage.run(write())).toEqual(["success"]);
  });

  test("allow an overwrite just when the pages that were read cover the file", async () => {
    const page = fc.record({
      offset: fc.integer({ min: 1, max: 5 }),
      limit: fc.integer({ min: 1, max: 5 }),
    });
    const property = fc.asyncProperty(
      fc.array(page, { minLength: 1, maxLength: 3 }),
      async (pages) => {
        const stage = await openStage({ "a.txt": "same\r\n\r\nsame\r\n1| same\r\nsame" });
        await stage.run(...pages.map((each) => call("read_file", { path: "a.txt", ...each })));
        const isCovered = [1, 2, 3, 4, 5].every((line) =>
          pages.some(({ offset, limit }) => line >= offset && line < offset + limit),
        );
        expect(await stage.run(write())).toEqual([isCovered ? "success" : "CONFLICT"]);
      },
    );
    const backwards = [
      { offset: 3, limit: 3 },
      { offset: 1, limit: 2 },
    ];
    await fc.assert(property, { numRuns: 30, examples: [[backwards]] });
  });

  test("not take an edit for having seen the rest", async () => {
    const stage = await openStage();
    expect(await stage.steps(firstLine, edit("one", "1"))).toEqual(["partial", "success"]);
    expect(await stage.run(write())).toEqual(["CONFLICT"]);
    expect(await stage.steps(read(), write())).toEqual(["success", "success"]);
  });

  test("not take one page of a file that you changed for having seen the rest", async () => {
    const stage = await openStage();
    await stage.steps(read(), edit("one", "1"));
    fs.writeFileSync(stage.at(), "1\nmine\n");
    expect(await stage.steps(firstLine, write())).toEqual(["partial", "CONFLICT"]);
    expect(await stage.steps(read(), write())).toEqual(["success", "success"]);
  });

  test("allow an overwrite of a file that was seen whole, and then edited", async () => {
    const stage = await openStage();
    expect(await stage.steps(read(), edit("one", "0\n1"), write())).toEqual(
      Array(3).fill("success"),
    );
  });

  test("not take the start of a long line for the line", async () => {
    const stage = await openStage({ "a.txt": "x".repeat(99) }, {}, { maxToolOutput: 50 });
    expect(await stage.steps(read(), write())).toEqual(["partial", "CONFLICT"]);
  });

  test("not count a failed read", async () => {
    const stage = await openStage();
    const page = call("read_file", { path: "a.txt", offset: 99 });
    expect(await stage.steps(page, write())).toEqual(["INVALID_PARAM", "CONFLICT"]);
  });

  test("not count a search", async () => {
    const stage = await openStage();
    const search = call("search_files", { pattern: "o", path: "a.txt" });
    expect(await stage.steps(search, write())).toEqual(["success", "CONFLICT"]);
  });

  test("not count a read in another conversation", async () => {
    const workspace = new Workspace(makeFolder({ "a.txt": "one" }));
    expect(await (await openStage({}, { workspace })).run(read())).toEqual(["success"]);
    expect(await (await openStage({}, { workspace })).run(write())).toEqual(["CONFLICT"]);
  });

  test("count a read under another spelling of the path", async () => {
    const stage = await openStage({ "sub/caf\u00e9.txt": "one" });
    await stage.run(read("./sub/../sub/cafe\u0301.txt"));
    expect(await stage.run(write(stage.at("sub/caf\u00e9.txt")))).toEqual(["success"]);
  });

  test("let an agent that may not read replace only what it wrote itself", async () => {
    const stage = await openStage(undefined, { requested: { read: "deny" } });
    expect(await stage.run(write("b.txt"), write("b.txt"))).toEqual(["success", "success"]);
    expect(await stage.run(read(), edit("one", "1"), write())).toEqual([
      "PERMISSION_DENIED",
      "PERMISSION_DENIED",
      "CONFLICT",
    ]);
    expect(stage.told()).toMatch(/tell the user/);
    expect(stage.onDisk()).toBe("one\ntwo\n");
  });
});
