import { makeFolder } from "@byhand/core/testing";
import { createSimulator, say, use } from "@byhand/practice";
import { runExample } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

async function reading(path: string) {
  const { fetch, requests } = createSimulator([use("read_file", { path }), say("Done.")]);
  const program = new URL("../examples/run-tools.ts", import.meta.url);
  const cwd = makeFolder({ "a.txt": "Pears" });
  const { stdout } = await runExample(program, ["Go"], { cwd, fetch });
  return { stdout, requests };
}

test("run-tools.ts runs a call, and sends its result", async () => {
  const { stdout, requests } = await reading("a.txt");
  expect(stdout).toBe("Done.\n");
  expect(requests[1].body.messages.at(-1)).toMatchObject({ role: "tool", content: "Pears" });
});

test("in run-tools.ts, a tool's error ends the run, and the model is not told", async () => {
  const { stdout, requests } = await reading("b.txt");
  expect(stdout).toMatch(/^The run failed\. .*"b\.txt" does not exist/);
  expect(requests).toHaveLength(1);
});
