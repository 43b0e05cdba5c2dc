import { readFileSync } from "node:fs";
import path from "node:path";
import { findStage } from "@byhand/cli/course";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { listChapters } from "../src/chapters.ts";
import { COURSE } from "../src/folders.ts";
import { panelFiles } from "../src/source/panel-files.ts";
import { real } from "./recordings.ts";
import { builtPages, openPage, visit } from "./support.ts";

// A Markdown table in a command's output is the one thing that cannot wrap.
const CODE_AND_TABLES = ".vp-doc pre:not(:has(.ruled)), .vp-doc table";

/** What a reader could not read at this width: what is cut off, or broken in two. */
async function faultsAt(page: Page, width: number, mustFit: string) {
  await page.setViewportSize({ width, height: 900 });
  return page.evaluate<string[]>(`document.fonts.ready.then(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const lines = (element) => element.getClientRects().length;
    for (const each of all("details")) each.open = true;
    return Object.entries({
      "cut off": all("${mustFit}").filter((each) => each.scrollWidth > each.clientWidth),
      broken: all(".flag").filter((each) => lines(each) > 1),
    }).flatMap(([fault, found]) => found.map((each) => fault + " at ${width}: " + each.textContent.slice(0, 80)));
  })`);
}

async function expectPanelOf(page: Page, number: string) {
  const files = page.getByLabel(`The source of stage ${number}`).locator(".files button");
  await files.first().waitFor();
  expect(await files.count()).toBe(panelFiles(findStage(number)).length);
  const { id, lesson } = findStage(number);
  expect(await page.locator(".file-bar code").textContent()).toBe(`packages/${id}/${lesson}`);

  const captions = page.locator(".listing figcaption");
  const listed = await captions.allTextContents();
  expect(await captions.locator("button").count()).toBe(listed.length);
  // A stage's own src/ is tried in panel.test.ts. These files come last in a long list.
  for (const location of new Set(listed.filter((each) => !/^packages\/\d.*\/src\//.test(each)))) {
    await captions.locator("button").nth(listed.indexOf(location)).dispatchEvent("click");
    await expect
      .poll(async () => `${(await page.locator(".view code").allTextContents()).join("\n")}\n`)
      .toBe(readFileSync(path.join(COURSE, location), "utf8"));
    const list = await page.locator(".files").boundingBox();
    const entry = await page.locator('.files [aria-current="true"]').boundingBox();
    if (!list || !entry) throw new Error(`The list does not show ${location}.`);
    expect(entry.y + entry.height, location).toBeGreaterThan(list.y);
    expect(entry.y, location).toBeLessThan(list.y + list.height);
  }
}

test("every chapter opens on its lesson, opens each listed file, and can be read at any width", async () => {
  const page = await openPage("chapters/03-agent-loop.html", { width: 1280 });
  for (const { number } of listChapters()) {
    await page.setViewportSize({ width: 1280, height: 900 });
    await page.locator(".trail").getByText(number, { exact: true }).dispatchEvent("click");
    await expectPanelOf(page, number);
    expect(await page.locator(".vp-doc pre").count()).toBeGreaterThan(0);
    for (const width of [1280, 360]) {
      expect.soft(await faultsAt(page, width, CODE_AND_TABLES), number).toEqual([]);
    }
  }
}, 240_000);

test("every other page's tables can be read on a phone and on a tablet", async () => {
  const page = await openPage("setup.html", { width: 360 });
  let flags = 0;
  for (const [address, html] of builtPages()) {
    if (address.startsWith("chapters/") || !html.includes("<table")) continue;
    await visit(page, address);
    flags += await page.locator("td .flag").count();
    for (const width of [960, 360]) {
      expect.soft(await faultsAt(page, width, ".vp-doc table"), address).toEqual([]);
    }
  }
  expect(flags).toBeGreaterThan(0);
}, 240_000);

test("each chapter links to its recordings, and no page links to one that is not there", () => {
  const names = real.map(({ scene }) => scene.name);
  const linksIn = (html = "") =>
    [...html.matchAll(/\?recording=([\w-]+)"/g)].map(([, name]) => name);
  const pages = builtPages();
  expect(names).toEqual(expect.arrayContaining([...pages.values()].flatMap(linksIn)));
  for (const { number, page } of listChapters()) {
    const own = names.filter((name) => name.startsWith(number));
    expect(linksIn(pages.get(`${page}.html`)), page).toEqual(expect.arrayContaining(own));
  }
});

test("on a phone a row's cells follow its title, each under its column's name", async () => {
  const page = await openPage("chapters/16-subagents.html", { width: 360 });
  const cells = page.locator("tr", { hasText: "by a subagent" }).first().locator("td");
  expect((await cells.first().boundingBox())?.width).toBeGreaterThan(250);
  const label = await cells
    .last()
    .evaluate((cell) => cell.ownerDocument.defaultView?.getComputedStyle(cell, "::before").content);
  expect(label).toContain("Tokens out");
});

test("a diff's file name stays on one line at any width", async () => {
  const [address] =
    [...builtPages()].find(([, html]) => /exhibit change"[^>]*><figcaption><button/.test(html)) ??
    [];
  if (!address) throw new Error("No chapter shows a diff.");
  const page = await openPage(address);
  const name = page.locator(".change .open-source code").first();
  for (const width of [360, 390, 430, 900]) {
    await page.setViewportSize({ width, height: 900 });
    expect((await name.boundingBox())?.height, `at ${width}`).toBeLessThan(30);
  }
});

test("a table that is too wide all the same marks the edge that hides more", async () => {
  const page = await openPage("setup.html", { width: 700 });
  await page.addStyleTag({ content: "td { min-width: 400px !important }" });
  const table = page.locator("table").first();
  await table.locator("th").first().scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0 } = (await table.boundingBox()) ?? {};
  // Two pixels of the heading's top padding: one at the edge, and one well inside.
  const pixel = (left: number) =>
    page.screenshot({ clip: { x: left, y: y + 4, width: 1, height: 1 } });
  const isMarked = async () => !(await pixel(x + width - 4)).equals(await pixel(x + width - 30));
  expect(await isMarked()).toBe(true);
  await table.evaluate((element) => element.scrollTo(element.scrollWidth, 0));
  expect(await isMarked()).toBe(false);
});

test.each([
  { address: "chapters/03-agent-loop.html", width: 1280 },
  { address: "troubleshooting.html", width: 390 },
])("in $address at $width pixels, no bar hides the focus", async ({ address, width }) => {
  const page = await openPage(address, { width });
  const links = page.locator(".vp-doc a:not(.header-anchor):visible");
  for (const link of [links.nth(2), links.last()]) {
    // Shift-Tab comes upon a link that is on the screen, but behind the bars.
    await page.evaluate(`scrollBy(0, ${((await link.boundingBox())?.y ?? 0) - 10})`);
    await link.evaluate((element) => element.focus());
    const bar = await page.locator(".VPLocalNav").boundingBox();
    if (!bar) throw new Error("The page has no bar.");
    expect((await link.boundingBox())?.y).toBeGreaterThan(bar.y + bar.height);
  }
});
