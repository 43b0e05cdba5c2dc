import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { call, calls, createSimulator, practiceFetch, say } from "@byhand/practice";
import { runInProcess } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

const SOURCE = new URL("../examples/one-call.ts", import.meta.url);
const FILES = { "a.txt": "See b.txt.", "b.txt": "Pears", ".env": "SECRET", "../c.txt": "SECRET" };

function oneCall(fetch: typeof globalThis.fetch, prompt: string, cwd = makeFolder(FILES)) {
  return runInProcess(SOURCE, [prompt], { cwd, fetch });
}

test("one-call.ts makes one request if the reply has no call", async () => {
  const { fetch } = createSimulator([say("42", { fields: { tool_calls: [] } })]);
  expect(await oneCall(fetch, "Go")).toMatchObject({ code: 0, stdout: "42\n" });
});

test("one-call.ts reads nothing hidden, and nothing outside the folder", async () => {
  const cwd = makeFolder(FILES);
  const paths = [".env", "x/../.env", "../c.txt", path.join(cwd, "../c.txt")];
  const reads = calls(paths.map((each) => call("read_file", { path: each })));
  const { fetch, requests } = createSimulator([reads, say("No.")]);
  await oneCall(fetch, "Go", cwd);
  expect(requests[1].body.messages.slice(3)).toMatchObject(
    paths.map((each) => ({ content: `Error: ${each} is hidden, or outside the project.` })),
  );
});

test("on the practice model, one-call.ts reads one file and stops short of a second", async () => {
  expect(await oneCall(practiceFetch, "Read b.txt")).toEqual({
    code: 0,
    stdout: "b.txt says:\n  Pears\n",
    stderr: '● read_file {"path":"b.txt"}\n',
  });
  expect(await oneCall(practiceFetch, "Read a.txt, then the file it names")).toMatchObject({
    code: 3,
    stdout: expect.stringContaining("wants another call"),
  });
});
