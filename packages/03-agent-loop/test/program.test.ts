import { makeFolder } from "@byhand/core/testing";
import { call, calls, createSimulator, practiceFetch, say, use } from "@byhand/practice";
import { runInProcess } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

const SOURCE = new URL("../examples/loop.ts", import.meta.url);
const FILES = { "a.txt": "See b.txt.", "b.txt": "Pears", ".env": "SECRET", "../c.txt": "SECRET" };

function run(fetch: typeof globalThis.fetch, ...args: string[]) {
  return runInProcess(SOURCE, args, { cwd: makeFolder(FILES), fetch });
}

test("on the practice model, loop.ts follows one file to another", async () => {
  expect(await run(practiceFetch, "Read a.txt,", "then the file it names")).toEqual({
    code: 0,
    stdout: "a.txt names b.txt.\n\nb.txt says:\n  Pears\n",
    stderr: '● read_file {"path":"a.txt"}\n● read_file {"path":"b.txt"}\n',
  });
});

test("loop.ts gives each call a result, in order, whatever is wrong with it", async () => {
  const wrong = calls([
    call("cat"),
    call("read_file"),
    ...["none.txt", ".env", "../c.txt", "b.txt"].map((path) => call("read_file", { path })),
  ]);
  const { fetch, requests } = createSimulator([wrong, say("Done.")]);
  expect(await run(fetch, "Go")).toMatchObject({ code: 0, stdout: "Done.\n" });
  expect(requests[1].body.messages.slice(3)).toMatchObject(
    ["only tool", "must be a string", "ENOENT", "hidden", "outside", "Pears"].map((words) => ({
      content: expect.stringContaining(words),
    })),
  );
});

test("loop.ts stops a model that never answers, and says so", async () => {
  const { fetch, requests } = createSimulator(() => use("read_file", { path: "a.txt" }));
  const stdout = "Stopped: no answer after 8 steps.\n";
  expect(await run(fetch, "Go")).toMatchObject({ code: 3, stdout });
  expect(requests).toHaveLength(8);
});

test("loop.ts sends nothing without a prompt", async () => {
  const { fetch, requests } = createSimulator([]);
  await expect(run(fetch)).rejects.toThrow("a prompt");
  expect(requests).toEqual([]);
});
