import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { listChapters } from "../src/chapters.ts";
import { COURSE } from "../src/folders.ts";
import { builtPages, isInSight, openPage } from "./support.ts";

const read = (file: string) => readFileSync(path.join(COURSE, file), "utf8");
const captured = (text: string, pattern: RegExp) => [
  ...new Set([...text.matchAll(pattern)].map(([, found = ""]) => found)),
];
const words = (text: string): string[] => text.split(/[^\w-]+/);

const sources = readdirSync(path.join(COURSE, "packages")).flatMap((name) =>
  readdirSync(path.join(COURSE, "packages", name, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => read(`packages/${name}/src/${file}`)),
);
const usages = captured(sources.join("\n"), /(?:flag|[oO]ption)\(\s*"(-.*?)"/g);
const flags = [...new Set(usages.flatMap(words).filter((word) => word.startsWith("-")))];
const codes = captured(read("packages/core/src/shared/errors.ts"), /\| "([A-Z_]+)"/g);

interface Result {
  link: string;
  title: string;
  excerpt: string;
}

/** Excerpts take most of a search's time, so they are on only where a test reads them. */
async function openSearch(page: Page, { excerpts = true } = {}) {
  await page.evaluate(`localStorage["vitepress:local-search-detailed-list"] = ${excerpts}`);
  await page.keyboard.press("/");
  await page.locator("#localsearch-input").fill("byhand");
  await page
    .locator(excerpts ? ".excerpt" : ".result")
    .first()
    .waitFor();
}

/** The first three results of a query. */
function search(page: Page, query: string) {
  return page.evaluate<Result[]>(`(async () => {
    const input = document.querySelector("#localsearch-input");
    const tick = () => new Promise((done) => setTimeout(done));
    input.value = ${JSON.stringify(query)};
    input.dispatchEvent(new Event("input"));
    // The box searches on a timer of its own, which is set during the first of these.
    await tick();
    await tick();
    const wantsExcerpts = localStorage["vitepress:local-search-detailed-list"] === "true";
    while (wantsExcerpts && !document.querySelector(".excerpt, .no-results")) await tick();
    return [...document.querySelectorAll(".result")].slice(0, 3).map((result) => ({
      link: result.href,
      title: result.querySelector(".title.main").textContent,
      excerpt: result.querySelector(".excerpt")?.textContent ?? "",
    }));
  })()`);
}

test("every flag and error code finds its row, or the reference's text on it if it has no row", async () => {
  expect(flags).toEqual(expect.arrayContaining(["--read-only", "--json", "-w", "--experiment"]));
  expect(codes).toContain("NOT_FOUND");
  const reference = [...builtPages()].filter(([address]) => address.startsWith("reference/"));
  const rowNames = captured(reference.join(), /<tr id=[^>]*>\s*<td[^>]*>(.*?)<\/td>/g).flatMap(
    (cell) => words(cell.replace(/<[^>]*>/g, "")),
  );
  expect(rowNames).toContain("--read-only");

  const page = await openPage("");
  for (const hasRow of [true, false]) {
    await openSearch(page, { excerpts: !hasRow });
    for (const name of [...flags, ...codes].filter((each) => rowNames.includes(each) === hasRow)) {
      const results = await search(page, name);
      const isFound = results
        .filter(({ link }) => link.includes("/reference/"))
        .some(({ title, excerpt }) => words(hasRow ? title : excerpt).includes(name));
      expect.soft(isFound, `${name} found ${results.map(({ link }) => link)}`).toBe(true);
    }
    await page.keyboard.press("Escape");
  }
});

test("every message on the troubleshooting page finds its row, which has advice", async () => {
  const page = await openPage("troubleshooting.html");
  const messages = await page.locator("td:first-child").allTextContents();
  expect(messages.length).toBeGreaterThan(20);
  expect(await page.locator("td:last-child").allTextContents()).not.toContain("");
  await openSearch(page, { excerpts: false });
  for (const message of messages) {
    const results = await search(page, message.replaceAll("…", ""));
    const found = results.filter(({ link }) => link.includes("/troubleshooting"));
    expect.soft(found.map(({ title }) => title)).toContain(message);
  }
});

test("search finds what a terminal printed, a chapter by its title, and a flag by its words", async () => {
  const page = await openPage("");
  await openSearch(page);
  for (const [printed, advice] of Object.entries({
    "HTTP 429": /wait/i,
    "OpenAI answered HTTP 429": /wait/i,
    "pnpm: command not found": /install/i,
    "zsh: command not found: pnpm": /install/i,
    'There is no stage "99".': /^What to do: .*byhand list/,
  })) {
    const results = await search(page, printed);
    const found = results.filter(({ link }) => link.includes("/troubleshooting"));
    expect
      .soft(
        found.map(({ excerpt }) => excerpt),
        printed,
      )
      .toContainEqual(expect.stringMatching(advice));
  }

  const title = listChapters().at(-1)?.title ?? "";
  expect((await search(page, title)).map((each) => each.title).join()).toContain(title);
  expect(await search(page, "read only")).toContainEqual(
    expect.objectContaining({ title: "--read-only", excerpt: expect.stringMatching(/\w/) }),
  );
});

test("a result marks its row, and Tab goes on from there, by key or click, on any page", async () => {
  const page = await openPage("");
  const byKey = () => page.keyboard.press("Enter");
  const byClick = () => page.locator(".result").first().click();
  for (const [query, choose] of [
    ["The prompt is empty", byKey],
    ["Nothing is listening at", byClick],
    ["That is a rate limit", byKey],
    ["--read-only", byClick],
  ] as const) {
    await openSearch(page, { excerpts: false });
    await search(page, query);
    await choose();
    const row = page.locator("tr.landed", { hasText: query });
    await row.and(page.locator(":focus")).waitFor();
    expect(await page.locator(".landed").count()).toBe(1);
    expect(await isInSight(row)).toBe(true);

    await page.keyboard.press("Tab");
    const goesOn = await row.evaluate((element) => {
      const place = element.compareDocumentPosition(element.ownerDocument.activeElement ?? element);
      return (place & element.DOCUMENT_POSITION_FOLLOWING) !== 0;
    });
    expect(goesOn).toBe(true);
  }
});
