import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { listChapters } from "../src/chapters.ts";
import { openPage } from "./support.ts";

/** The first words of each element that has more to its right than it shows. */
function cutOff(page: Page, selector: string) {
  return page.evaluate<string[]>(
    `[...document.querySelectorAll("${selector}")]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.textContent.slice(0, 80))`,
  );
}

// A Markdown table in a command's output is the one thing that cannot wrap.
const WRAPPING = ".vp-doc pre:not(:has(.ruled))";

test.each([
  { width: 1280, selector: `${WRAPPING}, .vp-doc table` },
  { width: 390, selector: WRAPPING },
])("at $width pixels, no chapter cuts off $selector", async ({ width, selector }) => {
  const page = await openPage("", { width });
  const home = page.url();
  for (const chapter of listChapters()) {
    await page.goto(`${home}${chapter.page}.html`);
    await page.evaluate(
      `for (const each of document.querySelectorAll("details")) each.open = true`,
    );
    await page.evaluate("document.fonts.ready");
    expect(await page.locator(WRAPPING).count(), chapter.page).toBeGreaterThan(0);
    expect.soft(await cutOff(page, selector), chapter.page).toEqual([]);
  }
});

test("a table that is too wide for a phone marks the edge that hides more", async () => {
  const page = await openPage("reference/command-line.html", { width: 320 });
  const table = page.locator("table", { hasText: "OPENROUTER_API_KEY" });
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
