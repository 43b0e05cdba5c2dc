import { expect, test } from "vitest";
import { listChapters } from "../src/chapters.ts";
import { expectAccessible, expectReadableInTheDark, openPage } from "./support.ts";

test.each([
  ["index.html", ".course-path"],
  ["chapters/03-agent-loop.html", ".source-panel .row"],
  ["guides/your-own-program.html", ".transcript"],
  ["diff.html?to=03", ".file code span"],
  ["setup.html", "table"],
  ["troubleshooting.html", "table"],
])(
  "%s is accessible and fits, on a phone, on a wide screen and in the dark",
  async (address, ready) => {
    const page = await openPage(address, { width: 390 });
    const pageWidth = () => page.evaluate<number>("document.documentElement.scrollWidth");
    await page
      .locator(address.startsWith("diff") ? ".file" : "h1")
      .first()
      .waitFor();
    expect(await pageWidth()).toBeLessThanOrEqual(390);
    // Highlighted code is most of axe's work, and its markup and colours are the same at any width.
    await expectAccessible(page, { exclude: ["pre > code", ".code"] });

    await page.setViewportSize({ width: 1440, height: 900 });
    await page.locator(ready).first().waitFor();
    expect(await pageWidth()).toBeLessThanOrEqual(1440);
    await expectAccessible(page);
    await expectReadableInTheDark(page);
  },
);

test("the home page leads to every article", async () => {
  const page = await openPage("");
  const titles = await page.locator('.course-path a[href*="chapters/"]').allTextContents();
  expect(titles).toEqual(listChapters().map(({ title }) => title));
});

test("the menu lists the library's guide", async () => {
  const page = await openPage("setup.html");
  const link = page.locator('.VPSidebar a[href$="guides/your-own-program.html"]');
  expect(await link.textContent()).toBe("The agent in your own program");
});
