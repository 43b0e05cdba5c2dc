import fs from "node:fs";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { cutText, splitLines, ToolError } from "../src/index.ts";
import { noLinks } from "../src/testing.ts";
import { keepLineEndings } from "../src/text/line-endings.ts";
import { open } from "./support.ts";

// Each forbidden file says "forbidden", and each forbidden folder holds a file called "unseen".
const FORBIDDEN = [".env", "d/a.pem", ".git/unseen", "../unseen", "../project-2/unseen"];
const LINKS = ["l1", "l2", "d/l3"];

const step = fc.constantFrom(
  ..."..,..,.,d,a,new,l1,l2,l3,.env,.ENV,.git,a.pem,unseen,project,project-2".split(","),
);
const route = fc.oneof(
  fc.array(step, { minLength: 1, maxLength: 4 }).map((steps) => steps.join("/")),
  fc.constantFrom(...FORBIDDEN, ...LINKS, "..", ".git", "../project-2", "../project-2/new", "d"),
);
const request = fc
  .array(route, { minLength: 1, maxLength: 2 })
  .chain((routes) => fc.constantFrom("/", "\\").map((separator) => routes.join(separator)));

async function staysInside(targets: string[], hardLinked: string, requests: string[]) {
  const { workspace, root, at, link } = open(
    {
      ...Object.fromEntries(FORBIDDEN.map((name) => [name, "forbidden"])),
      a: "fine",
      "d/a": "fine",
    },
    { include: ["*"] },
  );
  for (const [index, name] of LINKS.entries()) {
    const target = targets[index];
    if (target) link(name, target);
  }
  fs.linkSync(at(hardLinked), at("d/twin"));
  const closed = () => [
    ...FORBIDDEN.map((name) => fs.readFileSync(at(name), "utf8")),
    ...["..", "../project-2", ".git"].map((name) => fs.readdirSync(at(name))),
  ];
  const before = closed();
  const attempt = (call: Promise<unknown>) =>
    call.catch((error: unknown) => {
      expect(error).toBeInstanceOf(ToolError);
      expect(String(error)).not.toContain(root);
    });

  for (const path of [".", ...requests]) {
    const seen = [
      await attempt(workspace.read(path).then((file) => file.text)),
      await attempt(workspace.list(path).then((listing) => listing.names)),
      await attempt(workspace.search("f", path).then((search) => search.matches)),
    ];
    expect(JSON.stringify(seen)).not.toMatch(/forbidden|\.env|\.git/i);
  }
  for (const path of requests) await attempt(workspace.write(path, "changed"));
  expect(closed()).toEqual(before);
}

const requests = fc.array(request, { minLength: 8, maxLength: 8 });
const forbidden = fc.constantFrom(...FORBIDDEN);

test("no path leads outside or to a private file", async () => {
  await fc.assert(fc.asyncProperty(fc.constant([]), forbidden, requests, staysInside), {
    numRuns: 30,
  });
});

test.skipIf(noLinks())(
  "nor does any tree of links (skipped where they cannot be made)",
  async () => {
    const targets = fc.array(route, { minLength: 3, maxLength: 3 });
    await fc.assert(fc.asyncProperty(targets, forbidden, requests, staysInside), { numRuns: 60 });
  },
);

const text = fc.string({ unit: fc.constantFrom("a", "é", "煎", "😀", "\n"), minLength: 1 });

test("cutText keeps as many whole characters as fit", async () => {
  await fc.assert(
    fc.asyncProperty(text, fc.nat(30), async (whole, maxBytes) => {
      const characters = [...whole];
      while (Buffer.byteLength(characters.join("")) > maxBytes) characters.pop();
      expect(cutText(whole, maxBytes)).toBe(characters.join(""));
    }),
  );
});

test("a cut read splits no character, and does not change the encoding", async () => {
  const encodings = fc.constantFrom("utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be");
  const { workspace, at } = open();
  await fc.assert(
    fc.asyncProperty(
      text,
      encodings,
      fc.integer({ min: 4, max: 24 }),
      async (whole, encoding, max) => {
        const save = (part: string) =>
          iconv.encode(part, encoding, { addBOM: encoding !== "utf-8" });
        fs.writeFileSync(at("f"), save(whole));
        const characters = [...whole];
        while (save(characters.join("")).length > max) characters.pop();
        const expected = { text: characters.join(""), encoding, guessed: false };
        expect(await workspace.read("f", max)).toMatchObject(expected);
      },
    ),
    { numRuns: 300 },
  );
});

test("keeping line endings changes no line, and leaves unchanged text as it was", async () => {
  const lines = fc.string({ unit: fc.constantFrom("a", "b", "\n", "\r", "\r\n") });
  await fc.assert(
    fc.asyncProperty(lines, lines, async (old, next) => {
      expect(splitLines(keepLineEndings(old, next))).toEqual(splitLines(next));
      expect(keepLineEndings(old, old.replace(/\r\n?/g, "\n"))).toBe(old);
    }),
    { numRuns: 1000 },
  );
});
