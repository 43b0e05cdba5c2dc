import { makeFolder } from "@byhand/core/testing";
import { createSimulator, say, use } from "@byhand/practice";
import { runInProcess } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

async function reading(path: string) {
  const { fetch, requests } = createSimulator([use("read_file", { path }), say("Done.")]);
  const program = new URL("../examples/run-tools.ts", import.meta.url);
  const cwd = makeFolder({ "a.txt": "Pears" });
  return { ...(await runInProcess(program, ["Go"], { cwd, fetch })), requests };
}

test("run-tools.ts runs a call, and sends its result", async () => {
  const { stdout, requests } = await reading("a.txt");
  expect(stdout).toBe("Done.\n");
  expect(requests[1].body.messages.at(-1)).toMatchObject({ role: "tool", content: "Pears" });
});

test("in run-tools.ts, a tool's error ends the run, and the model is not told", async () => {
  const { code, stderr, requests } = await reading("b.txt");
  expect(code).toBe(1);
  expect(stderr).toMatch(/ENOENT.*b\.txt/);
  expect(requests).toHaveLength(1);
});
