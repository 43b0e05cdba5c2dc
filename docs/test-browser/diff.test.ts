import { diffSources, findStage, wholeSource } from "@byhand/cli/course";
import type { Page, Route } from "playwright-core";
import { expect, test } from "vitest";
import { clipboardOf, copySelection, openPage, visit } from "./support.ts";

function diffOf(from: string, to: string) {
  return diffSources(wholeSource(findStage(from)), wholeSource(findStage(to)));
}

async function expectDiff(page: Page, from: string, to: string) {
  const changes = diffOf(from, to);
  const texts = (selector: string) => page.locator(selector).allTextContents();
  const marked = (mark: string) =>
    changes
      .flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines))
      .flatMap((line) => (line.startsWith(mark) ? [line.slice(1)] : []));
  await expect.poll(() => texts(".row.added")).toEqual(marked("+"));
  expect(await texts(".row.removed")).toEqual(marked("-"));
  expect(await texts(".file h2 code")).toEqual(changes.map(({ path }) => path));
}

test("any two stages differ as they do for byhand diff, in either layout", async () => {
  const page = await openPage("diff.html?to=3");
  await expectDiff(page, "2", "3");
  await page.getByLabel("From").selectOption("04");
  await expectDiff(page, "4", "3");
  expect(await page.locator(".split").count()).toBeGreaterThan(0);

  await page.getByRole("button", { name: "Unified" }).click();
  await expectDiff(page, "4", "3");
  expect(await page.locator(".split").count()).toBe(0);
});

test("the link brings back the stages, the layout and the file", async () => {
  const page = await openPage("diff.html");
  await page.getByLabel("To", { exact: true }).selectOption("04");
  await page.getByRole("button", { name: "Unified" }).click();
  await page.getByRole("link", { name: "result.ts" }).click();
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const link = await clipboardOf(page);

  const shared = await openPage(link.slice(link.indexOf("diff.html")));
  await expectDiff(shared, "1", "4");
  expect(await shared.locator(".split").count()).toBe(0);
  const box = await shared.locator('[id="src/result.ts"]').boundingBox();
  expect(Math.abs(box?.y ?? 900)).toBeLessThan(200);
});

test("an unknown stage is named as text, and a stage does not differ from itself", async () => {
  const page = await openPage("diff.html?from=<b>x</b>&to=02");
  await page.getByText("There is no stage “<b>x</b>”").waitFor();
  await page.getByLabel("From").selectOption("02");
  await page.getByText("No differences.").waitFor();

  // Only the first of the two may be nothing.
  await visit(page, "diff.html?to=nothing");
  await page.getByText("There is no stage “nothing”").waitFor();
});

test("a selection on one side of a split diff holds that side alone, with its gaps marked", async () => {
  const page = await openPage("diff.html?from=03&to=05#src/agent.ts");
  const change = diffOf("3", "5").find(({ path }) => path === "src/agent.ts");
  const hunks = change?.hunks.map(({ lines }) =>
    lines.flatMap((line) => (line.startsWith("-") ? [] : [line.slice(1)])).join("\n"),
  );
  expect(hunks?.length).toBeGreaterThan(1);
  const expected = hunks?.join("\n⋯\n").trimEnd();

  const file = page.locator('[id="src/agent.ts"]');
  await file.locator("code span").first().waitFor();
  expect(await copySelection(page, file.locator(".side").last())).toBe(expected);
  await page.getByRole("button", { name: "Unified" }).click();
  expect(await copySelection(page, file.locator(".code"))).toBe(expected);
});

test("while a comparison loads, the one before it is gone", async () => {
  const page = await openPage("diff.html?from=02&to=03");
  await expectDiff(page, "2", "3");
  const held = new Promise<Route>((hold) => void page.route("**/chunks/04-*", hold));
  await page.getByLabel("To", { exact: true }).selectOption("04");
  const request = await held;
  expect(await page.locator(".file").count()).toBe(0);
  await page.getByText("Loading…").waitFor();
  await request.continue();
  await expectDiff(page, "2", "4");
});

test("a long comparison has all its text at once, and its colours as they are reached", async () => {
  const page = await openPage("diff.html?from=04&to=12");
  await expectDiff(page, "4", "12");
  await page.locator(".row span").first().waitFor();
  const rows = await page.locator(".row").count();
  expect(await page.locator(".comparison *").count()).toBeLessThan(rows * 6);

  const last = page.locator(".file:has(.row)").last();
  expect(await last.locator(".row span").count()).toBe(0);
  const before = await last.boundingBox();
  await last.scrollIntoViewIfNeeded();
  await last.locator(".row span").first().waitFor();
  expect((await last.boundingBox())?.height).toBe(before?.height);
});

test("a phone shows one column, whatever the link says", async () => {
  const page = await openPage("diff.html?from=02&to=03&view=split", { width: 390 });
  await expectDiff(page, "2", "3");
  expect((await page.locator(".row.removed").first().boundingBox())?.width).toBeGreaterThan(300);
});

test("a diff opens on the lesson, ends with the wiring, and keeps the eval harness", async () => {
  const page = await openPage("diff.html?to=08");
  await expectDiff(page, "7", "8");
  const paths = await page.locator(".file h2 code").allTextContents();
  expect([paths[0], paths.at(-1)]).toEqual([findStage("8").lesson, "src/stage.ts"]);
  expect(paths.join()).not.toMatch(/evals|main/);
});
