import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { diffSources, findStage, wholeSource } from "@byhand/cli/course";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { listChapters } from "../src/chapters.ts";
import { COURSE } from "../src/folders.ts";
import { panelFiles } from "../src/source/panel-files.ts";
import { clipboardOf, copySelection, expectAccessible, openPage } from "./support.ts";

const CHAPTER = "chapters/03-agent-loop.html";
const AGENT = "packages/03-agent-loop/src/agent.ts";
const source = wholeSource(findStage("3"));
const changes = diffSources(wholeSource(findStage("2")), source);

const onDisk = (location: string) => readFileSync(path.join(COURSE, location), "utf8");
const entryOf = (page: Page, file: string) =>
  page.locator(".files button", { hasText: new RegExp(`^${file.replace(/^src\//, "")}`) });

async function shownText(page: Page) {
  return `${(await page.locator(".view code").allTextContents()).join("\n")}\n`;
}

test("the panel holds the whole source as it is on disk, with new and changed files marked", async () => {
  const page = await openPage(CHAPTER);
  for (const { path: file } of source) {
    const entry = entryOf(page, file);
    await entry.click();
    const location = ["03-agent-loop", "02-read-file", "01-chat"]
      .map((id) => `packages/${id}/${file}`)
      .find((each) => existsSync(path.join(COURSE, each)));
    await expect.poll(() => shownText(page)).toBe(onDisk(location ?? ""));
    expect(await page.locator(".file-bar code").textContent()).toBe(location);
    const status = changes.find((change) => change.path === file)?.status;
    const marks = await entry.locator(".status").allTextContents();
    expect(marks).toEqual(status ? [status === "added" ? "new" : status] : []);
  }
});

test("a selection keeps its blank lines, and the button copies the file even from its diff", async () => {
  const page = await openPage(CHAPTER);
  await entryOf(page, "src/agent.ts").click();
  await page.locator(".view code", { hasText: "findTool" }).first().waitFor();
  expect(await copySelection(page, page.locator(".view .code"))).toBe(onDisk(AGENT).trimEnd());

  await page.getByRole("button", { name: "Diff", exact: true }).click();
  await page.getByRole("button", { name: "Copy file" }).press("Enter");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  expect(await clipboardOf(page)).toBe(onDisk(AGENT));
});

test("the switch shows the diff from the stage before, and says that imports are rewritten", async () => {
  const page = await openPage(CHAPTER);
  await entryOf(page, "src/agent.ts").click();
  await page.getByRole("button", { name: "Diff", exact: true }).click();
  const change = changes.find((each) => each.path === "src/agent.ts");
  expect(await page.locator(".view .added").count()).toBe(change?.linesAdded);
  expect(await page.locator(".view .removed").count()).toBe(change?.linesRemoved);
  expect(await page.locator(".view .note").textContent()).toContain("written as relative ones");
});

test("by keyboard, a caption opens its lines in the panel, and Escape comes back", async () => {
  const page = await openPage(CHAPTER);
  const listing = page.locator(".listing", { hasText: "export async function runCall(" });
  await listing.locator(".open-source").press("Enter");
  await page.locator(".view:focus .quoted").first().waitFor();
  const quoted = (await page.locator(".quoted").allTextContents()).join("");
  const listed = await listing.locator("pre").textContent();
  expect(quoted.replace(/\s/g, "")).toBe(listed?.replace(/\s/g, ""));
  // The article has scrolled a long way, and the panel has stayed beside it.
  expect(await page.locator(".source-panel").boundingBox()).toMatchObject({ y: 64 });

  await page.keyboard.press("Escape");
  expect(await page.locator(":focus").textContent()).toBe(AGENT);
});

test("on a phone the panel is folded below, and loads only its stages, once opened", async () => {
  const page = await openPage(CHAPTER, { width: 390 });
  const loaded = async () => {
    const urls = await page.evaluate<string[]>("performance.getEntries().map(({ name }) => name)");
    return urls.flatMap((url) => /chunks\/(\d\d)-/.exec(url)?.[1] ?? []);
  };
  const top = async (selector: string) => (await page.locator(selector).boundingBox())?.y ?? 0;
  expect(await top(".source-panel")).toBeGreaterThan(await top(".vp-doc h2 >> nth=-1"));
  expect(await loaded()).toEqual([]);

  await page.locator(".listing .open-source:visible").first().click();
  await page.locator(".view:focus .row").first().waitFor();
  expect(await top(".source-panel")).toBeLessThan(900);
  expect((await loaded()).sort()).toEqual(["01", "02", "03"]);
  await expectAccessible(page);
});

test("on a phone, the browser's Back and the panel's both return to the listing", async () => {
  const page = await openPage(CHAPTER, { width: 390 });
  const address = page.url();
  const caption = page.locator(".listing .open-source:visible").nth(1);
  await caption.scrollIntoViewIfNeeded();
  const place = await caption.boundingBox();
  const backButton = page.getByRole("button", { name: "Back to the text" });
  for (const goBack of [() => page.goBack(), () => backButton.click()]) {
    await caption.click();
    await page.locator(".view:focus .row").first().waitFor();
    await goBack();
    await expect.poll(() => page.url()).toBe(address);
    await expect.poll(() => caption.boundingBox()).toEqual(place);
    expect(await caption.and(page.locator(":focus")).count()).toBe(1);
  }
});

test("every chapter opens on its lesson, and each listed file opens with its name in sight", async () => {
  const page = await openPage(CHAPTER, { width: 1280 });
  for (const { number } of listChapters()) {
    await page.locator(".trail").getByText(number, { exact: true }).click();
    await page.locator(".trail [aria-current]").getByText(number, { exact: true }).waitFor();
    const files = page.getByLabel(`The source of stage ${number}`).locator(".files button");
    await expect.poll(() => files.count()).toBe(panelFiles(findStage(number)).length);

    const { id, lesson } = findStage(number);
    expect(await page.locator(".file-bar code").textContent()).toBe(`packages/${id}/${lesson}`);

    const captions = page.locator(".listing figcaption");
    const listed = await captions.allTextContents();
    expect(await captions.locator("button").count()).toBe(listed.length);
    // A chapter's own src/ is tried above. These files come last in a long list.
    for (const location of new Set(listed.filter((each) => !/^packages\/\d.*\/src\//.test(each)))) {
      await captions.locator("button").nth(listed.indexOf(location)).dispatchEvent("click");
      await expect.poll(() => shownText(page)).toBe(onDisk(location));
      const list = await page.locator(".files").boundingBox();
      const entry = await page.locator('.files [aria-current="true"]').boundingBox();
      if (!list || !entry) throw new Error(`The list does not show ${location}.`);
      expect(entry.y + entry.height, location).toBeGreaterThan(list.y);
      expect(entry.y, location).toBeLessThan(list.y + list.height);
    }
  }
});
