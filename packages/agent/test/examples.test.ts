import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { makeFolder } from "@byhand/core/testing";
import { say, use } from "@byhand/practice";
import { afterEach, expect, test, vi } from "vitest";
import { askThenAllow, latestWeight, takeBack } from "../examples/recipes.ts";
import { agentFor } from "./support.ts";

const EXAMPLES = new URL("../examples/", import.meta.url);
const { argv } = process;
afterEach(() => {
  process.argv = argv;
  vi.restoreAllMocks();
});

/** What an example prints. It runs as it is imported, so only once. */
async function run(file: string, ...args: string[]) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const example = new URL(file, EXAMPLES);
  process.argv = [process.execPath, fileURLToPath(example), ...args];
  await import(example.href);
  return log.mock.calls.join("\n");
}

test("the rule of two-jobs.ts refuses a write outside reports/", async () => {
  const folder = makeFolder({ "notes.txt": "winter" });
  const printed = await run("two-jobs.ts", folder);
  expect(printed).toMatch(/search_files: success.*write_file: PERMISSION_DENIED/s);
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
});

test.each([
  ["main.ts", /about add_todo.*about list_todos.*Book the vet.*Buy cuttlebone/s],
  ["no-model.ts", /success\n\{"id":2,"title":"Buy hay"\}.*answered 409.*INVALID_PARAM/s],
])("the todo example's %s calls its own API", async (file, printed) => {
  expect(await run(`todos/${file}`)).toMatch(printed);
});

test("in many-users.ts, each user hears of their own pets", async () => {
  const printed = await run("many-users.ts");
  expect(printed).toMatch(/^Ann: (?:(?!Bob:).)*Thunderbolt/ms);
  expect(printed).toMatch(/^Bob: (?:(?!Ann:).)*Pip/ms);
});

test("the recipes get a value, allow a write later, and take it back", async () => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  const write = use("write_file", { path: "a.txt", content: "hay" });
  const script = [use("submit_answer", { grams: 412 }), write, say("Done.")];
  const agent = agentFor(script, {}, { memory: true, undo: true });
  expect(await latestWeight(agent)).toBe(412);
  expect((await askThenAllow(agent, "Write it")).answer).toBe("Done.");
  expect([await takeBack(agent), readdirSync(agent.folder)]).toEqual([["a.txt"], []]);
});
