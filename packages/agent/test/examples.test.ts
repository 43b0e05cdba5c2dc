import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { makeFolder } from "@byhand/core/testing";
import { afterEach, expect, test, vi } from "vitest";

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
