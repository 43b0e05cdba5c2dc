import path from "node:path";
import axe from "axe-core";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { findChromium, NO_CHROMIUM } from "./chromium.ts";
import { serve } from "./serve.ts";

const executablePath = findChromium();
let browser: Browser;
let site: Awaited<ReturnType<typeof serve>>;

if (executablePath) {
  beforeAll(async () => {
    site = await serve(path.resolve(process.env.DOCS_DIST ?? ""));
    browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });
} else {
  beforeEach(({ skip }) => skip(NO_CHROMIUM));
}

/**
 * Opens a page, such as `diff.html?to=03`, and waits until it is interactive.
 * The test fails if the page logs an error, or asks for anything outside the site.
 */
export async function openPage(address: string, { width = 1440, dark = false } = {}) {
  const context = await browser.newContext({
    viewport: { width, height: 900 },
    colorScheme: dark ? "dark" : "light",
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const problems: string[] = [];
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  await context.route(
    (url) => !url.href.startsWith(site.url),
    (route) => {
      problems.push(`A request left the site: ${route.request().url()}`);
      return route.abort();
    },
  );

  const page = await context.newPage();
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") problems.push(`${message.text()} ${message.location().url}`);
  });
  await page.goto(site.url + address.replace(/^\//, ""));
  await page.waitForFunction("document.querySelector('#app').__vue_app__ !== undefined");
  return page;
}

/** A blank page, for a test that has a server of its own. */
export async function newPage(width: number) {
  const context = await browser.newContext({ viewport: { width, height: 900 } });
  onTestFinished(() => context.close());
  return context.newPage();
}

export function clipboardOf(page: Page) {
  return page.evaluate<string>("navigator.clipboard.readText()");
}

/** Selects from the start of one element to the end of another, and copies it as a reader would. */
export async function copySelection(page: Page, first: Locator, last = first) {
  await first.evaluate((node) => node.ownerDocument.getSelection()?.collapse(node, 0));
  await last.evaluate((node) =>
    node.ownerDocument.getSelection()?.extend(node, node.childNodes.length),
  );
  await page.keyboard.press("ControlOrMeta+C");
  return (await clipboardOf(page)).trimEnd();
}

/** Fails on any serious or critical finding of axe, in the page as it now stands. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'] })",
  );
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(findings).toEqual([]);
}
