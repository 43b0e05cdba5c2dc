import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type axe from "axe-core";
import { type BrowserContext, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from "vitest";
import { findChromium, NO_CHROMIUM } from "./chromium.ts";
import { serve } from "./serve.ts";

const DIST = path.resolve(process.env.DOCS_DIST ?? "");

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

// The playground waits between steps, and the search box after a key, each for under 250 ms.
const NO_SHORT_WAITS = `{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...rest) => wait(then, ms < 250 ? 0 : ms, ...rest);
}`;

const executablePath = findChromium();
let browser: BrowserContext;
let site: Awaited<ReturnType<typeof serve>>;

if (executablePath) {
  // A file's tests share one profile, and so its cache. Each has its own tab and session storage.
  beforeAll(async () => {
    site = await serve(DIST);
    browser = await chromium.launchPersistentContext("", {
      executablePath,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    browser.setDefaultTimeout(20_000);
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
export async function openPage(
  address: string,
  { width = 1440, height = 900, inRealTime = false } = {},
) {
  const page = await newPage(width, height);
  if (!inRealTime) await page.addInitScript(NO_SHORT_WAITS);
  const problems: string[] = [];
  onTestFinished(() => expect(problems).toEqual([]));
  page.on("request", (request) => {
    if (!request.url().startsWith(site.url)) problems.push(`It asked for ${request.url()}`);
  });
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") problems.push(`${message.text()} ${message.location().url}`);
  });
  await visit(page, address);
  return page;
}

export async function visit(page: Page, address: string) {
  await page.goto(site.url + address);
  await page.waitForFunction("document.querySelector('#app').__vue_app__ !== undefined");
}

/** The HTML of each page of the site, by its address. */
export function builtPages() {
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" });
  return new Map(
    files
      .filter((file) => file.endsWith(".html"))
      .map((file) => [file.replaceAll(path.sep, "/"), readFileSync(path.join(DIST, file), "utf8")]),
  );
}

/** A blank page, for a test that has a server of its own. */
export async function newPage(width: number, height = 900) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.setViewportSize({ width, height });
  return page;
}

/** Whether its middle is on the screen, and neither scrolled away nor covered. */
export function isInSight(target: Locator) {
  return target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
  });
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

/**
 * Fails on any serious or critical finding of axe, in the page as it now stands.
 * `part` and `rules` narrow it to what has changed since an earlier pass.
 */
export async function expectAccessible(
  page: Page,
  part: axe.ElementContext = "html",
  rules?: string[],
) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const options = { resultTypes: ["violations"], runOnly: rules };
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run(${JSON.stringify(part)}, ${JSON.stringify(options)}).then((all) => all.violations)`,
  );
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(findings).toEqual([]);
}

/** The dark theme changes only colours, so only their contrast is checked again. */
export async function expectReadableInTheDark(page: Page) {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.locator("html.dark").waitFor();
  await expectAccessible(page, "html", ["color-contrast", "link-in-text-block"]);
}
