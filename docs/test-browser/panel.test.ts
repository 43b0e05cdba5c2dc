import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { diffSources, findStage, wholeSource } from "@byhand/cli/course";
import type { Page, Route } from "playwright-core";
import { expect, test } from "vitest";
import { COURSE } from "../src/folders.ts";
import { clipboardOf, copySelection, expectAccessible, isInSight, openPage } from "./support.ts";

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
  await listing.locator(".open-source").focus();
  const place = await listing.boundingBox();
  await page.keyboard.press("Enter");
  await page.locator(".view:focus .quoted").first().waitFor();
  expect(await listing.boundingBox()).toEqual(place);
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
  await expectAccessible(page, ".source-panel");
});

test.each([390, 900])(
  "at %i pixels, either Back returns to the last listing opened",
  async (width) => {
    // The heading in the address must not draw the page to itself.
    const page = await openPage(`${CHAPTER}#what-still-hurts`, { width });
    const address = page.url();
    const captions = page.locator(".listing .open-source:visible");
    const backButton = page.getByRole("button", { name: "Back to the text" });

    for (const goBack of [() => page.goBack(), () => backButton.click()]) {
      for (const opened of [[captions.nth(1)], [captions.nth(1), captions.nth(0)]]) {
        let place: unknown;
        for (const caption of opened) {
          await caption.evaluate((element) => element.scrollIntoView({ block: "center" }));
          place = (await caption.boundingBox())?.y;
          await caption.click();
          await page.locator(".view:focus .row").first().waitFor();
        }
        await goBack();
        await expect.poll(() => page.url()).toBe(address);
        const focused = opened.at(-1)?.and(page.locator(":focus"));
        await expect
          .poll(async () => (await focused?.boundingBox())?.y)
          .toBeCloseTo(Number(place), -1);
      }
    }
  },
);

test("on a slow connection, Open shows the wait, and a reader who goes back is left there", async () => {
  const page = await openPage(CHAPTER, { width: 390 });
  const held = new Promise<Route>((hold) => void page.route("**/chunks/03-*", hold));
  const caption = page.locator(".listing .open-source:visible").first();
  await caption.click();
  await expect.poll(() => isInSight(page.getByText("Loading…"))).toBe(true);

  await page.keyboard.press("Escape");
  await expect.poll(() => isInSight(caption)).toBe(true);
  await (await held).continue();
  await page.locator(".view .row").first().waitFor();
  expect(await isInSight(caption.and(page.locator(":focus")))).toBe(true);
});

test("if the source cannot be loaded, Open says so in sight", async () => {
  const page = await openPage(CHAPTER, { width: 900 });
  await page.route("**/chunks/03-*", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw 1" }),
  );
  await page.locator(".listing .open-source:visible").first().click();
  await expect.poll(() => isInSight(page.getByText("could not be loaded"))).toBe(true);
});
