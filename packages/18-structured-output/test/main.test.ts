import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { call, calls, createSimulator, type Step, say, use } from "@byhand/practice";
import { envServing } from "@byhand/providers/testing";
import { runInProcess } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

const MAIN = new URL("../src/main.ts", import.meta.url);

/** A stage on a scripted server, which can be run more than once with the same home. */
async function open(schema: string, script: Step[]) {
  const folder = makeFolder({ "schema.json": schema });
  const server = createSimulator(script);
  const { OPENAI_BASE_URL: url = "" } = await envServing(server.fetch);
  const flags = ["--base-url", url, "--model", "scripted", "-w", folder];
  const args = [...flags, "--output-schema", path.join(folder, "schema.json"), "Name him."];
  const env = { BYHAND_HOME: makeFolder({}) };
  return { server, run: () => runInProcess(MAIN, args, { env }) };
}

test("standard output has the value alone, from a schema with a byte order mark", async () => {
  const value = "Ada\r\n\u009b\u202e";
  const answer = calls([call("submit_answer", { value })], { text: "Here it is." });
  const { run } = await open('\ufeff{"type": "string"}', [say("Ada."), answer]);
  const { code, stdout } = await run();
  expect([code, JSON.parse(stdout)]).toEqual([0, value]);
});

test("a run with no value prints nothing, and is not replayed from the cache", async () => {
  const script = [say("Ada."), say("Ada."), say("Ada."), use("submit_answer", { value: "" })];
  const { run } = await open('{"type": "string"}', script);
  expect(await run()).toMatchObject({ code: 3, stdout: "" });
  expect(await run()).toMatchObject({ code: 0, stdout: '""\n' });
});

test("a schema that cannot be used is exit 2, before any request", async () => {
  const { run, server } = await open('{"type": "text"}', []);
  expect(await run()).toMatchObject({ code: 2, stdout: "" });
  expect(server.requests).toEqual([]);
});
