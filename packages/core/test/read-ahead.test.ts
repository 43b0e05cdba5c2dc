import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Workspace } from "../src/index.ts";
import { literalOf } from "../src/search/matching.ts";
import { readAhead } from "../src/search/read-ahead.ts";
import { makeFolder } from "../src/testing.ts";
import { READ_FLAGS } from "../src/workspace/load.ts";

const PLAIN = ["hay", "", "\ufeffhay\r\n", "foin séché 🐢"];
const OTHERS = [
  "a Café\n",
  "CAFE\u0301",
  "%PDF-1.7",
  "hay\0",
  "hay".repeat(400),
  Buffer.from("café", "latin1"),
  Buffer.from("\ufeffcafé", "utf16le"),
  Buffer.from("hay and more hay", "utf16le"),
];

const QUERY = { literal: literalOf("café"), maxBytes: 1000, openFlags: READ_FLAGS };

afterEach(() => void vi.restoreAllMocks());

function batchOf(root: string) {
  const names = fs.readdirSync(root).sort();
  return {
    files: names.map((name) => ({ path: name, absolute: path.join(root, name) })),
    leftOut: [],
  };
}

test("only plain text with one name and no match is ruled out", async () => {
  const others = OTHERS.map((text, index) => [`other-${index}`, text]);
  const plain = PLAIN.map((text, index) => [`plain-${index}`, text]);
  const root = makeFolder(Object.fromEntries([...others, ...plain, ["linked", "hay"]]));
  fs.linkSync(path.join(root, "linked"), path.join(makeFolder({}), "outside"));
  async function* walk() {
    yield batchOf(root);
  }

  const { value } = await readAhead(walk(), QUERY).next();
  const ruledOut = value.files.filter((_, index) => value.isRuledOut[index]);
  expect(ruledOut.map((file) => file.path)).toEqual(plain.map(([name]) => name));
});

test("the second thread answers while the walk goes on, so a full search can end it", async () => {
  const batch = batchOf(makeFolder({ a: "hay", b: "café" }));
  async function* endless() {
    for (;;) yield await new Promise((resolve) => setTimeout(resolve, 10, batch));
  }
  const results = readAhead(endless(), QUERY);
  await results.next();
  await results.next();

  const openedHere = vi.spyOn(fs, "openSync");
  expect([...(await results.next()).value.isRuledOut]).toEqual([1, 0]);
  expect(openedHere).not.toHaveBeenCalled();
  await results.return(undefined);
});

test("a large search gives the same result as one that rules nothing out", async () => {
  const contents = fc.sample(fc.constantFrom(...PLAIN, ...OTHERS), { numRuns: 1500, seed: 1 });
  const names = ["a.txt", "b.md", "c.pem", "d.log", "e.ts"];
  const files = contents.map((text, n) => [`${Math.floor(n / 50)}/${n}${names[n % 5]}`, text]);
  const root = makeFolder({ ".gitignore": "*.log", z: "hay", ...Object.fromEntries(files) });
  fs.linkSync(path.join(root, "z"), path.join(root, "9", ".env"));
  const searches = [
    () => new Workspace(root).search("café", "."),
    () => new Workspace(root, { maxToolOutput: 4500 }).search("caf", "."),
    () => new Workspace(root, { maxFiles: 800, maxFileSize: 1000 }).search("nowhere", "."),
  ];

  const quick = await Promise.all(searches.map((search) => search()));
  // As in a browser.
  const lookUp = vi.spyOn(process, "getBuiltinModule", "get").mockReturnValue(undefined);
  const plain = await Promise.all(searches.map((search) => search()));
  expect(lookUp).toHaveBeenCalledTimes(3);
  expect(quick).toEqual(plain);
  expect(quick[0]?.leftOut).toContainEqual({ path: "z", reason: "hard-link" });
  expect(quick[1]?.gaps[0]).toMatch(/more matches/);
  expect(quick[2]?.gaps[0]).toMatch(/stopped after 800/);
});
